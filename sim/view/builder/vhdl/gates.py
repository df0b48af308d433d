"""The Verilog for each of GHDL's gates whose output is a plain function of its inputs.

Each result goes to a wire of its own, so Verilog's rules for the width of an expression do no harm.
"""

from builder.vhdl.netlist import WIRES, CannotTranslate, Gate

# {a} and {b} are the inputs, {sa} and {sb} the same with a sign, and {width} is the first's.
EXPRESSIONS = {
    "and": "{a} & {b}",
    "or": "{a} | {b}",
    "xor": "{a} ^ {b}",
    "nand": "~({a} & {b})",
    "nor": "~({a} | {b})",
    "xnor": "~({a} ^ {b})",
    "not": "~{a}",
    "add": "{a} + {b}",
    "sub": "{a} - {b}",
    "neg": "-{a}",
    "abs": "{sa} < 0 ? -{sa} : {sa}",
    "umul": "{a} * {b}",
    "smul": "{sa} * {sb}",
    "udiv": "{a} / {b}",
    "sdiv": "{sa} / {sb}",
    "umod": "{a} % {b}",
    "srem": "{sa} % {sb}",
    # VHDL's mod takes the sign of the divisor, and Verilog's % that of the dividend.
    "smod": "{sa} % {sb} + ({sa} % {sb} != 0 && ({sa} < 0) != ({sb} < 0) ? {sb} : 0)",
    "umin": "{a} < {b} ? {a} : {b}",
    "umax": "{a} > {b} ? {a} : {b}",
    "smin": "{sa} < {sb} ? {sa} : {sb}",
    "smax": "{sa} > {sb} ? {sa} : {sb}",
    "lsl": "{a} << {b}",
    "lsr": "{a} >> {b}",
    "asr": "{sa} >>> {b}",
    "rol": "{{{a}, {a}}} << {b} % {width} >> {width}",
    "ror": "{{{a}, {a}}} >> {b} % {width}",
    "eq": "{a} == {b}",
    "ne": "{a} != {b}",
    "ule": "{a} <= {b}",
    "ult": "{a} < {b}",
    "uge": "{a} >= {b}",
    "ugt": "{a} > {b}",
    "sle": "{sa} <= {sb}",
    "slt": "{sa} < {sb}",
    "sge": "{sa} >= {sb}",
    "sgt": "{sa} > {sb}",
    "red_and": "&{a}",
    "red_or": "|{a}",
    "red_xor": "^{a}",
    "utrunc": "{a}",
    "strunc": "{a}",
    "uextend": "{a}",
    "sextend": "{sa}",
    # Of outputs that can be Z, inside the chip: Z is 0 there.
    "tri": "{a} ? {b} : '0",
    "resolver": "{a} | {b}",
    **dict.fromkeys(WIRES, "{a}"),
}
MULTIPLEXERS = ("mux2", "mux4", "pmux")


def choices_of(gate: Gate, select: str) -> list[str]:
    """For each input of a multiplexer after the first, the condition under which it is taken."""
    count = len(gate.inputs) - 1
    if gate.kind != "pmux":
        return [f"{select} == {index}" for index in range(count)]
    # A default, and then an input for each bit of the selector from its lowest. One is set at most.
    return [f"{select} == 0", *(f"{select}[{bit}]" for bit in range(count - 1))]


def chosen(conditions: list[str], values: list[str]) -> str:
    later = zip(conditions[1:], values[1:], strict=True)
    return "".join(f"{condition} ? {value} : " for condition, value in later) + values[0]


def expression_of(gate: Gate, inputs: list[str]) -> str:
    if gate.kind in MULTIPLEXERS:
        return chosen(choices_of(gate, inputs[0]), inputs[1:])
    if gate.kind.startswith("concat"):
        parts = zip(inputs, gate.inputs, strict=True)
        return "{" + ", ".join(text for text, net in parts if net and net.width) + "}"
    if gate.kind == "extract":
        return f"{inputs[0]}[{gate.number(0)} +: {gate.output.width}]"
    if gate.kind == "signed_resize":
        sign = f"{inputs[0]}[{gate.input(0).width - 1}]"
        rest = gate.output.width - 1
        return f"{{{sign}, {inputs[0]}[0 +: {rest}]}}" if rest else sign
    if gate.kind not in EXPRESSIONS:
        raise CannotTranslate(f"{gate.place}: a gate of the kind {gate.kind} is not known")
    a, b = inputs[0], inputs[-1]
    width = gate.inputs[0].width if gate.inputs[0] else 0
    return EXPRESSIONS[gate.kind].format(
        a=a, b=b, sa=f"$signed({a})", sb=f"$signed({b})", width=width
    )
