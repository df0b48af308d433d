// Models of the 7-series primitives, in the modes that the boards use.

module MMCME2_BASE #(
    parameter int CLKIN1_PERIOD = 0,
    parameter int CLKFBOUT_MULT_F = 5,
    parameter int DIVCLK_DIVIDE = 1,
    parameter int CLKOUT1_DIVIDE = 1
) (
    input  logic CLKIN1, RST, PWRDWN, CLKFBIN,
    output logic CLKFBOUT, CLKOUT1, LOCKED
);
  initial assert (CLKIN1_PERIOD == 10);

  // A level stands in for the feedback clock: without the loop closed, nothing runs.
  assign CLKFBOUT = 1'b1;

  pll_model #(
      .InputDivide(DIVCLK_DIVIDE), .Multiply(CLKFBOUT_MULT_F), .FirstDivide(CLKOUT1_DIVIDE),
      .MinDetectorMhz(10), .MinVcoMhz(600), .MaxVcoMhz(1200)
  ) u_pll (
      .reference_i(CLKIN1 && CLKFBIN && !RST && !PWRDWN), .clocks_o(CLKOUT1), .locked_o(LOCKED)
  );
endmodule

module BUFG (input logic I, output logic O);
  assign O = I;
endmodule

// The first three clocks only switch the pin over from the configuration logic.
module STARTUPE2 (
    input logic USRCCLKO, USRCCLKTS, USRDONEO, USRDONETS, CLK, GSR, GTS, KEYCLEARB, PACK
);
  logic [1:0] swallowed_q;
  initial swallowed_q = '0;

  always @(negedge USRCCLKO) begin
    assert (USRDONEO && USRDONETS && {CLK, GSR, GTS, KEYCLEARB, PACK} == '0);
    if (swallowed_q != 3) swallowed_q <= swallowed_q + 1'b1;
  end

  logic pin;  // has no port on the chip either; the rig reaches in for it
  assign pin = USRCCLKO && !USRCCLKTS && swallowed_q == 3;
endmodule
