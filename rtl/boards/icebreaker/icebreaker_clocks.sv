// The iCEBreaker's pixel clock, 12 MHz x 67 / 32 = 25.125 MHz, and the system clock's buffer.
module icebreaker_clocks (
    input  logic clk_12mhz_i,    // the PLL's own pad: nothing else may use it
    output logic clk_pix_o,
    output logic locked_o,
    input  logic clk_divided_i,
    output logic clk_sys_o
);

  SB_PLL40_PAD #(
      .FEEDBACK_PATH("SIMPLE"),
      .DIVR         (4'd0),
      .DIVF         (7'd66),
      .DIVQ         (3'd5),
      .FILTER_RANGE (3'd1)
  ) u_pll (
      .PACKAGEPIN  (clk_12mhz_i),
      .RESETB      (1'b1),
      .BYPASS      (1'b0),
      .PLLOUTGLOBAL(clk_pix_o),
      .LOCK        (locked_o)
  );

  SB_GB u_system_buffer (
      .USER_SIGNAL_TO_GLOBAL_BUFFER(clk_divided_i),
      .GLOBAL_BUFFER_OUTPUT        (clk_sys_o)
  );

endmodule
