// Models of the ECP5 primitives, in the modes that the boards use.

module EHXPLLL #(
    parameter     PLLRST_ENA = "DISABLED",
    parameter     FEEDBK_PATH = "CLKOP",
    parameter     CLKOS_ENABLE = "DISABLED",
    parameter int CLKI_DIV = 1,
    parameter int CLKFB_DIV = 1,
    parameter int CLKOP_DIV = 8,
    parameter int CLKOS_DIV = 8,
    parameter int CLKOP_CPHASE = 0,
    parameter int CLKOS_CPHASE = 0
) (
    input  logic RST, STDBY, CLKI, CLKFB,
    output logic CLKOP, CLKOS, LOCK
);
  // A CPHASE of the divider less one is no phase shift, which is all that is modelled.
  initial assert (CLKOP_CPHASE == CLKOP_DIV - 1 && CLKOS_CPHASE == CLKOS_DIV - 1);
  initial assert (FEEDBK_PATH == "CLKOP" && CLKOS_ENABLE == "ENABLED");
  always @(posedge CLKOP) assert (CLKFB);

  logic locked;
  pll_model #(
      .InputDivide(CLKI_DIV), .Multiply(CLKFB_DIV * CLKOP_DIV),
      .Outputs(2), .FirstDivide(CLKOP_DIV), .SecondDivide(CLKOS_DIV),
      .MinDetectorMhz(10), .MinVcoMhz(400), .MaxVcoMhz(800)
  ) u_pll (.reference_i(CLKI && !STDBY), .clocks_o({CLKOS, CLKOP}), .locked_o(locked));
  assign LOCK = locked && !(RST && 64'(PLLRST_ENA) == 64'("ENABLED"));
endmodule

module DCCA (input logic CLKI, CE, output logic CLKO);
  assign CLKO = CLKI && CE;
endmodule

// D0 while the clock is high, then D1.
module ODDRX1F (input logic SCLK, RST, D0, D1, output logic Q);
  logic [1:0] pair_q;
  always_ff @(posedge SCLK) pair_q <= RST ? '0 : {D1, D0};
  assign Q = SCLK ? pair_q[0] : pair_q[1];
endmodule

module USRMCLK (input logic USRMCLKI, USRMCLKTS);
  logic pin;  // has no port on the chip either; the rig reaches in for it
  assign pin = USRMCLKI && !USRMCLKTS;
endmodule
