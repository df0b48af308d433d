"""The makers' generated FIFOs, with one clock or two.

Their words and their order are exact. A real one with two clocks takes a few more to change its
flags, which no correct design depends on.
"""

from dataclasses import dataclass, field

from builder.parts.memory import address_bits
from builder.parts.model import Cell, Model, Pin, vector

FIFO = """reg [{width}-1:0] words [0:{depth}-1];
reg [{width}-1:0] last = 0;
reg [31:0] written = 0, taken = 0;
reg was_written = 0, was_taken = 0, was_too_full = 0, was_too_empty = 0;
wire [31:0] count = written - taken;
wire is_full = count == {depth}, is_empty = count == 0;
wire writes = {write} && !is_full, takes = {read} && !is_empty;
wire [{width}-1:0] word = {shows_ahead} && !is_empty ? words[taken % {depth}] : last;
always @(posedge {write_clock}) if ({reset}) written <= 0;
  else begin
    if (writes) words[written % {depth}] <= {data};
    written <= written + writes;
    {{was_written, was_too_full}} <= {{writes, {write} && is_full}};
  end
always @(posedge {read_clock}) if ({reset}) {{taken, last, was_taken}} <= 0;
  else begin
    if (takes) last <= words[taken % {depth}];
    taken <= taken + takes;
    {{was_taken, was_too_empty}} <= {{takes, {read} && is_empty}};
  end"""


@dataclass
class Fifo:
    width: int
    depth: int
    shows_ahead: bool  # the oldest word is on the output before it is asked for
    inputs: dict[str, Pin] = field(default_factory=dict)
    outputs: dict[str, Pin] = field(default_factory=dict)
    assignments: list[str] = field(default_factory=list)

    def add_output(self, name: str, value: str, pin: Pin | None = None) -> None:
        self.outputs[name] = pin or Pin()
        self.assignments.append(f"assign {name} = {value};")

    def model(self, cell: Cell, **signals: str) -> Model:
        """`signals` fill the other gaps in FIFO."""
        if unknown := [port for port in cell.ports if port not in self.inputs | self.outputs]:
            raise cell.refusal(f"the viewer's FIFO has no port {unknown[0]}")
        shows_ahead = int(self.shows_ahead)
        text = FIFO.format(width=self.width, depth=self.depth, shows_ahead=shows_ahead, **signals)
        return Model(self.inputs, self.outputs, [*text.splitlines(), *self.assignments])


def amd_fifo(cell: Cell) -> Model:
    width, depth = cell.count("input_data_width"), cell.count("input_depth")
    is_native = cell.word("interface_type", "Native") == "NATIVE"
    if not is_native or cell.count("output_data_width", width) != width:
        raise cell.refusal("the viewer knows a FIFO only with its native ports, of one width")
    shows_ahead = cell.word("performance_options") == "FIRST_WORD_FALL_THROUGH"
    if cell.is_on("use_embedded_registers") and not shows_ahead:
        raise cell.refusal("the viewer knows a standard FIFO only with no output register")
    fifo = Fifo(width, depth, shows_ahead)
    has_two_clocks = cell.word("fifo_implementation").startswith("INDEPENDENT")
    clocks = ("wr_clk", "rd_clk") if has_two_clocks else ("clk", "clk")
    resets = ("rst", "srst", "wr_rst", "rd_rst")
    fifo.inputs = dict.fromkeys((*clocks, *resets, "wr_en", "rd_en"), Pin())
    fifo.inputs["din"] = vector(width)
    fifo.add_output("dout", "word", vector(width))

    def level(setting: str) -> int:
        return int(cell.number(f"{setting}_threshold_assert_value"))

    flags = {
        "full": "is_full",
        "empty": "is_empty",
        "almost_full": f"count >= {depth - 1}",
        "almost_empty": "count <= 1",
        "prog_full": f"count >= {level('full')}",
        "prog_empty": f"count <= {level('empty')}",
        "wr_rst_busy": "0",
        "rd_rst_busy": "0",
    }
    for name, setting, value in (
        ("valid", "valid", "!is_empty" if shows_ahead else "was_taken"),
        ("wr_ack", "write_acknowledge", "was_written"),
        ("overflow", "overflow", "was_too_full"),
        ("underflow", "underflow", "was_too_empty"),
    ):
        flags[name] = f"!({value})" if cell.word(f"{setting}_sense") == "ACTIVE_LOW" else value
    for name, value in flags.items():
        fifo.add_output(name, value)
    for name, setting in (("data", "data"), ("wr_data", "write_data"), ("rd_data", "read_data")):
        bits = cell.count(f"{setting}_count_width", address_bits(depth))
        dropped = max(0, address_bits(depth) - bits)  # a narrow count has the highest bits
        fifo.add_output(f"{name}_count", f"count >> {dropped}", vector(bits))
    return fifo.model(
        cell,
        write_clock=clocks[0],
        read_clock=clocks[1],
        reset=" || ".join(resets),
        write="wr_en",
        read="rd_en",
        data="din",
    )


def intel_fifo(cell: Cell) -> Model:
    """An scfifo has one clock, and a dcfifo two."""
    width, depth = cell.count("lpm_width"), cell.count("lpm_numwords")
    fifo = Fifo(width, depth, shows_ahead=cell.word("lpm_showahead") == "ON")
    has_two_clocks = cell.kind.lower() == "dcfifo"
    clocks = ("wrclk", "rdclk") if has_two_clocks else ("clock", "clock")
    fifo.inputs = dict.fromkeys((*clocks, "aclr", "sclr", "wrreq", "rdreq"), Pin())
    fifo.inputs["data"] = vector(width)
    fifo.add_output("q", "word", vector(width))
    for side in ("wr", "rd") if has_two_clocks else ("",):
        fifo.add_output(f"{side}full", "is_full")
        fifo.add_output(f"{side}empty", "is_empty")
        fifo.add_output(f"{side}usedw", "count", vector(cell.count("lpm_widthu")))
    fifo.add_output("almost_full", f"count >= {cell.number('almost_full_value')}")
    fifo.add_output("almost_empty", f"count < {cell.number('almost_empty_value')}")
    return fifo.model(
        cell,
        write_clock=clocks[0],
        read_clock=clocks[1],
        reset="aclr || sclr",
        write="wrreq",
        read="rdreq",
        data="data",
    )
