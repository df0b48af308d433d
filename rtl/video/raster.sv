// Sweeps the beam and makes the sync pulses, which follow it by one clock, as the palette does.
module raster
  import video_pkg::*;
(
    input  logic   clk_i,
    input  logic   rst_i,
    output block_t block_o,
    output pixel_t pixel_o,
    output y_t     y_o,
    output logic   visible_o,  // the beam is in the picture
    output sync_t  sync_o,
    output logic   vblank_o
);

  localparam block_t HSyncStart = block_of(HFrontPorch);
  localparam block_t HSyncEnd = block_of(HFrontPorch + HSync);
  localparam y_t VSyncStart = y_t'(VVisible + VFrontPorch);
  localparam y_t VSyncEnd = y_t'(VVisible + VFrontPorch + VSync);

  pixel_t pixel_q;
  block_t block_q;
  y_t y_q;

  logic block_ends, line_ends;
  assign block_ends = pixel_q == '1;
  assign line_ends  = block_ends && block_q == block_of(HTotal - 1);

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      pixel_q <= '0;
      block_q <= '0;
      y_q     <= '0;
    end else begin
      pixel_q <= pixel_q + 1'b1;
      if (block_ends) block_q <= line_ends ? '0 : block_q + 1'b1;
      if (line_ends) y_q <= y_q == y_t'(VTotal - 1) ? '0 : y_q + 1'b1;
    end
  end

  logic in_hsync, in_vsync, below_picture;
  assign in_hsync      = block_q >= HSyncStart && block_q < HSyncEnd;
  assign in_vsync      = y_q >= VSyncStart && y_q < VSyncEnd;
  assign below_picture = y_q >= y_t'(VVisible);
  assign visible_o     = block_q >= block_of(FirstPixel) && !below_picture;

  // These can only change as a block begins.
  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      sync_o   <= '{visible: 1'b0, vsync_n: 1'b1, hsync_n: 1'b1};
      vblank_o <= 1'b0;
    end else if (pixel_q == '0) begin
      sync_o.visible <= visible_o;
      sync_o.hsync_n <= !in_hsync;
      if (in_hsync) sync_o.vsync_n <= !in_vsync;  // HDMI wants it to change with hsync
      vblank_o <= below_picture;
    end
  end

  assign block_o = block_q;
  assign pixel_o = pixel_q;
  assign y_o     = y_q;

endmodule
