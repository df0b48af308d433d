"""Decides from a verilated model's code whether the fast engine is exact for it.

That engine makes the clock's rising edge and nothing else, and leaves the clock high.
"""

import re
from dataclasses import dataclass

CLOCK = "posedge view_clk"
# These change only between runs, when eval() is called.
RESETS = re.compile(r"(pos|neg)edge (view_top\.)?view_(rst|rst_n|power_up)")
# The function that names the design's events. Later Verilators have another for changed inputs.
EVENT_LISTING = re.compile(r"dump_triggers__act\([^)]*\) \{\n.*?\n\}\n", re.DOTALL)
NOT_LOGIC = re.compile(r"VL_DBG_MSG|__Vtrig|view_clk = |overWidth|vlSymsp->TOP\.")


@dataclass(frozen=True)
class Engine:
    triggers: int  # a bit for each that the clock's edge sets; 0 for the plain engine
    reason: str = ""

    def __str__(self) -> str:
        return "fast engine" if self.triggers else f"plain engine, as {self.reason}"


def in_words(event: str) -> str:
    name = re.sub(r"view_top\.(view_design\.|__Vcellinp__view_design__)?", "", event)
    if match := re.fullmatch(r"\[\w+\] (.*)", name):
        return f"{match[1]} is in a combinational loop, or is waited for"
    return "the design waits for " + name.replace("view_clk", "of its clock")


def engine_for(code: str) -> Engine:
    listing = "".join(EVENT_LISTING.findall(code))
    triggers = re.findall(r"region trigger index (\d+) is active: @\((.*)\)\\n", listing)
    bits = 0
    for index, events in triggers:
        for event in events.split(" or "):
            if event == CLOCK:
                bits |= 1 << int(index)
            elif not RESETS.fullmatch(event):
                return Engine(0, in_words(event))
    if not 0 < bits < 1 << 63:
        return Engine(0, "nothing waits for the clock's rising edge")
    if any("view_clk" in each and not NOT_LOGIC.search(each) for each in code.split(";")):
        return Engine(0, "the design reads its clock as a signal")
    return Engine(bits)
