// MazeRunner on an iCEBreaker with a Tiny VGA Pmod and the Gamepad Pmod.
module icebreaker_pmod_top
  import pins_pkg::*;
(
    input  logic       clk_12mhz_i,
    input  logic       button_ni,      // held: the test pattern
    output logic       led_red_no,     // heartbeat
    output logic       led_green_no,   // also selects the PSRAM on some boards' flash bus

    output logic [1:0] vga_red_o,
    output logic [1:0] vga_green_o,
    output logic [1:0] vga_blue_o,
    output logic       vga_hsync_no,
    output logic       vga_vsync_no,

    input  logic [2:0] gamepad_pmod_i, // its pins 9, 8 and 7
    output logic       audio_o,

    input  logic       uart_rx_i,
    output logic       uart_tx_o,

    output logic       flash_cs_no,
    output logic       flash_sck_o,
    output logic       flash_mosi_o,
    input  logic       flash_miso_i,
    output logic       flash_wp_no,
    output logic       flash_hold_no
);

  logic clk_pix, clk_divided, clk_sys, pll_locked, heartbeat;
  spi_t flash;
  logic rst, pad_select;  // there is no pad port
  vga_t vga;  // the Pmod has two bits a colour and no data enable

  icebreaker_clocks u_clocks (
      .clk_12mhz_i,
      .clk_pix_o    (clk_pix),
      .locked_o     (pll_locked),
      .clk_divided_i(clk_divided),
      .clk_sys_o    (clk_sys)
  );

  board_shell #(
      .BoardName         ("icebreaker-pmod"),
      .SinglePortMazeCopy(1'b1)
  ) u_shell (
      .clk_pix_i     (clk_pix),
      .pll_locked_i  (pll_locked),
      .clk_divided_o (clk_divided),
      .clk_sys_i     (clk_sys),
      .rst_o         (rst),
      .pad_pins_i    ('1),
      .pad_select_o  (pad_select),
      .buttons_i     ('0),
      .gamepad_pmod_i,
      .test_pattern_i(!button_ni),
      .vga_o         (vga),
      .audio_o,
      .flash_o       (flash),
      .flash_miso_i,
      .uart_rx_i,
      .uart_tx_o,
      .heartbeat_o   (heartbeat)
  );

  assign led_red_no   = !heartbeat;
  assign led_green_no = 1'b1;

  assign vga_red_o    = vga.rgb.red[3:2];
  assign vga_green_o  = vga.rgb.green[3:2];
  assign vga_blue_o   = vga.rgb.blue[3:2];
  assign vga_hsync_no = vga.hsync_n;
  assign vga_vsync_no = vga.vsync_n;

  assign flash_cs_no   = flash.cs_n;
  assign flash_sck_o   = flash.sck;
  assign flash_mosi_o  = flash.mosi;
  assign flash_wp_no   = 1'b1;
  assign flash_hold_no = 1'b1;

  logic unused_fields;
  assign unused_fields = ^{rst, pad_select, vga};

endmodule
