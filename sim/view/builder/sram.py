"""The asynchronous SRAM of a board such as the DE2, in which students keep a frame buffer.

It is Verilog in the wrapper, since the design reads it within one clock. A real one writes for as
long as its WE is low. This one looks at each edge of each clock, just before the pins can change,
so that the order in which they change within an edge does no harm.
"""

from builder.bits import Port
from builder.ports import SRAM, role_of

NEEDED = {"sram_address", "sram_data", "sram_we"}
MOST_ADDRESS_BITS = 23  # as on the Nexys 4
MODEL = """  localparam int view_half = $bits({sram_data}) / 2;
  reg [2*view_half-1:0] view_sram [2**{address_bits}];
  wire [{address_bits}-1:0] view_sram_at = {sram_address};
  wire view_sram_low = !({sram_ce}) && !({sram_lb}), view_sram_high = !({sram_ce}) && !({sram_ub});
  wire view_sram_speaks = ({sram_we}) && !({sram_oe});
  wire [2*view_half-1:0] view_sram_old = view_sram[view_sram_at], view_sram_new = {sram_data};
  wire [2*view_half-1:0] view_sram_mask =
      {{{{view_half{{view_sram_high}}}}, {{view_half{{view_sram_low}}}}}};
  always @({edges})
    if (!({sram_we}))
      view_sram[view_sram_at] <= view_sram_new & view_sram_mask | view_sram_old & ~view_sram_mask;
  assign {sram_data} = view_sram_speaks && view_sram_mask != 0 ? view_sram_old : 'z;"""


def sram_roles(ports: list[Port]) -> dict[str, str]:
    """`ports` are the outputs and inouts that are free. Empty unless they are a whole SRAM's."""
    by_role = {role: port for port in reversed(ports) if (role := role_of(port.name, SRAM))}
    if not by_role.keys() >= NEEDED or by_role["sram_data"].direction != "INOUT":
        return {}
    return {role: by_role[role].name for role in SRAM if role in by_role}


def sram_model(roles: dict[str, str], clocks: int) -> list[str]:
    """For a design that has that many clocks. A pin that it lacks is tied low, which is on."""
    if not roles.keys() >= NEEDED:
        return []
    pins = {role: roles.get(role, "1'b0") for role in SRAM}
    bits = f"$bits({pins['sram_address']})"
    address_bits = f"({bits} < {MOST_ADDRESS_BITS} ? {bits} : {MOST_ADDRESS_BITS})"
    edges = " or ".join(f"{way}edge view_clk{n}" for n in range(clocks) for way in ("pos", "neg"))
    return [MODEL.format(**pins, address_bits=address_bits, edges=edges)]
