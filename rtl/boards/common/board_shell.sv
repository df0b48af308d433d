// The core with what every board adds to it: clock divider, reset, controllers, serial link, test
// pattern and heartbeat.

// The flow says which sources these are. With 0, no PC program takes them for its own.
`ifndef MAZERUNNER_SOURCES_ID
`define MAZERUNNER_SOURCES_ID 0
`endif

module board_shell
  import pins_pkg::*;
  import scores_pkg::*;
#(
    parameter logic [16*8-1:0] BoardName          = "",   // a string, so zeros come first
    parameter bit              SinglePortMazeCopy = 1'b0  // see maze_copy
) (
    input  logic            clk_pix_i,       // 25.175 MHz, within 0.5 %
    input  logic            pll_locked_i,    // asynchronous
    output logic            clk_divided_o,   // pass this through a global buffer ...
    input  logic            clk_sys_i,       // ... and back in here
    output logic            rst_o,           // system clock

    input  pad_pins_t [1:0] pad_pins_i,      // pulled up
    output logic            pad_select_o,
    input  buttons_t        buttons_i,       // the board's own; asynchronous
    input  logic [2:0]      gamepad_pmod_i,  // its pins 9, 8 and 7, or 0
    input  logic            test_pattern_i,  // asynchronous
    output vga_t            vga_o,           // registered
    output logic            audio_o,
    output spi_t            flash_o,
    input  logic            flash_miso_i,
    input  logic            uart_rx_i,       // from the USB bridge; asynchronous, and rests high
    output logic            uart_tx_o,
    output logic            heartbeat_o      // 1 = lit
);

  // Games differ all the same, because the timing of presses is stirred into the seed.
  localparam logic [31:0] Seed = 32'd1;

  localparam int DividerBits = $clog2(PixelsPerSystemClock);

  /* verilator lint_off PROCASSINIT */
  // It has no reset, because the reset runs on its output.
  logic [DividerBits-1:0] divider_q = '0;
  /* verilator lint_on PROCASSINIT */

  always_ff @(posedge clk_pix_i) divider_q <= divider_q + 1'b1;
  assign clk_divided_o = divider_q[DividerBits-1];

  power_on_reset u_reset (.clk_i(clk_sys_i), .pll_locked_i, .rst_o);

  logic core_rst, poll, wired_valid;
  buttons_t [1:0] wired;

  wired_pads u_wired_pads (
      .clk_i          (clk_sys_i),
      .rst_i          (core_rst),
      .poll_i         (poll),
      .done_o         (wired_valid),
      .pads_o         (wired),
      .pad_pins_i,
      .pad_select_o,
      .board_buttons_i(buttons_i),
      .gamepad_pmod_i
  );

  logic [31:0] seed;
  edition_e edition;
  logic flash_connected, pads_valid, stalled;
  buttons_t [1:0] pads;
  saved_t saved;
  signatures_t signatures;
  signature_t picture;

  serial_link #(
      .BoardName(BoardName),
      .SourcesId(`MAZERUNNER_SOURCES_ID),
      .FirstSeed(Seed)
  ) u_serial_link (
      .clk_i            (clk_sys_i),
      .rst_i            (rst_o),
      .rx_i             (uart_rx_i),
      .tx_o             (uart_tx_o),
      .wired_valid_i    (wired_valid),
      .wired_i          (wired),
      .core_rst_o       (core_rst),
      .seed_o           (seed),
      .edition_o        (edition),
      .flash_connected_o(flash_connected),
      .poll_i           (poll),
      .pads_valid_o     (pads_valid),
      .pads_o           (pads),
      .stalled_o        (stalled),
      .saved_i          (saved),
      .signatures_i     (signatures),
      .picture_i        (picture)
  );

  vga_t game_vga;
  spi_t flash;

  // These are for simulation; synthesis removes the logic behind them.
  logic unused_awake;
  status_pkg::full_status_t unused_status;
  pieces_pkg::pieces_t unused_pieces;
  maze_pkg::maze_write_t unused_maze_write;

  mazerunner_core #(
      .SinglePortMazeCopy(SinglePortMazeCopy)
  ) u_core (
      .clk_pix_i,
      .clk_sys_i,
      .clk_game_i  (clk_sys_i),
      .game_awake_o(unused_awake),
      .rst_i       (core_rst),
      .seed_i      (seed),
      .edition_i   (edition),
      .rewind_i    ('0),
      .extra_tick_i(1'b0),
      .poll_o      (poll),
      .pads_valid_i(pads_valid),
      .pads_i      (pads),
      .vga_o       (game_vga),
      .audio_o,
      .flash_o     (flash),
      .flash_miso_i(flash_miso_i || !flash_connected),
      .stalled_i   (stalled),
      .saved_o     (saved),
      .signatures_o(signatures),
      .status_o    (unused_status),
      .pieces_o    (unused_pieces),
      .maze_write_o(unused_maze_write)
  );

  assign flash_o = '{cs_n: flash.cs_n || !flash_connected, sck: flash.sck, mosi: flash.mosi};

  // It is steady from the picture's end until vsync, and the link reads it in between, after a
  // poll. So the poll's synchroniser serves this crossing too.
  signature u_picture_signature (
      .clk_i      (clk_pix_i),
      .clear_i    (!game_vga.vsync_n),
      .add_i      (game_vga.visible),
      .word_i     (signature_t'(game_vga.rgb)),
      .signature_o(picture)
  );

  test_pattern u_test_pattern (
      .clk_i   (clk_pix_i),
      .enable_i(test_pattern_i),
      .pads_i  (pads),
      .vga_i   (game_vga),
      .vga_o
  );

  heartbeat u_heartbeat (
      .clk_i       (clk_sys_i),
      .rst_i       (rst_o),
      .pad_select_i(pad_select_o),
      .lit_o       (heartbeat_o)
  );

endmodule
