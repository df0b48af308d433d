// The sync pulses are those of 640 x 480 at 60 Hz, on every clock of every frame.
// The numbers are the standard's, and are not taken from video_pkg.
module raster_proof
  import video_pkg::*;
(
    input logic clk_i
);

  logic rst, was_reset;
  any_reset u_reset (.clk_i, .rst_o(rst), .was_reset_o(was_reset));

  x_t x;
  y_t y;
  sync_t sync;
  logic visible, vblank;
  raster u_raster (
      .clk_i,
      .rst_i    (rst),
      .block_o  (x[9:4]),
      .pixel_o  (x[3:0]),
      .y_o      (y),
      .visible_o(visible),
      .sync_o   (sync),
      .vblank_o (vblank)
  );

  // Where a monitor's beam is, counted from the first visible pixel. The raster's own lines begin
  // at this column of the line before, and so does a reset.
  localparam x_t Origin = x_t'(799 - FirstPixel);

  logic [9:0] column_q, line_q, next_line;
  assign next_line = line_q == 524 ? '0 : line_q + 1'b1;

  // For vsync, a line begins at hsync's leading edge.
  logic [9:0] sync_line;
  assign sync_line = column_q >= 656 ? next_line : line_q;

  always_ff @(posedge clk_i) begin
    column_q <= column_q == 799 ? '0 : column_q + 1'b1;
    if (column_q == 799) line_q <= next_line;
    if (rst) {column_q, line_q} <= {Origin, 10'd524};
  end

  always_comb begin
    if (was_reset) begin
      hsync_timing : assert (!sync.hsync_n == (column_q >= 656 && column_q < 752));
      vsync_timing : assert (!sync.vsync_n == (sync_line >= 490 && sync_line < 492));
      visible_area : assert (sync.visible == (column_q < 640 && line_q < 480));
      colours_lead_by_a_clock : assert (visible == (column_q == 799 ? next_line < 480 :
          column_q < 639 && line_q < 480));
      if (sync.visible) no_vblank_in_the_picture : assert (!vblank);
      if (line_q >= 480 && line_q < 524) vblank_below_the_picture : assert (vblank);

      // Induction needs to be told how the two pairs of counters are related.
      beam_in_range : assert (column_q < 800 && line_q < 525);
      x_in_step : assert (x == column_q - Origin + (column_q < Origin ? 10'd800 : '0));
      y_in_step : assert (y == (column_q < Origin ? line_q : next_line));

      both_pulses : cover (!sync.hsync_n && !sync.vsync_n);
      last_pixel : cover (sync.visible && column_q == 639 && line_q == 479);
    end
  end

endmodule
