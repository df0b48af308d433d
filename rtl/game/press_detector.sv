// Keeps the frame's buttons, and finds the new presses: those that were up in the last frame. Menus
// take presses from either pad. Only the hint needs to know which player asked.
module press_detector
  import pins_pkg::*;
  import scene_pkg::*;
(
    input  logic           clk_i,
    input  logic           rst_i,
    input  logic           frame_i,
    input  buttons_t [1:0] pads_i,
    output buttons_t [1:0] held_o,
    output presses_t       presses_o
);

  always_ff @(posedge clk_i) begin
    if (rst_i) held_o <= '0;
    else if (frame_i) held_o <= pads_i;

    if (frame_i) begin
      presses_o.either_pad <= pads_i[0] & ~held_o[0] | pads_i[1] & ~held_o[1];
      presses_o.c_on_pad1  <= pads_i[0].c && !held_o[0].c;
    end
  end

endmodule
