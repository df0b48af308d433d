"""AMD's single gates, as in Verilog that was made from a schematic."""

import re

from builder.parts.model import Cell, Model, Pin

# AND3B1 has three inputs, of which the first one is inverted.
GATE = re.compile(r"(n?and|n?or|xn?or)([2-9])(?:b([1-5]))?|inv|gnd|vcc")
REDUCTIONS = {"and": "&", "nand": "~&", "or": "|", "nor": "~|", "xor": "^", "xnor": "~^"}
# The others' inputs, output and value.
OTHERS = {"inv": (["i"], "o", "!i"), "gnd": ([], "g", "0"), "vcc": ([], "p", "1")}


def gate(cell: Cell) -> Model | None:
    """None if it has other ports, and so is a missing module of the user's with that name."""
    name = GATE.fullmatch(cell.kind.lower())
    assert name
    if name[1]:
        inputs = [f"i{n}" for n in range(int(name[2]))]
        levels = ("!" * (n < int(name[3] or 0)) + port for n, port in enumerate(inputs))
        output, value = "o", f"{REDUCTIONS[name[1]]}{{{', '.join(levels)}}}"
    else:
        inputs, output, value = OTHERS[name[0]]
    if not set(cell.ports) <= {*inputs, output}:
        return None
    return Model(dict.fromkeys(inputs, Pin()), {output: Pin()}, [f"assign {output} = {value};"])
