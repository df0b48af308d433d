// Turns the core's video and 48 kHz samples into the symbols of HDMI's three data lanes.
//
// They are DVI's, but for a data island in each line, and a warning before its pixels. In clocks
// from hsync's leading edge:
//   0 preamble, 8 guard, 10 three packets, 106 guard, 108 control,
//   134 preamble, 142 guard, 144 pixels, 784 control
module hdmi_encoder
  import pins_pkg::*;
  import hdmi_pkg::*;
(
    input  logic            clk_i,           // pixel clock
    input  logic            rst_i,
    input  vga_t            vga_i,
    input  logic            sample_valid_i,  // one clock in `PixelsPerSample`
    input  logic [15:0]     sample_i,
    output logic [2:0][9:0] symbols_o
);

  localparam int Warning = PreambleClocks + GuardClocks;
  localparam int PacketsEnd = 3 * PacketClocks;
  localparam int IslandEnd = PacketsEnd + GuardClocks;

  // The video is delayed, to see its pixels coming. [n] is n clocks ahead of `dvi_symbols`, and
  // dvi_encoder takes two.
  vga_t [Warning-1:0] ahead_q;
  vga_t now;  // its colour comes through dvi_encoder
  always_ff @(posedge clk_i) ahead_q <= {vga_i, ahead_q[Warning-1:1]};
  assign now = ahead_q[0];

  logic [2:0][9:0] dvi_symbols;
  dvi_encoder u_dvi (.clk_i, .vga_i(ahead_q[2]), .symbols_o(dvi_symbols));

  // From the first packet's first clock, so it is negative in the preamble and the guard.
  logic signed [7:0] clock_q;
  always_ff @(posedge clk_i) begin
    if (rst_i) clock_q <= 8'(IslandEnd);
    else if (now.hsync_n && !ahead_q[1].hsync_n) clock_q <= 8'(-Warning);
    else if (clock_q != 8'(IslandEnd)) clock_q <= clock_q + 8'sd1;
  end

  packet_t packet;
  packet_scheduler u_scheduler (
      .clk_i,
      .rst_i,
      .frame_i (now.vsync_n && !ahead_q[1].vsync_n),
      .sample_valid_i,
      .sample_i,
      .next_i  (clock_q[4:0] == '1 && clock_q != 8'(PacketsEnd - 1)),
      .third_i (clock_q == 8'(2 * PacketClocks - 1)),
      .packet_o(packet)
  );

  logic header;
  logic [3:0] even, odd;
  packet_serializer u_serializer (
      .clk_i,
      .packet_i(packet),
      .clock_i (clock_q[4:0]),
      .header_o(header),
      .even_o  (even),
      .odd_o   (odd)
  );

  logic [1:0] syncs;
  assign syncs = {now.vsync_n, now.hsync_n};

  always_ff @(posedge clk_i) begin
    symbols_o <= dvi_symbols;
    if (clock_q < 8'(-GuardClocks)) begin
      symbols_o[2:1] <= IslandPreamble;
    end else if (clock_q >= 0 && clock_q < 8'(PacketsEnd)) begin
      symbols_o <= {Terc4[odd], Terc4[even], Terc4[{clock_q != 0, header, syncs}]};
    end else if (clock_q != 8'(IslandEnd)) begin
      symbols_o <= {IslandGuard, Terc4[{2'b11, syncs}]};
    end else if (vga_i.visible && !now.visible) begin
      if (ahead_q[GuardClocks].visible) symbols_o <= VideoGuard;
      else symbols_o[2:1] <= VideoPreamble;
    end
  end

  logic unused_fields;
  assign unused_fields = ^now;

endmodule
