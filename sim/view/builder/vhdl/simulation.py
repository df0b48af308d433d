"""Compiles an entity for GHDL's simulator, in a bench that sim/view/vhdl_simulation.cpp drives.

The inputs lie side by side in one row of bits, the first port's highest, and so do the outputs.
An inout is in both rows. The bench holds it weakly at the level that it has in the Verilog model,
so that the design can drive it or read it.
"""

import re
from dataclasses import dataclass
from pathlib import Path

from builder.parts.clocks import MOST_CLOCKS, VHDL_LINES
from builder.tools import attempt
from builder.vhdl.ghdl import errors_in, run_ghdl
from builder.vhdl.source_file import Entity, context_of
from builder.vhdl.syntax import child_of, text_of
from builder.vhdl.types import Kind

MOST_BITS = 1024  # in each direction, as in vhdl_simulation.hpp
MOST_STATEMENTS_TO_OPTIMISE = 2000  # in a file. LLVM takes minutes over a large `case`.
HOST = """library ieee; use ieee.std_logic_1164.all;
package view_host is
  impure function view_changed (lowest, width : integer) return boolean;
  impure function view_get (lowest, width : integer; has_sign : boolean) return integer;
  procedure view_put (lowest, width, value : integer);
  procedure view_put_logic (place : integer; value : std_ulogic);
  procedure view_done;
  function view_logic (value : integer) return std_ulogic;
  function view_weak (value : integer) return std_ulogic;
  function view_if_strong (value : std_ulogic) return std_ulogic;
  attribute foreign of view_changed : function is "VHPIDIRECT view_changed";
  attribute foreign of view_get : function is "VHPIDIRECT view_get";
  attribute foreign of view_put : procedure is "VHPIDIRECT view_put";
  attribute foreign of view_put_logic : procedure is "VHPIDIRECT view_put_logic";
  attribute foreign of view_done : procedure is "VHPIDIRECT view_done";
end;
package body view_host is  -- the language asks for bodies, though these five are never run
  impure function view_changed (lowest, width : integer) return boolean is begin return false; end;
  impure function view_get (lowest, width : integer; has_sign : boolean) return integer is
  begin return 0; end;
  procedure view_put (lowest, width, value : integer) is begin end;
  procedure view_put_logic (place : integer; value : std_ulogic) is begin end;
  procedure view_done is begin end;
  function view_logic (value : integer) return std_ulogic is
  begin return std_ulogic'val(std_ulogic'pos('0') + value); end;
  function view_weak (value : integer) return std_ulogic is
  begin return std_ulogic'val(std_ulogic'pos('L') + value); end;
  function view_if_strong (value : std_ulogic) return std_ulogic is
  begin if value = 'L' or value = 'H' then return 'Z'; else return value; end if; end;
end;
"""
BENCH = """{context}
use work.view_host.all;
entity view_bench is {generics} end;
architecture bench of view_bench is
{declarations}
begin
  view_design : entity work.{name} port map ({connections});
  process
    variable view_place : integer;
  begin
    {inputs}
    wait for 100 ns;  -- longer than the delays that people write into their assignments
    {outputs}
    view_done;
    wait for 0 ns;
  end process;
end;
"""
READER = """  impure function {reader} return {subtype} is
    variable view_value : {subtype};
    variable view_place : integer := {end};
  begin
    {statement}
    return view_value;
  end;
"""
SIZES = """{context}
entity view_sizes is {generics} end;
architecture bench of view_sizes is
{declarations}
begin
  process begin
    {reports}
    wait;
  end process;
end;
"""
# The design reads a weak level as a plain one, as `if data = '1'` needs.
LINE = "ieee.std_logic_1164.to_X01Z({port}) => ieee.std_logic_1164.to_X01({signal})"
VECTORS = (Kind.LOGIC_VECTOR, Kind.BIT_VECTOR)


class CannotSimulate(Exception):
    """It says why, in words that can follow "as"."""


class DoesNotCompile(CannotSimulate):
    """It has GHDL's messages."""


@dataclass(frozen=True)
class Sources:
    folder: Path
    names: list[str]
    standard: str
    entity: Entity  # as it is in its copy
    kinds: list[Kind]  # of its ports

    def make(self, top: str, text: str, *options: str) -> None:
        (self.folder / f"{top}.vhd").write_text(text)
        for command, arguments in (("-i", [*self.names, f"{top}.vhd"]), ("-m", [*options, top])):
            done = run_ghdl(command, self.standard, arguments, self.folder)
            if done.returncode != 0:
                raise DoesNotCompile(errors_in(done))

    def head(self) -> dict[str, str]:
        """A bench has the entity's generics, as the ports' subtypes may need them."""
        generics = child_of(self.entity.node, "entity_head", "generic_clause")
        return {"context": context_of(self.entity), "generics": text_of(generics)}

    def subtypes(self) -> str:
        for port, kind in zip(self.entity.ports, self.kinds, strict=True):
            if kind in (Kind.OTHER, Kind.STRING):
                raise CannotSimulate(f"the port {port.name} is no bit, vector or number")
        return "".join(
            f"  subtype view_type_{index} is {text_of(port.subtype)};\n"
            for index, port in enumerate(self.entity.ports)
        )


