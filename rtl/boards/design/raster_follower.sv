// Makes the syncs and the data enable of 640 x 480 round another design's colours.
//
// DVI and HDMI must be told which clocks are pixels, and VGA's pins do not say. But the viewer has
// measured where in the picture's raster the design's vsync has its edge. So each such edge sets
// two counters, and all else comes from those. The monitor gets the viewer's picture, whatever the
// polarity of the design's syncs, and however early or late its colours are.
//
// There are no syncs until the first edge, or `start_i`. From then on the counters run, even while
// the design stands still. They jump when it starts again, and a monitor takes a moment to follow.
module raster_follower
  import pins_pkg::*;
#(
    parameter int LineClocks = 800,
    parameter int Lines      = 525,
    // The first clock in which `vsync_i` is at `EdgeLevel`, counted from the first pixel.
    parameter int EdgeX      = 0,
    parameter int EdgeY      = 490,
    parameter bit EdgeLevel  = 1'b0
) (
    input  logic clk_i,     // pixel clock
    input  logic rst_i,
    input  logic ignore_i,  // the design is in reset
    input  logic start_i,   // without waiting for the design
    input  logic vsync_i,
    input  rgb_t rgb_i,
    output logic vblank_o,
    output vga_t vga_o      // three clocks later
);

  localparam int Width = 640, HSyncStart = 656, HSyncEnd = 752;
  localparam int Height = 480, VSyncStart = 490;  // it lasts two lines

  // The first register leaves the design's own logic a whole clock. `x_q` and `y_q` are the place
  // of `rgb_q[1]`.
  rgb_t [1:0] rgb_q;
  logic [1:0] vsync_q;
  logic [9:0] x_q, y_q;
  logic running_q;
  logic following_q;  // after each reset of the design, the colours are black until an edge

  logic at_edge, visible;
  assign at_edge = vsync_q == {!EdgeLevel, EdgeLevel} && !ignore_i;
  assign visible = running_q && x_q < 10'(Width) && y_q < 10'(Height);

  always_ff @(posedge clk_i) begin
    rgb_q   <= {rgb_q[0], rgb_i};
    vsync_q <= {vsync_q[0], vsync_i};

    if (!running_q || at_edge) begin
      x_q <= 10'(EdgeX);
      y_q <= 10'(EdgeY);
    end else if (x_q != 10'(LineClocks - 1)) begin
      x_q <= x_q + 1'b1;
    end else begin
      x_q <= '0;
      y_q <= y_q == 10'(Lines - 1) ? '0 : y_q + 1'b1;
    end

    running_q   <= !rst_i && (running_q || at_edge || start_i);
    following_q <= !ignore_i && (following_q || at_edge);

    vblank_o      <= y_q >= 10'(Height);
    vga_o.visible <= visible;
    vga_o.hsync_n <= !(running_q && x_q >= 10'(HSyncStart) && x_q < 10'(HSyncEnd));
    vga_o.rgb     <= visible && following_q ? rgb_q[1] : '0;

    // HDMI wants vsync to change just as an hsync pulse begins: that of the line before.
    if (!running_q) vga_o.vsync_n <= 1'b1;
    else if (x_q == 10'(HSyncStart) && y_q == 10'(VSyncStart - 1)) vga_o.vsync_n <= 1'b0;
    else if (x_q == 10'(HSyncStart) && y_q != 10'(VSyncStart)) vga_o.vsync_n <= 1'b1;
  end

endmodule
