// Stands in for a rig's crystal, PLLs and clock divider: every one of them is the clock that C++
// turns over, which is then the pixel clock. So it needs no simulated time, and is many times as
// fast. A TMDS serialiser gets too few edges and sends nonsense, which nothing looks at.
package virtual_pkg;
  logic clock;
endpackage

module oscillator #(
    parameter int Mhz = 1
) (
    output logic clk_o
);
  assign clk_o = 1'b0;
endmodule

module pll_model #(
    parameter int  InputDivide = 1,
    parameter int  Multiply = 1,
    parameter int  Outputs = 1,
    parameter int  FirstDivide = 1,
    parameter int  SecondDivide = 1,
    parameter real MinDetectorMhz = 0,
    parameter real MinVcoMhz = 0,
    parameter real MaxVcoMhz = 0
) (
    /* verilator lint_off UNUSEDSIGNAL */  // the harness makes the clock
    input  logic               reference_i,
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [Outputs-1:0] clocks_o,
    output logic               locked_o
);
  assign clocks_o = {Outputs{virtual_pkg::clock}};
  assign locked_o = 1'b1;
endmodule

// It is read before Gowin's model, and so replaces it.
module CLKDIV #(parameter DIV_MODE = "2") (input logic HCLKIN, RESETN, CALIB, output logic CLKOUT);
  assign CLKOUT = HCLKIN;
endmodule
