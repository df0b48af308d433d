// The ECP5 primitives that the boards use, declared for slang. Yosys checks them against its own.

(* blackbox *)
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
endmodule

(* blackbox *)
module DCCA (input logic CLKI, CE, output logic CLKO);
endmodule

(* blackbox *)
module ODDRX1F (input logic SCLK, RST, D0, D1, output logic Q);
endmodule

(* blackbox *)
module USRMCLK (input logic USRMCLKI, USRMCLKTS);
endmodule
