// The clocks of a Gowin board with a 27 MHz crystal. The PLL makes 27 MHz x 14 / 3 = 126 MHz for
// the serialisers, and a fifth of that is the pixel clock. The system clock is divided elsewhere,
// and only put on a global net here.
module gowin_clocks #(
    parameter Device = "GW1N-9C"
) (
    input  logic clk_27mhz_i,
    output logic clk_serial_o,
    output logic clk_pix_o,
    output logic locked_o,
    input  logic clk_divided_i,
    output logic clk_sys_o
);

  rPLL #(
      .DEVICE   (Device),
      .FCLKIN   ("27"),
      .IDIV_SEL (2),
      .FBDIV_SEL(13),
      .ODIV_SEL (4)   // VCO 504 MHz
  ) u_pll (
      .CLKIN  (clk_27mhz_i),
      .RESET  (1'b0),
      .RESET_P(1'b0),
      .CLKFB  (1'b0),
      .FBDSEL (6'd0),
      .IDSEL  (6'd0),
      .ODSEL  (6'd0),
      .PSDA   (4'd0),
      .DUTYDA (4'd0),
      .FDLY   (4'd0),
      .CLKOUT (clk_serial_o),
      .LOCK   (locked_o)
  );

  CLKDIV #(.DIV_MODE("5")) u_pixel_divider (
      .HCLKIN(clk_serial_o),
      .RESETN(locked_o),
      .CALIB (1'b0),
      .CLKOUT(clk_pix_o)
  );

  BUFG u_system_buffer (.I(clk_divided_i), .O(clk_sys_o));

endmodule
