// Sweeps the beam and makes the sync pulses, which follow it by one clock, as the palette does.
module raster
  import video_pkg::*;
(
    input  logic  clk_i,
    input  logic  rst_i,
    output beam_t x_o,      // FirstPixel is the first visible one
    output beam_t y_o,      // 0 is the first visible line
    output sync_t sync_o,
    output logic  vblank_o
);

  localparam beam_t VSyncStart = VVisible + VFrontPorch;

  always_ff @(posedge clk_i) begin
    // The edges of a line's timing are all a multiple of 16 apart.
    if (x_o[3:0] == FirstPixel[3:0]) begin
      sync_o.hsync_n <= x_o >= HSyncStart + HSync;
      sync_o.visible <= x_o >= FirstPixel && x_o < FirstPixel + HVisible && y_o < VVisible;
      if (x_o == FirstPixel) sync_o.vsync_n <= !(y_o >= VSyncStart && y_o < VSyncStart + VSync);
      vblank_o <= y_o >= VVisible;
    end

    if (rst_i) begin
      x_o      <= '0;
      y_o      <= '0;
      sync_o   <= '{visible: 1'b0, vsync_n: 1'b1, hsync_n: 1'b1};
      vblank_o <= 1'b0;
    end else if (x_o == HTotal - 1'b1) begin
      x_o <= '0;
      y_o <= y_o == VTotal - 1'b1 ? '0 : y_o + 1'b1;
    end else begin
      x_o <= x_o + 1'b1;
    end
  end

endmodule
