// Four bits for every cell of the largest maze: the walls RAM, and the chalk RAM beside it.
// One port and no initial contents, so that the iCE40 flow can put it in an SPRAM.
module cell_ram
  import maze_pkg::*;
(
    input  logic   clk_i,
    input  cell_t  at_i,
    input  logic   write_i,
    input  sides_t sides_i,
    output sides_t sides_o   // one clock after `at_i`; unknown after a write, as an SPRAM's is
);

  sides_t cells[2**CellAddressBits];

  logic [CellAddressBits-1:0] address;
  assign address = cell_address(at_i);

  always_ff @(posedge clk_i) begin
    if (write_i) cells[address] <= sides_i;
    else sides_o <= cells[address];
  end

endmodule
