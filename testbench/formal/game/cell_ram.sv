// Stands in for rtl/maze/cell_ram.sv. It keeps one word, at an address that the solver picks, and
// answers anything at all for the others. What holds for every pick holds for the real RAM.
module cell_ram
  import maze_pkg::*;
(
    input  logic   clk_i,
    input  cell_t  at_i,
    input  logic   write_i,
    input  sides_t sides_i,
    output sides_t sides_o
);

  // Any address at all, though the random search for covers mostly gets one inside every maze.
  logic [CellAddressBits+3:0] pick_q;
  logic [CellAddressBits-1:0] watched;
  assign watched = CellAddressBits'(pick_q >> 4) &
      (pick_q[3:0] == '1 ? '1 : cell_address('{x: 7, y: 7}));

  sides_t word_q, anything;
  any_value #($bits(sides_t)) u_anything (.value_o(anything));

  always_ff @(posedge clk_i) begin
    pick_q <= pick_q;
    if (!write_i) sides_o <= cell_address(at_i) == watched ? word_q : anything;
    else if (cell_address(at_i) == watched) word_q <= sides_i;
  end

endmodule
