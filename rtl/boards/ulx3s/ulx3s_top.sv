// MazeRunner on a ULX3S: the GPDI socket, the board's buttons, two pads and the audio jack.
module ulx3s_top
  import pins_pkg::*;
#(
    parameter bit Hdmi = 1'b0  // else DVI
) (
    input  logic       clk_25mhz_i,
    input  logic       button_up_i,
    input  logic       button_down_i,
    input  logic       button_left_i,
    input  logic       button_right_i,
    input  logic       button_fire1_i,   // Start
    input  logic       button_fire2_i,   // B and C, which no screen uses both of
    input  logic       button_power_ni,  // A
    input  logic       switch1_i,        // on: the test pattern
    output logic       led_o,            // heartbeat

    output logic [3:0] gpdi_o,           // blue, green, red, clock; each pin's pair follows it

    input  logic [5:0] pad1_i,           // DB9 pins 9, 6, 4, 3, 2, 1
    output logic       pad1_select_o,
    input  logic [5:0] pad2_i,
    output logic       pad2_select_o,
    output logic [3:0] audio_left_o,     // resistor DACs
    output logic [3:0] audio_right_o,

    input  logic       uart_rx_i,
    output logic       uart_tx_o,

    output logic       flash_cs_no,
    output logic       flash_mosi_o,
    input  logic       flash_miso_i,
    output logic       flash_wp_no,
    output logic       flash_hold_no,

    input  logic [1:0] esp32_pulled_up_i  // here only for their pull-ups: see ulx3s.lpf
);

  localparam logic [3:0] Volume = 4'd4;  // of 15

  logic clk_serial, clk_pix, clk_divided, clk_sys, pll_locked, rst, audio;
  buttons_t buttons;
  spi_t flash;
  vga_t vga;

  ulx3s_clocks u_clocks (
      .clk_25mhz_i,
      .clk_serial_o (clk_serial),
      .clk_pix_o    (clk_pix),
      .locked_o     (pll_locked),
      .clk_divided_i(clk_divided),
      .clk_sys_o    (clk_sys)
  );

  assign buttons = '{
    start: button_fire1_i,
    c: button_fire2_i,
    b: button_fire2_i,
    a: !button_power_ni,
    directions: {button_left_i, button_down_i, button_right_i, button_up_i}
  };

  board_shell #(
      .BoardName("ulx3s")
  ) u_shell (
      .clk_pix_i     (clk_pix),
      .pll_locked_i  (pll_locked),
      .clk_divided_o (clk_divided),
      .clk_sys_i     (clk_sys),
      .rst_o         (rst),
      .pad_pins_i    ({pad2_i, pad1_i}),
      .pad_select_o  (pad1_select_o),
      .buttons_i     (buttons),
      .gamepad_pmod_i('0),
      .test_pattern_i(switch1_i),
      .vga_o         (vga),
      .audio_o       (audio),
      .flash_o       (flash),
      .flash_miso_i,
      .uart_rx_i,
      .uart_tx_o,
      .heartbeat_o   (led_o)
  );

  logic [2:0][9:0] symbols;
  logic [3:0][1:0] pairs;

  tmds_source #(
      .Hdmi(Hdmi)
  ) u_tmds (
      .clk_i    (clk_pix),
      .rst_i    (rst),
      .audio_i  (audio),
      .vga_i    (vga),
      .symbols_o(symbols)
  );

  tmds_gearbox u_gearbox (
      .clk_pix_i   (clk_pix),
      .clk_serial_i(clk_serial),
      .rst_i       (rst),
      .symbols_i   (symbols),
      .pairs_o     (pairs)
  );

  for (genvar lane = 0; lane < 4; lane++) begin : gen_lanes
    ODDRX1F u_pin (
        .SCLK(clk_serial),
        .RST (1'b0),
        .D0  (pairs[lane][0]),
        .D1  (pairs[lane][1]),
        .Q   (gpdi_o[lane])
    );
  end

  assign pad2_select_o = pad1_select_o;
  assign audio_left_o  = audio ? Volume : '0;
  assign audio_right_o = audio_left_o;

  // The flash's clock pin belongs to the configuration logic, and cannot be a port.
  USRMCLK u_flash_clock (.USRMCLKI(flash.sck), .USRMCLKTS(1'b0));

  assign flash_cs_no   = flash.cs_n;
  assign flash_mosi_o  = flash.mosi;
  assign flash_wp_no   = 1'b1;
  assign flash_hold_no = 1'b1;

  logic unused_fields;
  assign unused_fields = ^esp32_pulled_up_i;

endmodule
