// MazeRunner on an iCEBreaker with a Tiny VGA Pmod and two pads.
module icebreaker_top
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

    input  logic [5:0] pad1_i,         // DB9 pins 9, 6, 4, 3, 2, 1
    output logic       pad1_select_o,
    input  logic [5:0] pad2_i,
    output logic       pad2_select_o,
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

  logic clk_pix, clk_divided, clk_sys, pll_locked, rst, heartbeat;
  pad_pins_t pad2;
  spi_t flash;
  vga_t vga;  // the Pmod has two bits a colour and no data enable

  icebreaker_clocks u_clocks (
      .clk_12mhz_i,
      .clk_pix_o    (clk_pix),
      .locked_o     (pll_locked),
      .clk_divided_i(clk_divided),
      .clk_sys_o    (clk_sys)
  );

  snap_off_guard u_guard (.clk_i(clk_sys), .rst_i(rst), .pins_i(pad2_i), .pins_o(pad2));

  board_shell #(
      .BoardName         ("icebreaker"),
      .SinglePortMazeCopy(1'b1)
  ) u_shell (
      .clk_pix_i     (clk_pix),
      .pll_locked_i  (pll_locked),
      .clk_divided_o (clk_divided),
      .clk_sys_i     (clk_sys),
      .rst_o         (rst),
      .pad_pins_i    ({pad2, pad1_i}),
      .pad_select_o  (pad1_select_o),
      .buttons_i     ('0),
      .gamepad_pmod_i('0),
      .test_pattern_i(!button_ni),
      .vga_o         (vga),
      .audio_o,
      .flash_o       (flash),
      .flash_miso_i,
      .uart_rx_i,
      .uart_tx_o,
      .heartbeat_o   (heartbeat)
  );

  assign pad2_select_o = pad1_select_o;
  assign led_red_no    = !heartbeat;
  assign led_green_no  = 1'b1;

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
  assign unused_fields = ^vga;

endmodule
