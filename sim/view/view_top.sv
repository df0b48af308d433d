// The ports of the wrapper that sim/view/builder/wrapper.py writes, so that its C++ can be linted.
module view_top (
    input  logic        view_clk,
    input  logic        view_power_up,
    input  logic        view_rst,
    input  logic        view_rst_n,
    input  logic [15:0] view_buttons,
    input  logic [15:0] view_switches,
    input  logic [2:0]  view_pmod,
    output logic [15:0] view_pins
);

  always_ff @(posedge view_clk) begin
    view_pins <= view_buttons ^ view_switches
                 ^ {10'b0, view_power_up, view_rst, view_rst_n, view_pmod};
  end

endmodule
