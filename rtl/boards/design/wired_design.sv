// The ports of a user's design, as sim/view/builder/for_board.py wires it. The flow puts the real
// module in this one's place.
/* verilator lint_off UNUSEDSIGNAL */ /* verilator lint_off UNDRIVEN */  // it is empty
(* blackbox *)
module wired_design (
    input  logic        clk_i,     // pixel clock; all else is on it
    input  logic        rst_i,
    input  logic        locked_i,  // for a PLL of the design's, which has become a wire
    input  logic [15:0] pads_i,    // two buttons_t
    input  logic [2:0]  pmod_i,    // the same buttons, as the Gamepad Pmod sends them
    output logic        vsync_o,   // of either polarity
    output logic [11:0] rgb_o,
    output logic        audio_o
);
endmodule
/* verilator lint_on UNUSEDSIGNAL */ /* verilator lint_on UNDRIVEN */
