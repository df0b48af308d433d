"""Entities that take the place of the makers' clock cells, as ../stand_ins.py does for Verilog."""

from builder.stand_ins import named_ports
from builder.vhdl.source_file import Entity, Interface
from builder.vhdl.syntax import text_of, word_of

# AMD's templates use this package even where nothing in it is needed.
UNISIM = """library ieee; use ieee.std_logic_1164.all;
package vcomponents is
  component BUFG port (O : out std_ulogic; I : in std_ulogic); end component;
  component IBUFG port (O : out std_ulogic; I : in std_ulogic); end component;
end;
"""
TEMPLATE = """library ieee; use ieee.std_logic_1164.all;
entity {name} is {generics} port ({ports}); end;
architecture wire of {name} is
  signal view_source, view_locked : std_logic;
  signal view_age : natural range 0 to 15 := 0;
begin
  view_source <= {source};
  view_age <= view_age + 1 when rising_edge(view_source) and view_age /= 15;
  view_locked <= '1' when view_age = 15 else '0';
  {outputs}
end;
"""
# `entity work.clk_wiz_0` comes with no list of ports. These are the ones that the wizards give.
WIZARDS_CLOCKS = ("clk_in1", "inclk0", "refclk")
WIZARDS_RESETS = ("reset", "resetn", "areset", "rst")
WIZARDS_OUTPUTS = (
    *("clk_out1", "clk_out2", "clk_out3"),
    *("c0", "c1", "c2"),
    *("outclk_0", "outclk_1", "outclk_2"),
)


def is_vector(port: Interface) -> bool:
    return "vector" in word_of(port.subtype)


def declared(interfaces: list[Interface]) -> str:
    return "; ".join(dict.fromkeys(text_of(each.declaration) for each in interfaces))


def stand_in(name: str, component: Entity | None) -> str | None:
    """None if the component's ports are not understood."""
    if component is None:
        return TEMPLATE.format(
            name=name,
            generics="",
            ports=f"{', '.join(WIZARDS_CLOCKS + WIZARDS_RESETS)} : in std_logic := '0'; "
            f"{', '.join(WIZARDS_OUTPUTS)}, locked : out std_logic",
            source=" or ".join(WIZARDS_CLOCKS),
            outputs="".join(f"{each} <= view_source; " for each in WIZARDS_OUTPUTS)
            + "locked <= view_locked;",
        )
    inputs = [port for port in component.ports if port.mode == "in"]
    kinds = named_ports([port.name for port in inputs])
    sources = [port for port in inputs if kinds[port.name] == "in"]
    if not sources:
        return None
    source = sources[0].name
    outputs = [port for port in component.ports if port.mode != "in"]
    kinds = named_ports([port.name for port in outputs])
    kinds |= {name: "out" for name, kind in kinds.items() if not kind and "clk" in name.lower()}
    if not set(kinds.values()) - {"", "locked"}:
        return None

    def assignment(port: Interface) -> str:
        value = {"locked": "view_locked", "": "'0'"}.get(kinds[port.name], "view_source")
        return f"{port.name} <= {f'(others => {value})' if is_vector(port) else value};"

    return TEMPLATE.format(
        name=name,
        generics=f"generic ({declared(component.generics)});" if component.generics else "",
        ports=declared(component.ports),
        source=f"{source}({source}'low)" if is_vector(sources[0]) else source,
        outputs=" ".join(map(assignment, outputs)),
    )
