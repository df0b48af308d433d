// What a board adds to a user's own design: reset, controllers, the PC's keys, a standard raster,
// the test pattern and the heartbeat.
//
// It has the ports of board_shell. `./run bitstream --design` makes a copy that has its name too,
// so every board's top serves for both.
//
//   pads, buttons -> wired_pads -+-> wired_design -> raster_follower -> test_pattern -> vga_o
//   uart_rx_i -----> key_link ---+        '-> audio_o
//
// The flow writes wired_design, which holds the user's modules, and design_pkg.
module design_shell
  import pins_pkg::*;
#(
    parameter logic [16*8-1:0] BoardName = "",
    /* verilator lint_off UNUSEDPARAM */  // it is for the game
    parameter bit SinglePortMazeCopy = 1'b0
    /* verilator lint_on UNUSEDPARAM */
) (
    input  logic            clk_pix_i,
    input  logic            pll_locked_i,
    output logic            clk_divided_o,
    input  logic            clk_sys_i,
    output logic            rst_o,

    input  pad_pins_t [1:0] pad_pins_i,
    output logic            pad_select_o,
    input  buttons_t        buttons_i,
    input  logic [2:0]      gamepad_pmod_i,
    input  logic            test_pattern_i,  // it also resets the design
    output vga_t            vga_o,
    output logic            audio_o,
    output spi_t            flash_o,
    input  logic            flash_miso_i,
    input  logic            uart_rx_i,
    output logic            uart_tx_o,
    output logic            heartbeat_o
);

  // ---- The system clock's side

  localparam int DividerBits = $clog2(PixelsPerSystemClock);

  /* verilator lint_off PROCASSINIT */
  // It has no reset, because the reset runs on its output.
  logic [DividerBits-1:0] divider_q = '0;
  /* verilator lint_on PROCASSINIT */

  always_ff @(posedge clk_pix_i) divider_q <= divider_q + 1'b1;
  assign clk_divided_o = divider_q[DividerBits-1];

  power_on_reset u_reset (.clk_i(clk_sys_i), .pll_locked_i, .rst_o);

  logic vblank_pix, vblank, vblank_q, wants_pattern, poll;
  synchronizer #(
      .Width(2)
  ) u_to_system (
      .clk_i  (clk_sys_i),
      .async_i({vblank_pix, test_pattern_i}),
      .sync_o ({vblank, wants_pattern})
  );

  always_ff @(posedge clk_sys_i) vblank_q <= vblank;
  assign poll = vblank && !vblank_q;

  logic wired_valid, restart;
  buttons_t [1:0] wired, keys, pads_q;

  wired_pads u_wired_pads (
      .clk_i          (clk_sys_i),
      .rst_i          (rst_o),
      .poll_i         (poll),
      .done_o         (wired_valid),
      .pads_o         (wired),
      .pad_pins_i,
      .pad_select_o,
      .board_buttons_i(buttons_i),
      .gamepad_pmod_i
  );

  key_link #(
      .BoardName(BoardName)
  ) u_key_link (
      .clk_i    (clk_sys_i),
      .rst_i    (rst_o),
      .rx_i     (uart_rx_i),
      .tx_o     (uart_tx_o),
      .frame_i  (wired_valid),
      .pads_o   (keys),
      .restart_o(restart)
  );

  // The buttons change once a frame, so they do not bounce.
  always_ff @(posedge clk_sys_i) begin
    if (rst_o) pads_q <= '0;
    else if (wired_valid) pads_q <= wired | keys;
  end

  // The design's reset lasts five frames, so that logic which ticks once a frame sees it too.
  // Halfway through, the design is told that its PLL has locked.
  logic [16:0] reset_clocks_q;
  logic resetting_q, locked_q;
  always_ff @(posedge clk_sys_i) begin
    if (rst_o || restart || wants_pattern) reset_clocks_q <= '0;
    else if (!reset_clocks_q[16]) reset_clocks_q <= reset_clocks_q + 1'b1;
    resetting_q <= rst_o || !reset_clocks_q[16];
    locked_q    <= !rst_o && reset_clocks_q[16:15] != '0;
  end

  logic [2:0] pmod_system;
  gamepad_pmod_sender u_pmod_sender (
      .clk_i  (clk_sys_i),
      .rst_i  (rst_o),
      .start_i(wired_valid),
      .pads_i (pads_q),
      .pins_o (pmod_system)
  );

  heartbeat u_heartbeat (
      .clk_i       (clk_sys_i),
      .rst_i       (rst_o),
      .pad_select_i(pad_select_o),
      .lit_o       (heartbeat_o)
  );

  // ---- The pixel clock's side

  logic rst_pix, design_rst, design_locked, shows_pattern;
  synchronizer #(
      .Width  (4),
      .PowerUp(4'b1100)
  ) u_resets_to_pixel (
      .clk_i  (clk_pix_i),
      .async_i({rst_o, resetting_q, locked_q, test_pattern_i}),
      .sync_o ({rst_pix, design_rst, design_locked, shows_pattern})
  );

  // Each button stands alone, and the Pmod's lines never change together.
  logic [2:0] pmod;
  buttons_t [1:0] pads;
  synchronizer #(
      .Width($bits({pmod, pads}))
  ) u_buttons_to_pixel (
      .clk_i  (clk_pix_i),
      .async_i({pmod_system, pads_q}),
      .sync_o ({pmod, pads})
  );

  logic vsync, audio;
  rgb_t rgb;
  wired_design u_design (
      .clk_i   (clk_pix_i),
      .rst_i   (design_rst),
      .locked_i(design_locked),
      .pads_i  (pads),
      .pmod_i  (pmod),
      .vsync_o (vsync),
      .rgb_o   (rgb),
      .audio_o (audio)
  );

  always_ff @(posedge clk_pix_i) audio_o <= audio;

  vga_t vga;
  raster_follower #(
      .LineClocks(design_pkg::LineClocks),
      .Lines     (design_pkg::Lines),
      .EdgeX     (design_pkg::VsyncX),
      .EdgeY     (design_pkg::VsyncY),
      .EdgeLevel (design_pkg::VsyncLevel)
  ) u_raster (
      .clk_i   (clk_pix_i),
      .rst_i   (rst_pix),
      .ignore_i(design_rst),
      .start_i (shows_pattern),
      .vsync_i (vsync),
      .rgb_i   (rgb),
      .vblank_o(vblank_pix),
      .vga_o   (vga)
  );

  test_pattern u_test_pattern (
      .clk_i   (clk_pix_i),
      .enable_i(test_pattern_i),
      .pads_i  (pads_q),
      .vga_i   (vga),
      .vga_o
  );

  assign flash_o = '{cs_n: 1'b1, sck: 1'b0, mosi: 1'b0};

  logic unused_flash;
  assign unused_flash = flash_miso_i;

endmodule
