// MazeRunner on a Tang Nano 9K: the HDMI socket and two pads.
module tangnano9k_top
  import pins_pkg::*;
#(
    parameter bit Hdmi = 1'b0  // else DVI
) (
    input  logic       clk_27mhz_i,
    input  logic       button_ni,      // held: the test pattern
    output logic       led_no,         // heartbeat

    output logic [3:0] tmds_p_o,       // blue, green, red, clock
    output logic [3:0] tmds_n_o,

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
    input  logic       flash_miso_i
);

  logic clk_serial, clk_pix, clk_divided, clk_sys, pll_locked, rst, heartbeat;
  spi_t flash;
  vga_t vga;

  gowin_clocks #(
      .Device("GW1N-9C")
  ) u_clocks (
      .clk_27mhz_i,
      .clk_serial_o (clk_serial),
      .clk_pix_o    (clk_pix),
      .locked_o     (pll_locked),
      .clk_divided_i(clk_divided),
      .clk_sys_o    (clk_sys)
  );

  board_shell #(
      .BoardName("tangnano9k")
  ) u_shell (
      .clk_pix_i     (clk_pix),
      .pll_locked_i  (pll_locked),
      .clk_divided_o (clk_divided),
      .clk_sys_i     (clk_sys),
      .rst_o         (rst),
      .pad_pins_i    ({pad2_i, pad1_i}),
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

  logic [2:0][9:0] symbols;
  logic [3:0]      lanes;
  logic            rst_pix;

  tmds_source #(
      .Hdmi(Hdmi)
  ) u_tmds (
      .clk_i    (clk_pix),
      .rst_i    (rst),
      .audio_i  (audio_o),
      .vga_i    (vga),
      .symbols_o(symbols)
  );

  synchronizer u_reset_synchronizer (.clk_i(clk_pix), .async_i(rst), .sync_o(rst_pix));

  gowin_serialisers u_serialisers (
      .clk_pix_i   (clk_pix),
      .clk_serial_i(clk_serial),
      .rst_i       (rst_pix),
      .symbols_i   (symbols),
      .lanes_o     (lanes)
  );

  for (genvar lane = 0; lane < 4; lane++) begin : gen_pairs
    ELVDS_OBUF u_pair (.I(lanes[lane]), .O(tmds_p_o[lane]), .OB(tmds_n_o[lane]));
  end

  assign pad2_select_o = pad1_select_o;
  assign led_no        = !heartbeat;

  assign flash_cs_no  = flash.cs_n;
  assign flash_sck_o  = flash.sck;
  assign flash_mosi_o = flash.mosi;

endmodule
