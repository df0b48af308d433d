"""The RAMs and ROMs that Quartus generates, all of which are an altsyncram inside."""

from builder.parts.amd import Generated, ReadContents
from builder.parts.memory import DuringWrite, Memory, MemoryPort, Stage
from builder.parts.model import Cell, Pin, vector


def altsyncram(cell: Cell, read_contents: ReadContents) -> Generated:
    mode = cell.word("operation_mode", "BIDIR_DUAL_PORT")
    pins = dict.fromkeys(("clock0", "clock1", "clocken0", "clocken1"), Pin(rest=1))
    pins |= dict.fromkeys(("aclr0", "aclr1"), Pin())

    def clock_and_enable(clock_setting: str, enable_setting: str) -> tuple[str, str]:
        number = clock_setting[-1]
        return f"clock{number}", "1" if cell.word(
            enable_setting
        ) == "BYPASS" else f"clocken{number}"

    depth = int(cell.number("numwords_a")) or 1 << cell.count("widthad_a")
    memory = Memory(depth, [])
    for side in "ab" if "DUAL" in mode else "a":
        width = cell.count(f"width_{side}")
        taken_at = "CLOCK0" if side == "a" else cell.word("address_reg_b", "CLOCK1")
        clock, enable = clock_and_enable(taken_at, f"clock_enable_input_{side}")
        port = MemoryPort(clock, f"address_{side}", width, enable)
        pins[port.address] = vector(cell.count(f"widthad_{side}"))
        if mode != "ROM" and (side == "a" or mode == "BIDIR_DUAL_PORT"):
            lanes = cell.count(f"width_byteena_{side}")
            port.data = f"data_{side}"
            port.writes = [f"wren_{side} && byteena_{side}[{n}]" for n in range(lanes)]
            pins |= {port.data: vector(width), f"wren_{side}": Pin()}
            pins[f"byteena_{side}"] = vector(lanes, rest=1)
            if cell.word(f"read_during_write_mode_port_{side}") == "OLD_DATA":
                port.during_write = DuringWrite.OLD_WORD
        if side == "b" or mode != "DUAL_PORT":
            port.output, port.reads = f"q_{side}", f"rden_{side}"
            pins |= {port.output: vector(width), port.reads: Pin(rest=1)}
            if (given_at := cell.word(f"outdata_reg_{side}")).startswith("CLOCK"):
                port.stages = [Stage(*clock_and_enable(given_at, f"clock_enable_output_{side}"))]
            if (cleared_by := cell.word(f"outdata_aclr_{side}")).startswith("CLEAR"):
                port.reset = f"aclr{cleared_by[-1]}"
        memory.ports.append(port)
    if cell.word("init_file") not in ("", "0", "UNUSED", "NONE"):
        memory.contents = read_contents(cell.settings["init_file"], memory.ports[0].width)
    return memory, pins, {"q_a", "q_b"}
