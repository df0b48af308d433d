// The ports of the wrapper that sim/view/builder/wrapper.py writes, so that its C++ can be linted.
module view_top (
    input  logic        view_clk0, view_clk1, view_clk2, view_clk3,
    input  logic        view_clk4, view_clk5, view_clk6, view_clk7,
    input  logic        view_power_up,
    input  logic        view_look,
    input  logic        view_locked,
    input  logic [63:0] view_controls,
    input  logic [2:0]  view_pmod,
    input  logic [1:0]  view_ps2,
    input  logic        view_serial,
    input  logic [7:0]  view_bank,
    output logic [15:0] view_pins,
    output logic [63:0] view_segments,
    output logic [31:0] view_leds,
    output logic [7:0]  view_selected,
    output logic [63:0] view_levels,
    output logic [1:0]  view_ps2_lines
);

  always_ff @(posedge view_clk0) begin
    view_pins <= {view_bank, view_power_up, view_locked, view_pmod, view_ps2, view_serial};
  end

  assign {view_segments, view_levels} = {2{view_controls}};
  assign view_leds = view_controls[31:0];
  assign view_selected = {
    view_clk1, view_clk2, view_clk3, view_clk4, view_clk5, view_clk6, view_clk7, view_look
  };
  assign view_ps2_lines = view_ps2;

endmodule
