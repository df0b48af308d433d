"""What Vivado generates from an .xci file: clock wizards, block memories and distributed ones."""

import json
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

from builder import DesignError
from builder.parts.clocks import Pll
from builder.parts.memory import DuringWrite, Memory, MemoryPort, Stage, address_bits
from builder.parts.model import Cell, Pin, vector

SPIRIT = "{http://www.spiritconsortium.org/XMLSchema/SPIRIT/1685-2009}"
MODES = {"READ_FIRST": DuringWrite.OLD_WORD, "NO_CHANGE": DuringWrite.NO_CHANGE}
# Takes the name of a file of contents and the width of a word.
ReadContents = Callable[[str, int], dict[int, int]]
# A memory, and its inputs and outputs. A dictionary has them in the order of the generated module.
Generated = tuple[Memory, dict[str, Pin], set[str]]


def read_xci(path: Path) -> tuple[str, dict[str, str]]:
    """Its generator's name, and its settings. It is JSON since Vivado 2022.2, and XML before."""
    data = path.read_bytes()
    try:
        if b'"ip_inst"' in data:
            core = json.loads(data)["ip_inst"]
            generator = core["component_reference"].split(":")[2]
            parameters = core["parameters"]["component_parameters"].items()
            return generator, {name.lower(): str(each[0]["value"]) for name, each in parameters}
        root = ElementTree.fromstring(data)
        generator = next(root.iter(f"{SPIRIT}componentRef")).attrib[f"{SPIRIT}name"]
    except (ValueError, LookupError, StopIteration, ElementTree.ParseError) as error:
        raise DesignError(f"{path} is no .xci file as Vivado writes them: {error!r}") from None
    values = root.iter(f"{SPIRIT}configurableElementValue")
    named = ((each.get(f"{SPIRIT}referenceId", "").lower(), each.text or "") for each in values)
    prefix = "param_value."
    return generator, {key.removeprefix(prefix): v for key, v in named if key.startswith(prefix)}


def clock_wizard(cell: Cell) -> tuple[Pll, tuple[str, ...]]:
    """With the order of its ports."""

    def port(setting: str, usual: str) -> str:
        return cell.word(setting, usual).lower()

    oscillator = cell.divisor("mmcm_clkfbout_mult_f") / cell.divisor("mmcm_divclk_divide")
    ratios: dict[str, Fraction | list[Fraction]] = {
        port(f"clk_out{n + 1}_port", f"clk_out{n + 1}"): oscillator
        / cell.divisor(f"mmcm_clkout{n}_divide{'_f' * (n == 0)}")
        for n in range(7)
        if n == 0 or cell.is_on(f"clkout{n + 1}_used")
    }
    reset, locked = port("reset_port", "reset"), port("locked_port", "locked")
    order = [*ratios, *[reset] * cell.is_on("use_reset"), *[locked] * cell.is_on("use_locked")]
    reset = "!" * (cell.word("reset_type") == "ACTIVE_LOW") + reset
    pll = Pll(ratios, cell.number("prim_in_freq"), reset, locked)
    return pll, (*order, port("primary_port", "clk_in1"))


def hexadecimal(cell: Cell, name: str) -> int:
    try:
        return int(cell.word(name) or "0", 16)
    except ValueError:
        raise cell.refusal(f"{name} is no number") from None


