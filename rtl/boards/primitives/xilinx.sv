// The 7-series primitives that the boards use, declared for slang. Yosys checks them against its
// own. Vivado does not read this file.

(* blackbox *)
module MMCME2_BASE #(
    parameter int CLKIN1_PERIOD = 0,    // these two are real in the chip, which Yosys cannot read
    parameter int CLKFBOUT_MULT_F = 5,
    parameter int DIVCLK_DIVIDE = 1,
    parameter int CLKOUT1_DIVIDE = 1
) (
    input  logic CLKIN1, RST, PWRDWN, CLKFBIN,
    output logic CLKFBOUT, CLKOUT1, LOCKED
);
endmodule

(* blackbox *)
module BUFG (input logic I, output logic O);
endmodule

(* blackbox *)
module STARTUPE2 (
    input logic USRCCLKO, USRCCLKTS, USRDONEO, USRDONETS, CLK, GSR, GTS, KEYCLEARB, PACK
);
endmodule
