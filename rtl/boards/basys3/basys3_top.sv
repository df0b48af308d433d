// MazeRunner on a Basys 3: its VGA socket, its buttons and switches, two pads and the Gamepad Pmod.
module basys3_top
  import pins_pkg::*;
(
    input  logic       clk_100mhz_i,
    input  logic       button_up_i,
    input  logic       button_down_i,
    input  logic       button_left_i,
    input  logic       button_right_i,
    input  logic       button_centre_i,  // Start
    input  logic       switch2_i,        // A
    input  logic       switch1_i,        // B
    input  logic       switch0_i,        // C
    input  logic       switch15_i,       // on: the test pattern
    output logic       led_o,            // heartbeat

    output logic [3:0] vga_red_o,
    output logic [3:0] vga_green_o,
    output logic [3:0] vga_blue_o,
    output logic       vga_hsync_no,
    output logic       vga_vsync_no,

    input  logic [5:0] pad1_i,           // DB9 pins 9, 6, 4, 3, 2, 1
    output logic       pad1_select_o,
    input  logic [5:0] pad2_i,
    output logic       pad2_select_o,
    input  logic [2:0] gamepad_pmod_i,   // its pins 9, 8 and 7
    output logic       audio_o,

    input  logic       uart_rx_i,
    output logic       uart_tx_o,

    output logic       flash_cs_no,
    output logic       flash_mosi_o,
    input  logic       flash_miso_i,
    output logic       flash_wp_no,
    output logic       flash_hold_no
);

  logic clk_pix, clk_divided, clk_sys, pll_locked;
  buttons_t buttons;
  spi_t flash;
  logic rst;  // nothing outside the shell has state
  vga_t vga;  // VGA has no data enable

  basys3_clocks u_clocks (
      .clk_100mhz_i,
      .clk_pix_o    (clk_pix),
      .locked_o     (pll_locked),
      .clk_divided_i(clk_divided),
      .clk_sys_o    (clk_sys)
  );

  assign buttons = '{
    start: button_centre_i,
    c: switch0_i,
    b: switch1_i,
    a: switch2_i,
    directions: {button_left_i, button_down_i, button_right_i, button_up_i}
  };

  board_shell #(
      .BoardName("basys3")
  ) u_shell (
      .clk_pix_i     (clk_pix),
      .pll_locked_i  (pll_locked),
      .clk_divided_o (clk_divided),
      .clk_sys_i     (clk_sys),
      .rst_o         (rst),
      .pad_pins_i    ({pad2_i, pad1_i}),
      .pad_select_o  (pad1_select_o),
      .buttons_i     (buttons),
      .gamepad_pmod_i,
      .test_pattern_i(switch15_i),
      .vga_o         (vga),
      .audio_o,
      .flash_o       (flash),
      .flash_miso_i,
      .uart_rx_i,
      .uart_tx_o,
      .heartbeat_o   (led_o)
  );

  assign pad2_select_o = pad1_select_o;

  assign vga_red_o    = vga.rgb.red;
  assign vga_green_o  = vga.rgb.green;
  assign vga_blue_o   = vga.rgb.blue;
  assign vga_hsync_no = vga.hsync_n;
  assign vga_vsync_no = vga.vsync_n;

  // The flash's clock pin belongs to the configuration logic, which swallows the first three
  // clocks. The core sends more than that, with CS high, before its first command.
  STARTUPE2 u_flash_clock (
      .USRCCLKO (flash.sck),
      .USRCCLKTS(1'b0),
      .USRDONEO (1'b1),
      .USRDONETS(1'b1),
      .CLK      (1'b0),
      .GSR      (1'b0),
      .GTS      (1'b0),
      .KEYCLEARB(1'b0),
      .PACK     (1'b0)
  );

  assign flash_cs_no   = flash.cs_n;
  assign flash_mosi_o  = flash.mosi;
  assign flash_wp_no   = 1'b1;
  assign flash_hold_no = 1'b1;

  logic unused_fields;
  assign unused_fields = ^{rst, vga};

endmodule
