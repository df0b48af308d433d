"""Mends the Verilog that GHDL writes. Version 2.0 above all would give wrong pictures.

This text is a program's, with a statement in a fixed form on each line, so patterns are enough.
"""

import re

LINE_FAULTS = {
    # A constant of more than 32 bits is written as a string.
    r'"([01XZ]+)"': lambda bits: f"{len(bits[1])}'b{bits[1]}",
    # Signed operations lose their sign, or stay in VHDL.
    r"(= \$signed\(\S+\)) >> ": lambda shift: f"{shift[1]} >>> ",
    r"= (\S+) ([/%]) (\S+); // s(?:div|rem)": lambda op: (
        f"= $signed({op[1]}) {op[2]} $signed({op[3]});"
    ),
    # VHDL's mod takes the sign of the divisor, and Verilog's % that of the dividend.
    r"= (\S+) % (\S+); // smod": lambda op: (
        "= {a} % {b} + ({a} % {b} != 0 && ({a} < 0) != ({b} < 0) ? {b} : 0);".format(
            a=f"$signed({op[1]})", b=f"$signed({op[2]})"
        )
    ),
    r"(\w+) <= std_logic_vector\(abs (\S+)\);": lambda op: (
        f"assign {op[1]} = {op[2]} < 0 ? -{op[2]} : {op[2]};"
    ),
}
CASE = re.compile(r"(?m)^ +\S+: (\w+) <= .*;\n(?= +endcase)")
OTHERS = re.compile(r"with \S+ select (\w+) <=\n(?:.*,\n)* +(.*) when others;")
ASYNCHRONOUS_RESET = re.compile(r"(?m)^  always @\(\w+ \S+ or \w+ \S+\)\n.*\n +(n\d+)(_q)? <= ")
FIRST_VALUE = re.compile(r"(?m)^  (?:signal|constant) (n\d+)(?:_\w)? : .* := (.*);$")
PART_OF_CONSTANT = re.compile(r"(n\d+)(?:_\w)?(?: \((\d+)(?: downto (\d+))?\))?")
EMPTY_MODULE = re.compile(r"(?m)^module (\w+)\n[^;]*;\nendmodule\n")


def in_verilog(value: str) -> str:
    """Of a name, or of a constant such as '1', "0101" or (7 downto 0 => 'X')."""
    if value.isidentifier():
        return value
    if value.startswith("("):
        return "-1" if "'1'" in value else "0"
    return f"{len(value) - 2}'b{value[1:-1]}"


def with_first_values(verilog: str, same_in_vhdl: str) -> str:
    """A register with an asynchronous reset lacks its first value, which GHDL's VHDL does have."""
    values = dict(FIRST_VALUE.findall(same_in_vhdl))

    def value_of(name: str) -> str:
        part = PART_OF_CONSTANT.fullmatch(values[name])
        if not part:
            return in_verilog(values[name])
        whole = value_of(part[1])
        if not part[2] or "'b" not in whole:  # all of it, or its bits are all the same
            return whole
        lowest_first = whole.partition("'b")[2][::-1]
        bits = lowest_first[int(part[3] or part[2]) : int(part[2]) + 1][::-1]
        return f"{len(bits)}'b{bits}"

    def with_value(block: re.Match[str]) -> str:
        if block[1] not in values:
            return block[0]
        return f"  initial {block[1]}{block[2] or ''} = {value_of(block[1])};\n{block[0]}"

    return ASYNCHRONOUS_RESET.sub(with_value, verilog)


def mended(verilog: str, same_in_vhdl: str) -> str:
    # A case lacks its `when others`, which GHDL does write when it writes VHDL.
    others = dict(OTHERS.findall(same_in_vhdl))

    def with_default(last: re.Match[str]) -> str:
        if "default:" in last[0] or last[1] not in others:
            return last[0]
        return f"{last[0]}      default: {last[1]} <= {in_verilog(others[last[1]])};\n"

    verilog = with_first_values(CASE.sub(with_default, verilog), same_in_vhdl)
    for pattern, cure in LINE_FAULTS.items():
        verilog = re.sub(pattern, cure, verilog)
    # A component with no entity becomes an empty module. Without that, it can be found in the
    # project's Verilog, or get a stand-in, or be reported.
    return EMPTY_MODULE.sub("", verilog)
