// Stands in for rtl/maze/cell_ram.sv. It keeps the words of the small grid, and answers anything at
// all for the others.
module cell_ram
  import maze_pkg::*;
  import grid_pkg::*;
(
    input  logic   clk_i,
    input  cell_t  at_i,
    input  logic   write_i,
    input  sides_t sides_i,
    output sides_t sides_o
);

  grid_t  cells_q;
  sides_t anything;
  any_value #($bits(sides_t)) u_anything (.value_o(anything));

  always_ff @(posedge clk_i) begin
    if (!write_i) sides_o <= anything;
    for (int i = 0; i < Cells; i++) begin
      if (cell_address(at_i) == cell_address(cell_number(i))) begin
        if (write_i) cells_q[i] <= sides_i;
        else sides_o <= cells_q[i];
      end
    end
  end

endmodule
