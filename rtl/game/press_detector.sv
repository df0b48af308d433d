// Finds the buttons that are down in this frame and were up in the last, on either pad.
module press_detector
  import pins_pkg::*;
(
    input  logic           clk_i,
    input  logic           rst_i,
    input  logic           frame_i,
    input  buttons_t [1:0] pads_i,
    output buttons_t       pressed_o,   // valid with `frame_i`
    output logic           c_on_pad1_o
);

  buttons_t [1:0] last_q;

  always_ff @(posedge clk_i) begin
    if (rst_i) last_q <= '0;
    else if (frame_i) last_q <= pads_i;
  end

  always_comb begin
    pressed_o   = '0;
    c_on_pad1_o = 1'b0;
    if (frame_i) begin
      pressed_o   = pads_i[0] & ~last_q[0] | pads_i[1] & ~last_q[1];
      c_on_pad1_o = pads_i[0].c && !last_q[0].c;
    end
  end

endmodule