def block_memory(cell: Cell, read_contents: ReadContents) -> Generated:
    kind = cell.word("memory_type", "Single_Port_RAM")
    if cell.word("interface_type", "Native") != "NATIVE" or cell.is_on("enable_32bit_address"):
        raise cell.refusal("the viewer knows a block memory only with its native ports")
    depth, width = cell.count("write_depth_a"), cell.count("write_width_a")
    memory = Memory(depth, [])
    pins: dict[str, Pin] = {}
    for side in "a" if "SINGLE" in kind else "ab":
        writes = "RAM" in kind and (side == "a" or "TRUE" in kind)
        reads = side == "b" or "SIMPLE" not in kind
        own_width = cell.count(f"write_width_{side}", width)
        if reads and writes and cell.count(f"read_width_{side}", own_width) != own_width:
            raise cell.refusal("the viewer needs a port to read and write words of one width")
        port = MemoryPort(f"clk{side}", f"addr{side}", own_width)
        pins[port.clock] = Pin()
        if reads and cell.is_on(f"use_rst{side}_pin"):
            pins[f"rst{side}"] = Pin()
            port.reset = f"rst{side}"
            port.reset_value = hexadecimal(cell, f"output_reset_value_{side}")
        if cell.word(f"enable_{side}").startswith("USE_"):
            pins[f"en{side}"] = Pin()
            port.enable = f"en{side}"
        stage = last_stage = Stage(port.clock, port.enable)
        if reads and cell.is_on(f"use_regce{side}_pin"):
            pins[f"regce{side}"] = Pin()
            last_stage = replace(stage, enable=f"regce{side}")
        if writes:
            lanes = (
                own_width // cell.count("byte_size") if cell.is_on("use_byte_write_enable") else 1
            )
            pins[f"we{side}"] = vector(lanes)
            port.data, port.writes = f"din{side}", [f"we{side}[{n}]" for n in range(lanes)]
            port.during_write = MODES.get(cell.word(f"operating_mode_{side}"), port.during_write)
        pins[port.address] = vector(address_bits(depth * width // own_width))
        if writes:
            pins[port.data] = vector(own_width)
        if reads:
            port.output = f"dout{side}"
            pins[port.output] = vector(own_width)
            setting = f"register_port{side}_output_of_memory"
            count = cell.is_on(f"{setting}_primitives") + cell.is_on(f"{setting}_core")
            count += int(cell.number("pipeline_stages"))
            port.stages = [*[stage] * (count - 1), last_stage][:count]
        memory.ports.append(port)
    if cell.is_on("load_init_file"):
        memory.contents = read_contents(cell.settings.get("coe_file", ""), width)
    if cell.is_on("fill_remaining_memory_locations"):
        memory.filler = hexadecimal(cell, "remaining_memory_locations")
    return memory, pins, {"douta", "doutb"}


def distributed_memory(cell: Cell, read_contents: ReadContents) -> Generated:
    kind, depth, width = cell.word("memory_type"), cell.count("depth"), cell.count("data_width")
    outputs = cell.word("output_options", "non_registered")
    if cell.word("input_options") == "REGISTERED" or outputs == "BOTH":
        raise cell.refusal("the viewer knows a distributed memory only with plain inputs, and with "
                           "outputs that are all plain or all registered")  # fmt: skip
    is_registered = outputs == "REGISTERED"
    stages, prefix = [Stage("clk")] * is_registered, "q" * is_registered
    first = MemoryPort("clk", "a", width, is_read_at_once=True, stages=stages)
    memory = Memory(depth, [first])
    pins = {"a": vector(address_bits(depth))}
    if "RAM" in kind:
        first.data, first.writes = "d", ["we"]
        pins["d"] = vector(width)
    if "DUAL" in kind:
        pins["dpra"] = pins["a"]
        memory.ports.append(
            replace(first, address="dpra", data="", writes=[], output=f"{prefix}dpo")
        )
    if "RAM" in kind or is_registered:
        pins["clk"] = Pin()
    if "RAM" in kind:
        pins["we"] = Pin()
    if "SIMPLE" not in kind:
        first.output = f"{prefix}spo"
    read = [port.output for port in memory.ports if port.output]
    pins |= dict.fromkeys(read, vector(width))
    if unknown := [port for port in cell.ports if port not in pins]:
        raise cell.refusal(f"the viewer's distributed memory has no port {unknown[0]}")
    file = cell.settings.get("coefficient_file", "no_coe_file_loaded")
    memory.contents = {} if file == "no_coe_file_loaded" else read_contents(file, width)
    memory.filler = int(cell.word("default_data") or "0", cell.count("default_data_radix", 16))
    return memory, pins, set(read)
