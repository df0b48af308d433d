// Follows the beam through the maze's cells along one axis, with no divider.
module cell_counter
  import video_pkg::*;
#(
    parameter int Width = 7
) (
    input  logic             clk_i,
    input  logic             start_i,
    input  logic             advance_i,   // by one pixel
    input  logic [2:0]       stride_i,    // 32nds of a cell in a pixel
    input  logic [Width-1:0] last_i,
    output logic [Width-1:0] cell_o,      // stays at the last in the closing strip
    output logic [4:0]       fraction_o,  // in 32nds
    output region_e          region_o,
    output logic             cell_ends_o
);

  logic [5:0] next_fraction;
  assign next_fraction = 6'(fraction_o) + 6'(stride_i);
  assign cell_ends_o   = next_fraction[5];

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      cell_o     <= '0;
      fraction_o <= '0;
      region_o   <= InCells;
    end else if (advance_i) begin
      if (cell_ends_o) begin
        if (region_o != InCells) region_o <= Outside;
        else if (cell_o == last_i) region_o <= InClosingStrip;
        else cell_o <= cell_o + 1'b1;
      end
      fraction_o <= next_fraction[4:0];
    end
  end

endmodule