def widths_of_ports(sources: Sources) -> list[int]:
    """For when there is no netlist to tell them. A program reports each one's least and most."""
    reports = []
    for index, kind in enumerate(sources.kinds):
        own = f"view_type_{index}"
        ends = [f"{own}'pos({own}'{end})" for end in ("low", "high")]
        if kind in (*VECTORS, Kind.LOGIC):
            ends = ["0", "1" if kind == Kind.LOGIC else f"{own}'length"]
        images = " & ' ' & ".join(f"integer'image({each})" for each in ends)
        reports.append(f'report "view_size " & {images};')
    text = SIZES.format(
        **sources.head(), declarations=sources.subtypes(), reports="\n".join(reports)
    )
    sources.make("view_sizes", text)
    done = attempt([str(sources.folder / "view_sizes")])
    sizes = re.findall(r"view_size (\S+) (\S+)", done.stdout + done.stderr)
    if len(sizes) != len(sources.kinds):
        raise DoesNotCompile(done.stdout + done.stderr)

    def width(kind: Kind, low: int, high: int) -> int:
        if kind in VECTORS:
            return high
        return high.bit_length() if low >= 0 else max(high, ~low).bit_length() + 1

    return [width(kind, *map(int, size)) for kind, size in zip(sources.kinds, sizes, strict=True)]


def each_bit(vector: str, statement: str) -> str:
    """From the left, with view_place counting down."""
    return f"for view_i in {vector}'range loop view_place := view_place - 1; {statement} end loop;"


def reading(kind: Kind, subtype: str, lowest: int, width: int, is_line: bool) -> str:
    convert = "bit'val" if kind == Kind.BIT_VECTOR else "view_weak" if is_line else "view_logic"
    if kind in VECTORS:
        return each_bit(
            "view_value", f"view_value(view_i) := {convert}(view_get(view_place, 1, false));"
        )
    if kind == Kind.LOGIC:
        return f"view_value := {convert}(view_get({lowest}, 1, false));"
    has_sign = f"{subtype}'pos({subtype}'low) < 0"
    position = f"view_get({lowest}, {width}, {has_sign})"
    return f"view_value := {subtype}'val({position});"


def writing(kind: Kind, subtype: str, signal: str, lowest: int, width: int, is_line: bool) -> str:
    convert = "view_if_strong" * is_line
    if kind == Kind.LOGIC:
        return f"view_put_logic({lowest}, {convert}({signal}));"
    if kind not in VECTORS:
        return f"view_put({lowest}, {width}, {subtype}'pos({signal}));"
    put = f"view_put_logic(view_place, {convert}({signal}(view_i)));"
    if kind == Kind.BIT_VECTOR:
        put = f"view_put(view_place, 1, bit'pos({signal}(view_i)));"
    return f"view_place := {lowest + width}; {each_bit(signal, put)}"


def compile_bench(sources: Sources, widths: list[int], has_plls: bool) -> Path:
    """Returns a shared library. The lines for any PLLs come after the last input."""
    declarations = [sources.subtypes()]
    inputs: list[str] = []
    outputs: list[str] = []
    connections: list[str] = []
    input_bits, output_bits = MOST_CLOCKS * has_plls, 0
    for bit in range(input_bits):
        inputs.append(f"{VHDL_LINES}({bit}) <= view_logic(view_get({bit}, 1, false));")
    ports = list(enumerate(zip(sources.entity.ports, sources.kinds, widths, strict=True)))
    for index, (port, kind, width) in reversed(ports):
        subtype, signal, reader = (f"view_{what}_{index}" for what in ("type", "port", "read"))
        is_read = port.mode == "in" or port.is_line
        if is_read:
            statement = reading(kind, subtype, input_bits, width, port.is_line)
            declarations.append(
                READER.format(
                    reader=reader, subtype=subtype, end=input_bits + width, statement=statement
                )
            )
            inputs.append(
                f"if view_changed({input_bits}, {width}) then {signal} <= {reader}; end if;"
            )
        if port.mode in ("in", "inout"):
            input_bits += max(width, 1)
        if port.mode != "in":
            outputs.append(writing(kind, subtype, signal, output_bits, width, port.is_line))
            output_bits += max(width, 1)
        # An input has its value from the start, so that no process sees an edge.
        declarations.append(f"  signal {signal} : {subtype}{f' := {reader}' * is_read};\n")
        connection = LINE if port.is_line else "{port} => {signal}"
        connections.append(connection.format(port=port.name, signal=signal))
    if max(input_bits, output_bits) > MOST_BITS:
        raise CannotSimulate(f"its ports have more than {MOST_BITS} bits")

    text = BENCH.format(
        **sources.head(),
        declarations="".join(declarations),
        name=sources.entity.name,
        connections=", ".join(connections),
        inputs="\n    ".join(inputs),
        outputs="\n    ".join(outputs),
    )
    library = sources.folder / "view_bench.so"
    # The viewer has __wrap_fopen, which keeps what the design writes in its own folder.
    size = max((sources.folder / name).read_bytes().count(b";") for name in sources.names)
    options = [
        "-O2" if size < MOST_STATEMENTS_TO_OPTIMISE else "-O0",
        "-shared",
        "-Wl,-Wl,--wrap=fopen",
        "-o",
        library.name,
    ]
    sources.make("view_bench", HOST + text, *options)
    return library
