"""Writes small random VHDL designs, from what students use. Each is a function of its seed.

Every design has the same ports. It changes its state only when `ce` is high, and folds all its
signals into `q`. No value leaves its range, as that would stop the simulator.
"""

import random

HEAD = "library ieee; use ieee.std_logic_1164.all; use ieee.numeric_std.all;\n"
OLD_HEAD = (
    "library ieee; use ieee.std_logic_1164.all; use ieee.std_logic_arith.all;\n"
    "use ieee.std_logic_unsigned.all;\n"
)
PORTS = """port (clk, ce, rst : in std_logic; a, b : in std_logic_vector(7 downto 0);
        q : out std_logic_vector(11 downto 0));"""
# Good names in VHDL, and keywords in Verilog.
AWKWARD_NAMES = ("edge", "input", "output", "reg", "wire", "table", "small", "event", "byte", "int")


class Design:
    """The pools hold expressions: vectors with their widths, integers with their ranges."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.name = f"design_{seed}"
        self.is_old = self.chance(0.2)  # it uses std_logic_unsigned
        self.has_first_values = self.chance(0.6)  # or else it needs a reset at the start
        self.reset = self.pick("rst = '1'", "rst_n = '0'")
        self.count = 0
        self.names = list(AWKWARD_NAMES)
        self.vectors = [("a", 8), ("b", 8)]
        self.integers = []
        self.units, self.package, self.declarations, self.statements = [], [], [], []
        self.generics = {"Size": self.between(3, 9), "Step": self.between(1, 40)}
        features = [getattr(self, name) for name in dir(self) if name.startswith("add_")]
        for feature in self.random.choices(features, k=self.between(4, 8)):
            feature()

    def chance(self, probability):
        return self.random.random() < probability

    def pick(self, *choices):
        return self.random.choice(choices)

    def between(self, low, high):
        return self.random.randint(low, high)

    def new_name(self):
        if self.names and self.chance(0.1):
            return self.names.pop(self.random.randrange(len(self.names)))
        self.count += 1
        return f"s{self.count}"

    def bits(self, width):
        return f'"{self.random.getrandbits(width):0{width}b}"'

    def span(self, count, low=0):
        high = low + count - 1
        return self.pick(f"{low} to {high}", f"{high} downto {low}")

    # --- Expressions

    def to_vector(self, integer, width):
        if self.is_old:
            return f"conv_std_logic_vector({integer}, {width})"
        return f"std_logic_vector(resize(unsigned(to_signed({integer}, 32)), {width}))"

    def plain_vector(self, width):
        name, has = self.pick(*self.vectors)
        if has < width:
            return f"std_logic_vector'({name} & {self.plain_vector(width - has)})"
        low = self.between(0, has - width)
        return name if has == width else f"{name}({low + width - 1} downto {low})"

    def vector(self, width, depth=2):
        if depth == 0 or self.chance(0.2):
            return self.plain_vector(width)
        one, other = (self.vector(width, depth - 1) for _ in range(2))
        if self.chance(0.2):
            return f"std_logic_vector'({one} {self.pick('and', 'or', 'xor', 'nand')} not {other})"
        if self.chance(0.2):
            return self.to_vector(self.integer(depth - 1)[0], width)
        if self.is_old:
            other = self.pick(other, self.bits(width), "1", "Step")
            return f"std_logic_vector'({one} {self.pick('+', '-')} {other})"
        kind = self.pick("signed", "unsigned")
        one, other = f"{kind}({one})", f"{kind}({other})"
        number = self.between(1, max(1, 2 ** (width - 1) - 1)) if width > 1 else None
        forms = [
            f"{one} + {other}",
            f"{one} - {other}",
            f"resize({one} * {other}, {width})",
            f"shift_{self.pick('left', 'right')}({one}, {self.pick('1', '2', self.index(4))})",
            f"resize(resize({one}, {width + 3}) + {other}, {width})",
        ]
        if number:
            forms += [f"{one} {self.pick('+', '-', '/', 'mod', 'rem')} {number}"] * 2
        if kind == "signed":
            forms += [f"abs {one}", f"-{one}"]
        else:
            forms += [f"rotate_{self.pick('left', 'right')}({one}, {self.between(1, 3)})"]
        return f"std_logic_vector({self.pick(*forms)})"

    def plain_integer(self):
        if self.integers and self.chance(0.5):
            return self.pick(*self.integers)
        width = self.between(2, 8)
        vector = self.plain_vector(width)
        if self.is_old:
            return f"conv_integer({vector})", 0, 2**width - 1
        if self.chance(0.5):
            return f"to_integer(signed({vector}))", -(2 ** (width - 1)), 2 ** (width - 1) - 1
        return f"to_integer(unsigned({vector}))", 0, 2**width - 1

    def integer(self, depth=2):
        """Its text, least and most."""
        if depth == 0:
            return self.plain_integer()
        (one, low, high), (other, least, most) = (self.integer(depth - 1) for _ in range(2))
        number = self.between(2, 50)
        largest = max(-low, high)
        forms = [
            (f"({one} + {other})", low + least, high + most),
            (f"({one} - {other})", low - most, high - least),
            (f"({one} - Step)", low - 40, high),
            (f"({one} / {number})", -largest, largest),
            (f"({one} mod {number})", 0, number - 1),
            (f"({one} mod (-{number}))", 1 - number, 0),
            (f"({one} rem {number})", 1 - number, number - 1),
            (f"(abs {one})", 0, largest),
        ]
        if (product := largest * max(-least, most)) < 100_000:
            forms.append((f"({one} * {other})", -product, product))
        return self.pick(*forms)

    def index(self, count, low=0):
        return f"({self.integer(self.between(0, 1))[0]} mod {count} + ({low}))"

    def bit(self):
        name, width = self.pick(*self.vectors)
        return f"{name}({self.between(0, width - 1) if self.chance(0.7) else self.index(width)})"

    def condition(self, depth=1):
        if depth and self.chance(0.3):
            return f"({self.condition(0)} {self.pick('and', 'or')} not ({self.condition(0)}))"
        relation = self.pick("<", "<=", ">", ">=", "=", "/=")
        one, other = self.vector(4, 1), self.vector(4, 1)
        kind = "" if self.is_old else self.pick("signed", "unsigned")
        return self.pick(
            f"{self.bit()} = '{self.between(0, 1)}'",
            f"{self.integer(1)[0]} {relation} {self.integer(0)[0]}",
            f"{kind}({one}) {relation} {kind}({other})",
            f"{kind}({one}) {relation} {self.between(0, 7)}",
        )

    # --- Signals and processes

    def signal(self, subtype, first=None):
        name = self.new_name()
        value = f" := {first}" if first else ""
        self.declarations.append(f"signal {name} : {subtype}{value};")
        return name

    def register(self, subtype, first):
        return self.signal(subtype, first if self.has_first_values else None)

    def wire(self, width, value):
        name = self.signal(f"std_logic_vector({width - 1} downto 0)", "(others => '0')")
        self.statements.append(
            value.replace("{}", name) if "{}" in value else f"{name} <= {value};"
        )
        self.vectors.append((name, width))

    def clocked(self, on_reset, body, variables=""):
        edge = self.pick("rising_edge(clk)", "clk'event and clk = '1'")
        enabled = f"if ce = '1' then {body} end if;"
        if on_reset and self.chance(0.5):
            head = f"(clk, {self.reset.split()[0]})"
            inside = f"if {self.reset} then {on_reset} elsif {edge} then {enabled} end if;"
        else:
            head = "(clk)"
            body = (
                f"if {self.reset} then {on_reset} else {enabled} end if;" if on_reset else enabled
            )
            inside = f"if {edge} then {body} end if;"
        self.statements.append(f"process {head} {variables} begin\n    {inside}\n  end process;")

    def unclocked(self, width, body, variables=""):
        signals = ", ".join(dict.fromkeys(name for name, *_ in self.vectors + self.integers))
        self.wire(width, f"process ({signals}) {variables} begin\n    {body}\n  end process;")

    def array_type(self, spans, element):
        name = f"{self.new_name()}_type"
        text = f"type {name} is array ({spans}) of {element};"
        self.pick(self.package, self.declarations).append(text)
        return name

    # --- The features

    def add_register(self):
        width = self.between(2, 12)
        name = self.register(f"std_logic_vector({width - 1} downto 0)", self.bits(width))
        self.vectors.append((name, width))
        part = self.between(0, width - 1)
        self.clocked(
            f"{name} <= {self.bits(width)};",
            f"if {self.condition()} then {name} <= {self.vector(width)}; elsif {self.condition()} "
            f"then {name}({part} downto 0) <= {self.vector(part + 1)}; "
            f"else {name}({self.index(width)}) <= {self.bit()}; end if;",
        )

    def add_counter(self):
        low = self.pick(0, 0, 1, -self.between(1, 300))
        high = low + self.between(5, 800)
        name = self.signal(f"integer range {low} to {high}", f"{self.between(low, high)}")
        self.clocked(
            f"{name} <= {self.between(low, high)};",
            f"if {self.condition()} then {name} <= {self.index(high - low + 1, low)}; "
            f"elsif {name} < {high} then {name} <= {name} + 1; else {name} <= {low}; end if;",
        )
        self.integers.append((name, low, high))

    def add_table(self):
        count, width, low = self.between(2, 40), self.between(1, 12), self.pick(0, 0, 1)
        if self.chance(0.5):
            kind = self.array_type(self.span(count, low), f"std_logic_vector({width - 1} downto 0)")
            values, convert = [self.bits(width) for _ in range(count)], "{}"
        else:
            kind = self.array_type(
                self.span(count, low), self.pick("integer", "integer range -99 to 99")
            )
            values = [str(self.between(-99, 99)) for _ in range(count)]
            convert = self.to_vector("{}", width)
        name = self.new_name()
        self.declarations.append(f"constant {name} : {kind} := ({', '.join(values)});")
        self.wire(width, convert.format(f"{name}({self.index(count, low)})"))

    def add_sprite(self):
        rows, columns = self.between(2, 20), self.between(2, 20)
        row, column = self.index(rows), self.index(columns)
        if self.chance(0.6):
            kind = self.array_type(self.span(rows), f"std_logic_vector({self.span(columns)})")
            place = f"({row})({column})"
        else:
            kind = self.array_type(f"{self.span(rows)}, {self.span(columns)}", "std_logic")
            place = f"({row}, {column})"
        name = self.new_name()
        lines = ", ".join(self.bits(columns) for _ in range(rows))
        self.declarations.append(f"constant {name} : {kind} := ({lines});")
        self.wire(2, f"{name}{place} & {self.bit()}")

    def add_ram(self):
        count, across, width = self.between(3, 60), self.between(2, 7), self.between(1, 9)
        word, first = f"std_logic_vector({width - 1} downto 0)", f"(others => {self.bits(width)})"
        has_rows = self.chance(0.4)
        spans = f"{self.span(count)}, {self.span(across)}" if has_rows else self.span(count)
        ram = self.signal(
            self.array_type(spans, word), f"(others => {first})" if has_rows else first
        )

        def place():
            return f"{ram}({self.index(count)}{f', {self.index(across)}' if has_rows else ''})"

        body = f"if {self.condition()} then {place()} <= {self.vector(width)}; "
        if self.chance(0.4):
            body += f"else {place()}({self.between(0, width - 1)}) <= {self.bit()}; "
        self.clocked("", body + "end if;")
        self.wire(width, place())

    def add_record(self):
        kind = f"{self.new_name()}_type"
        self.package.append(
            f"type {kind} is record x : integer range -20 to 99; "
            "ink : std_logic_vector(4 downto 0); alive : boolean; end record;"
        )
        first = f"(x => {self.between(-20, 99)}, ink => {self.bits(5)}, alive => true)"
        count = self.pick(1, self.between(2, 9))
        if count > 1:
            kind, first = self.array_type(self.span(count), kind), f"(others => {first})"
        name = self.signal(kind, first)

        def one():
            return f"{name}({self.index(count)})" if count > 1 else name

        self.clocked(
            self.pick("", f"{name} <= {first};"),
            f"if {one()}.alive then {one()}.x <= {self.index(120, -20)}; end if; "
            f"{one()}.ink <= {self.vector(5)}; {one()}.alive <= {self.condition()};",
        )
        self.wire(12, f"{one()}.ink & {self.to_vector(one() + '.x', 7)}")

    def add_shift_register(self):
        count = self.between(2, 12)
        kind = self.array_type(f"0 to {count - 1}", "std_logic_vector(3 downto 0)")
        name = self.register(kind, f"(others => {self.bits(4)})")
        self.clocked(
            f"{name} <= (others => {self.bits(4)});",
            f"{name}(0) <= {self.vector(4)}; "
            + self.pick(
                f"for i in 1 to {count - 1} loop {name}(i) <= {name}(i - 1); end loop;",
                f"{name}(1 to {count - 1}) <= {name}(0 to {count - 2});",
            ),
        )
        self.wire(4, f"{name}({self.index(count)})")

    def add_state_machine(self):
        kind = f"{self.new_name()}_type"
        states = [f"{kind}_{number}" for number in range(self.between(2, 7))]
        self.package.append(f"type {kind} is ({', '.join(states)});")
        name = self.signal(kind, self.pick(None, *states))
        moves = "".join(
            f"when {state} => if {self.condition()} then {name} <= {following}; end if; "
            for state, following in zip(states, [*states[1:], states[0]], strict=True)
        )
        self.clocked(f"{name} <= {states[-1]};", f"case {name} is {moves}end case;")
        choices = "".join(f"{self.vector(5, 1)} when {state}, " for state in states[1:])
        self.wire(5, f"with {name} select {{}} <= {choices}{self.bits(5)} when others;")

    def add_case(self):
        subject = self.signal("integer range 0 to 31")
        self.statements.append(f"{subject} <= {self.index(32)};")
        self.integers.append((subject, 0, 31))
        choices = ["0", "1 | 7", f"2 to {self.between(3, 6)}", str(self.between(8, 31)), "others"]
        items = "".join(f"when {each} => {{}} <= {self.vector(6, 1)}; " for each in choices)
        self.unclocked(6, f"case {subject} is {items}end case;")

    def add_conditions(self):
        width = self.between(1, 12)
        ways = (f"{self.vector(width)} when {self.condition()} else " for _ in range(3))
        self.wire(width, "".join(ways) + self.bits(width))

    def add_slice(self):
        whole = self.signal("std_logic_vector(23 downto 0)", "(others => '0')")
        place = self.signal("integer range 0 to 5")
        self.statements += [f"{whole} <= {self.vector(24, 1)};", f"{place} <= {self.index(6)};"]
        step = self.pick(4, 4, 1, 3)
        self.wire(4, f"{whole}({place} * {step} + 3 downto {place} * {step})")

    def add_variables(self):
        name = self.register("std_logic_vector(7 downto 0)", self.bits(8))
        self.clocked(
            f"{name} <= {self.bits(8)};",
            f"speed := speed + {self.index(9, -4)}; if speed > 50 or speed < -50 then "
            f"speed := -speed / 3; end if; sum := {self.vector(8)}; for i in 0 to 7 loop "
            f"exit when sum(i) = '1' and i > {self.between(0, 5)}; sum(i) := not sum(i); end loop; "
            f"{name} <= sum xor {self.to_vector('speed', 8)};",
            f"variable speed : integer range -60 to 60 := {self.between(-50, 50)}; "
            "variable sum : std_logic_vector(7 downto 0);",
        )
        self.vectors.append((name, 8))

    def add_function(self):
        name = f"{self.new_name()}_of"
        body = self.pick(
            "for i in v'range loop if v(i) = '1' then n := n + 1; end if; end loop; return n + k;",
            "for i in v'range loop if v(i) = '1' then return i - k; end if; end loop; return -1;",
            "if k < -5 then return -5; elsif k > Step then return Step; end if; return k * Size;",
        )
        self.declarations.append(
            f"function {name} (v : std_logic_vector(5 downto 0); k : integer) return integer is "
            f"variable n : integer := 0; begin {body} end;"
        )
        self.wire(9, self.to_vector(f"{name}({self.vector(6)}, {self.integer(1)[0]})", 9))

    def add_constants(self):
        first, second, third = (self.new_name() for _ in range(3))
        self.declarations.append(f"constant {first} : integer := (Step - 77) * Size / 3 mod 200;")
        if self.is_old:
            kind, value = "std_logic_vector", f"conv_std_logic_vector({first}, 10)"
        else:
            kind, value = "unsigned", f"to_unsigned({first}, 10)"
        derived = f"{second} {self.pick('+', '-')} {self.pick(second, '7')}"
        if not self.is_old and self.chance(0.2):
            derived = f"{second} / 2"
        self.declarations += [
            f"constant {second} : {kind}(9 downto 0) := {value};",
            f"constant {third} : {kind}(9 downto 0) := {derived};",
        ]
        self.wire(10, f"std_logic_vector({kind}({self.vector(10)}) - {third})")

    def add_generate(self):
        label, one, other = self.new_name(), self.pick(*self.vectors), self.pick(*self.vectors)
        self.wire(
            9,
            f"{label}_bits : for i in 0 to 8 generate {{}}(i) <= {one[0]}(i mod {one[1]}) "
            f"when i < Size else not {other[0]}((i * Step) mod {other[1]}); end generate;",
        )

    def add_instance(self):
        unit, width = f"{self.name}_{self.new_name()}", self.between(2, 10)
        self.units.append(
            f"{HEAD}entity {unit} is generic (Width : positive := 4; Start : integer := 0);\n"
            "  port (clk, ce : in std_logic; d : in std_logic_vector(Width - 1 downto 0);\n"
            "        sum : out std_logic_vector(Width - 1 downto 0)); end;\n"
            f"architecture rtl of {unit} is\n"
            "  signal total : signed(Width - 1 downto 0) := to_signed(Start, Width);\n"
            "begin\n  total <= total + signed(d) when rising_edge(clk) and ce = '1';\n"
            "  sum <= std_logic_vector(total);\nend;\n"
        )
        self.wire(width, self.vector(width))
        self.wire(
            width,
            f"{unit}_0 : entity work.{unit} generic map ({width}, {self.between(-2, 1)}) "
            f"port map (clk, ce, {self.vectors[-1][0]}, {{}});",
        )

    def add_latch(self):
        """Its inputs are the ports, which change together, so that it can catch no glitch."""
        if self.chance(0.7):
            return self.add_register()  # latches are mistakes, and rarer than the rest
        opens = f"a({self.between(0, 7)}) = '1'"
        return self.wire(
            4,
            self.pick(
                f"{{}} <= b(3 downto 0) when {opens};",
                f"process (a, b) begin if {opens} then {{}} <= b(5 downto 2); end if; end process;",
            ),
        )

    def __str__(self):
        head = OLD_HEAD if self.is_old else HEAD
        terms = [self.to_vector(name, 12) for name, _, _ in self.integers]
        for name, width in self.vectors[2:]:
            before = self.between(0, 12 - width)
            terms.append(f'("{"0" * before}" & {name} & "{"0" * (12 - width - before)}")')
        generics = "; ".join(
            f"{name} : integer := {value}" for name, value in self.generics.items()
        )
        lines = "\n  ".join
        return (
            f"{''.join(self.units)}"
            f"{head}package {self.name}_types is\n  {lines(self.package)}\nend;\n"
            f"{head}use work.{self.name}_types.all;\n"
            f"entity {self.name} is generic ({generics});\n  {PORTS}\nend;\n"
            f"architecture rtl of {self.name} is\n  signal rst_n : std_logic;\n"
            f"  {lines(self.declarations)}\n"
            f"begin\n  rst_n <= not rst;\n  {lines(self.statements)}\n"
            f"  q <= {' xor '.join(terms)};\nend;\n"
        )
