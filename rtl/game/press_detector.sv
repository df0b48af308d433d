// Finds the buttons that are down in this frame and were up in the last, on either pad.
module press_detector
  import pins_pkg::*;
(
    input  logic           clk_i,
    input  logic           rst_i,
    input  logic           frame_i,
    input  buttons_t [1:0] pads_i,
    output buttons_t       pressed_o,    // valid with `frame_i`
    output logic           c_on_pad1_o
);

  buttons_t [1:0] last_q, fresh;

  always_ff @(posedge clk_i) begin
    if (rst_i) last_q <= '0;
    else if (frame_i) last_q <= pads_i;
  end

  assign fresh       = pads_i & ~last_q;
  assign pressed_o   = fresh[0] | fresh[1];
  assign c_on_pad1_o = fresh[0].c;

endmodule
