"""How to build for each kind of FPGA."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Family:
    """Commands may use {out}, {constraints}, {bitstream} and the board's {pack_options}."""

    name: str  # of the file under rtl/boards/primitives/
    synthesis: str
    cells: str  # these two are patterns for the names in nextpnr's report, or else in the netlist
    block_rams: str
    bitstream_suffix: str
    most_memory_in_logic: int  # in bits, on its largest common chip
    place_and_route: str = ""  # empty if only the vendor's tools can
    pack: str = ""
    preparation: tuple[str, ...] = ()  # Yosys commands before synthesis
    for_area: bool = False  # see steps_for_area() in synthesis.py
    for_designs: str = ""  # more options for `synthesis`, for a user's design
    starts_only_at_reset_value: bool = False  # a register that has an asynchronous reset


ICE40 = Family(
    name="ice40",
    preparation=(
        # The walls and the chalk go to SPRAMs. The other families refuse this attribute.
        'setattr -set ram_style "huge" m:*_ram.cells',
        # Most comparisons are with constants, and take fewer cells as logic than as carry chains.
        "proc; flatten; opt; wreduce; techmap t:$lt t:$le t:$gt t:$ge",
    ),
    # No -dsp: nextpnr takes a DSP block for a register, so it would miss a slow path through one.
    synthesis="synth_ice40 -device u -spram",
    for_area=True,
    place_and_route="nextpnr-ice40 --pcf {constraints} --asc {out}/routed.asc",
    pack="icepack {pack_options} {out}/routed.asc {bitstream}",
    most_memory_in_logic=8_000,
    cells="ICESTORM_LC",
    block_rams="ICESTORM_RAM",
    bitstream_suffix=".bin",
)
ECP5 = Family(
    name="ecp5",
    synthesis="synth_ecp5",
    starts_only_at_reset_value=True,
    place_and_route="nextpnr-ecp5 --lpf {constraints} --textcfg {out}/routed.config",
    pack="ecppack --compress {pack_options} {out}/routed.config {bitstream}",
    most_memory_in_logic=670_000,
    cells="TRELLIS_COMB",
    block_rams="DP16KD",
    bitstream_suffix=".bit",
)
GOWIN = Family(
    name="gowin",
    # The tunes are over 18 bits wide, and nextpnr 0.11 finds false hold violations in such a ROM.
    preparation=('setattr -set ram_style "logic" m:*.notes',),
    synthesis="synth_gowin -nowidelut",
    for_designs="-nodsp",  # so that nextpnr times a multiplier as it does other logic
    starts_only_at_reset_value=True,
    place_and_route="nextpnr-himbaechel --vopt cst={constraints} --write {out}/routed.json",
    pack="gowin_pack {pack_options} -o {bitstream} {out}/routed.json",
    most_memory_in_logic=42_000,
    cells="LUT4|ALU",
    block_rams="BSRAM",
    bitstream_suffix=".fs",
)
XILINX = Family(
    name="xilinx",
    synthesis="synth_xilinx -family xc7 -flatten",
    most_memory_in_logic=1_200_000,
    cells=r"LUT\d",
    block_rams=r"RAMB\d+E1",
    bitstream_suffix=".bit",
)

FAMILIES = {family.name: family for family in (ICE40, ECP5, GOWIN, XILINX)}
