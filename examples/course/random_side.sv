// A linear-feedback shift register (LFSR). Two of its bits name one of a cell's four sides.
module random_side (
    input  logic       clk, rst,
    output logic [1:0] drawn_side
);

  localparam logic [15:0] Seed = 16'hACE1;
  localparam logic [15:0] Taps = 16'hB400;  // bits 15, 13, 12 and 10

  logic [15:0] lfsr;
  always_ff @(posedge clk) lfsr <= rst ? Seed : {lfsr[14:0], ^(lfsr & Taps)};

  assign drawn_side = lfsr[1:0];

endmodule
