"""Gives each of a VHDL file's instances of a maker's part an entity of its own.

For synthesis, that entity holds a component which is left open, and becomes the part's model in
Verilog. For GHDL's simulator it holds the model's VHDL, if there is any.
"""

from dataclasses import dataclass, replace
from pathlib import Path

from tree_sitter import Node

from builder.parts.catalogue import Catalogue
from builder.parts.clocks import MOST_CLOCKS
from builder.parts.model import Cell, Model, Pin
from builder.vhdl.source_file import Entity, VhdlFile, associations_in, ports_connected_by, unit_of
from builder.vhdl.syntax import (
    child_of,
    edited,
    names_declared_by,
    nodes_in,
    text_of,
)

HEAD = "library ieee; use ieee.std_logic_1164.all;\n"
# The makers' templates use these packages even where nothing in them is needed. Of the parts with
# no model, they declare those that people use and a picture seldom depends on.
PACKAGES = {
    "vcomponents": """
  component ODDR
    generic (DDR_CLK_EDGE : string := ""; INIT : bit := '0'; SRTYPE : string := "");
    port (Q : out std_ulogic; C, CE, D1, D2 : in std_ulogic; R, S : in std_ulogic := '0');
  end component;
  component OBUFDS
    generic (IOSTANDARD, SLEW : string := "");
    port (O, OB : out std_ulogic; I : in std_ulogic);
  end component;
""",
    "altera_mf_components": "",
    "view_clocks": f"""
  signal lines : std_logic_vector({MOST_CLOCKS - 1} downto 0) := (0 => '0', others => '1');
""",
}
ENTITY = """entity {name} is port ({ports}); end;
architecture model of {name} is {declarations}
begin
  {statements}
end;
"""


@dataclass(frozen=True)
class PartEntity:
    name: str
    kind: str
    for_synthesis: VhdlFile
    for_simulator: VhdlFile | None


def package_named(name: str) -> VhdlFile:
    return VhdlFile(Path(name), f"{HEAD}package {name} is {PACKAGES[name]} end;\n".encode())


def name_in(formal: str) -> str:
    """`wea` in `WEA(0)`."""
    return formal.partition("(")[0].strip().lower()


def settings_of(statement: Node, file: VhdlFile) -> dict[str, str]:
    """A value may be a literal, or a constant of the same file that is one."""
    constants = {
        name.lower(): text_of(child_of(each, "initialiser", "conditional_expression"))
        for each in nodes_in(file.root, "constant_declaration")
        for name in names_declared_by(each)
    }

    def literal(actual: str) -> str:
        text = constants.get(actual.lower(), actual)
        return text[1:-1] if text.startswith(('"', "'")) else text.replace("_", "")

    pairs = associations_in(statement, "generic_map_aspect")
    return {name_in(formal): literal(actual) for formal, actual in pairs}


def entity_for(name: str, cell: Cell, model: Model, component: Entity | None) -> PartEntity:
    """A port keeps the type that the design has declared for it, unless that needs a generic."""
    plain = component.ports if component and not component.generics else []
    declared = {port.name.lower(): text_of(port.subtype) for port in plain}

    def declaration(port: str, pin: Pin) -> str:
        usual = f"std_logic_vector({pin.width - 1} downto 0)" if pin.is_vector else "std_logic"
        return f"{port} : {'in' if port in model.inputs else 'out'} {declared.get(port, usual)}"

    pins = {port: pin for port, pin in (model.inputs | model.outputs).items() if port in cell.ports}
    ports = "; ".join(declaration(port, pin) for port, pin in pins.items())

    def file(declarations: str, statements: list[str]) -> VhdlFile:
        body = "\n  ".join(statements)
        text = ENTITY.format(name=name, ports=ports, declarations=declarations, statements=body)
        return VhdlFile(Path(f"the model of {cell.kind} ({name})"), (HEAD + text).encode())

    return PartEntity(
        name,
        cell.kind,
        file(
            f"component {name}_model port ({ports}); end component;",
            [f"model : {name}_model port map ({', '.join(pins)});"],
        ),
        None if model.vhdl is None else file("", model.vhdl),
    )


def with_models(
    file: VhdlFile, statements: list[Node], components: dict[str, Entity], catalogue: Catalogue
) -> tuple[VhdlFile, list[PartEntity]]:
    """The file with those instances replaced, and the entities that it then needs."""
    edits, entities = [], []
    for statement in statements:
        kind = unit_of(statement)
        component = components.get(kind)
        cell = Cell(
            kind, file.path, statement.start_point.row + 1, (), settings_of(statement, file)
        )
        order = [port.name for port in component.ports] if component else []
        associations = associations_in(statement, "port_map_aspect")
        if not order and not all(formal for formal, _ in associations):
            order = [*catalogue.order_of_ports(cell)]
        pairs = [e for e in ports_connected_by(statement, order) if e[1].lower() != "open"]
        cell = replace(cell, ports=tuple(dict.fromkeys(name_in(formal) for formal, _ in pairs)))
        model = catalogue.model_of(cell)
        if model is None:
            continue
        name = f"view_part_{len(catalogue.ready)}"
        catalogue.ready[f"{name}_model"] = model
        entities.append(entity_for(name, cell, model, component))
        pins = model.inputs | model.outputs
        kept = ", ".join(f"{formal} => {each}" for formal, each in pairs if name_in(formal) in pins)
        label = text_of(child_of(statement, "label_declaration"))
        new = f"{label} entity work.{name} port map ({kept});"
        edits.append((statement.start_byte, statement.end_byte, new))
    return (VhdlFile(file.path, edited(file.text, edits)) if edits else file), entities
