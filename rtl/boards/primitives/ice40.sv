// The iCE40 primitives that the boards use, declared for slang. Yosys checks them against its own.

(* blackbox *)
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
endmodule

(* blackbox *)
module SB_GB (input logic USER_SIGNAL_TO_GLOBAL_BUFFER, output logic GLOBAL_BUFFER_OUTPUT);
endmodule

(* blackbox *)
module SB_IO #(
    parameter logic [5:0] PIN_TYPE = '0
) (
    input  logic OUTPUT_CLK, CLOCK_ENABLE, D_OUT_0, D_OUT_1,
    output logic PACKAGE_PIN
);
endmodule
