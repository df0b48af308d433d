// The Basys 3's pixel clock, 100 MHz / 3 x 34 / 45 = 25.185 MHz, and the system clock's buffer.
module basys3_clocks (
    input  logic clk_100mhz_i,
    output logic clk_pix_o,
    output logic locked_o,
    input  logic clk_divided_i,
    output logic clk_sys_o
);

  logic clk_feedback, clk_unbuffered;

  MMCME2_BASE #(
      .CLKIN1_PERIOD  (10),
      .DIVCLK_DIVIDE  (3),
      .CLKFBOUT_MULT_F(34),  // VCO 1133 MHz
      .CLKOUT1_DIVIDE (45)
  ) u_mmcm (
      .CLKIN1  (clk_100mhz_i),
      .RST     (1'b0),
      .PWRDWN  (1'b0),
      .CLKFBIN (clk_feedback),
      .CLKFBOUT(clk_feedback),
      .CLKOUT1 (clk_unbuffered),
      .LOCKED  (locked_o)
  );

  BUFG u_pixel_buffer (.I(clk_unbuffered), .O(clk_pix_o));
  BUFG u_system_buffer (.I(clk_divided_i), .O(clk_sys_o));

endmodule
