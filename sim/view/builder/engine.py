"""Decides from a verilated model's code whether the fast engine is exact for it.

That engine runs the logic of each clock edge that the design waits for, and then of any event that
this has caused, such as a divided clock's edge. It leaves the clocks themselves high.
"""

import re
from dataclasses import dataclass, field

CLOCK_EDGE = re.compile(r"(pos|neg|)edge (?:view_top\.)?view_clk(\d)")
# The function that names the design's events. Later Verilators have another for changed inputs.
EVENT_LISTING = re.compile(r"dump_triggers__act\w*\([^)]*\) \{\n.*?\n\}\n", re.DOTALL)
NOT_LOGIC = re.compile(r"VL_DBG_MSG|__Vtrig|view_clk\d\s+= |overWidth|vlSymsp->TOP\.")
COPY_OF_CLOCK = re.compile(
    r"(?m)^ {4}vlSelf\w*[->.]+(view_top\w+)\s+= vlSelf\w*[->.]+(view_clk\d);"
)
# Logic that Verilator runs before the registers take their values, as an event may follow from it.
EARLY_LOGIC = re.compile(r"_act_(sequent|comb)__")
MOST_TRIGGERS = 64


@dataclass
class Engine:
    reason: str = ""  # why it is the plain one
    # For each clock that the design uses, a bit for each trigger that its rise sets, and its fall.
    edges: dict[int, list[int]] = field(default_factory=dict)
    later: int = 0  # the triggers that the design's own signals set
    count: int = 0

    def __str__(self) -> str:
        return f"plain engine, as {self.reason}" if self.reason else "fast engine"


def changes_only_between_runs(event: str, inputs: set[str]) -> bool:
    """Then eval() sees it."""
    names = re.findall(r"(?<![\w'])[A-Za-z_][\w.]*", re.sub(r"^\S*edge |^\[\w+\] ", "", event))
    outer = (re.sub(r"^view_top\.(view_design\.|__Vcellinp__view_design__)?", "", e) for e in names)
    own = r"view_(power_up|look|locked|controls|ps2|serial|pmod)"
    return all(name in inputs or re.fullmatch(own, name) for name in outer)


def without_copies_of_clocks(code: str) -> str:
    """Verilator may keep a signal that is only a clock's copy, as one bit of a PLL's bus is."""
    while copy := COPY_OF_CLOCK.search(code):
        name, clock = copy.groups()
        in_events = re.sub(r"__BRA__(\d+)__KET__", r"[\1]", name.replace("__DOT__", "."))
        if f"edge {in_events}" not in code:
            break
        code = re.sub(rf"(?<=edge ){re.escape(in_events)}(?=[ )])", clock, code)
        code = re.sub(rf"(?<=[>.]){name}\b", clock, code)
    return code


def engine_for(code: str, inputs: set[str]) -> Engine:
    """`inputs` are those of the design's ports that buttons, switches and resets drive."""
    code = without_copies_of_clocks(code)
    listing = "".join(EVENT_LISTING.findall(code))
    triggers = re.findall(r"region trigger index (\d+) is active: @\((.*)\)\\n", listing)
    engine = Engine(count=max((int(index) + 1 for index, _ in triggers), default=0))
    for index, events in triggers:
        for event in events.split(" or "):
            if edge := CLOCK_EDGE.fullmatch(event):
                masks = engine.edges.setdefault(int(edge[2]), [0, 0])
                for way in {"pos": [0], "neg": [1], "": [0, 1]}[edge[1]]:
                    masks[way] |= 1 << int(index)
            elif "view_clk" in event:
                engine.reason = "the design reads its clock as a signal"
            elif not changes_only_between_runs(event, inputs):
                engine.later |= 1 << int(index)
    read = (each for each in code.split(";") if "view_clk" in each and not NOT_LOGIC.search(each))
    if read_as_signals := re.findall(r"view_clk(\d)", "".join(read)):
        engine.reason = "the design reads its clock as a signal"
    elif EARLY_LOGIC.search(code):
        engine.reason = "it has a combinational loop, or a clock that is assigned both ways"
    elif not engine.edges:
        engine.reason = "nothing waits for a clock"
    elif engine.count > MOST_TRIGGERS:
        engine.reason = f"the design waits for more than {MOST_TRIGGERS} different events"
    for number in (*read_as_signals, *re.findall(r"view_clk(\d)", listing)):
        engine.edges.setdefault(int(number), [0, 0])
    return engine
