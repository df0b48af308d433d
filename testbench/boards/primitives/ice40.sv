// Models of the iCE40 primitives, in the modes that the boards use.

module SB_PLL40_PAD #(
    parameter             FEEDBACK_PATH = "SIMPLE",
    parameter logic [3:0] DIVR = '0,
    parameter logic [6:0] DIVF = '0,
    parameter logic [2:0] DIVQ = '0,
    parameter logic [2:0] FILTER_RANGE = '0
) (
    input  logic PACKAGEPIN, RESETB, BYPASS,
    output logic PLLOUTGLOBAL, LOCK
);
  // Range 1 is for a phase detector below 17 MHz.
  initial assert (FEEDBACK_PATH == "SIMPLE" && FILTER_RANGE == 1);

  pll_model #(
      .InputDivide(int'(DIVR) + 1), .Multiply(int'(DIVF) + 1), .FirstDivide(1 << DIVQ),
      .MinDetectorMhz(10), .MinVcoMhz(533), .MaxVcoMhz(1066)
  ) u_pll (.reference_i(PACKAGEPIN && RESETB && !BYPASS), .clocks_o(PLLOUTGLOBAL), .locked_o(LOCK));
endmodule

module SB_GB (input logic USER_SIGNAL_TO_GLOBAL_BUFFER, output logic GLOBAL_BUFFER_OUTPUT);
  assign GLOBAL_BUFFER_OUTPUT = USER_SIGNAL_TO_GLOBAL_BUFFER;
endmodule

// An output, registered or DDR.
module SB_IO #(
    parameter logic [5:0] PIN_TYPE = '0
) (
    input  logic OUTPUT_CLK, CLOCK_ENABLE, D_OUT_0, D_OUT_1,
    output logic PACKAGE_PIN
);
  initial assert (PIN_TYPE[5:3] == 3'b010);

  logic rising_q, falling_q;
  always_ff @(posedge OUTPUT_CLK) if (CLOCK_ENABLE) rising_q <= D_OUT_0;
  always_ff @(negedge OUTPUT_CLK) if (CLOCK_ENABLE) falling_q <= D_OUT_1;
  assign PACKAGE_PIN = PIN_TYPE[2] || OUTPUT_CLK ? rising_q : falling_q;
endmodule
