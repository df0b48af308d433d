// The ULX3S's clocks: 25 MHz to 21 MHz, then to 126 and 25.2 MHz, and the system clock's buffer.
//
// One PLL could do it only with its phase detector at 5 MHz, below the data sheet's 10 MHz.
module ulx3s_clocks (
    input  logic clk_25mhz_i,
    output logic clk_serial_o,
    output logic clk_pix_o,
    output logic locked_o,
    input  logic clk_divided_i,
    output logic clk_sys_o
);

  logic clk_feedback, clk_21mhz, first_locked;

  // VCO 525 MHz. The attributes set the loop filter, as ecppll does.
  (* ICP_CURRENT = "12", LPF_RESISTOR = "8", MFG_ENABLE_FILTEROPAMP = "1", MFG_GMCREF_SEL = "2" *)
  EHXPLLL #(
      .FEEDBK_PATH ("CLKOP"),
      .CLKI_DIV    (1),
      .CLKFB_DIV   (1),
      .CLKOP_DIV   (21),
      .CLKOP_CPHASE(20),
      .CLKOS_ENABLE("ENABLED"),
      .CLKOS_DIV   (25),
      .CLKOS_CPHASE(24)
  ) u_first_pll (
      .RST  (1'b0),
      .STDBY(1'b0),
      .CLKI (clk_25mhz_i),
      .CLKFB(clk_feedback),
      .CLKOP(clk_feedback),
      .CLKOS(clk_21mhz),
      .LOCK (first_locked)
  );

  // VCO 630 MHz. It waits in reset until its input is steady.
  (* ICP_CURRENT = "12", LPF_RESISTOR = "8", MFG_ENABLE_FILTEROPAMP = "1", MFG_GMCREF_SEL = "2" *)
  EHXPLLL #(
      .PLLRST_ENA  ("ENABLED"),
      .FEEDBK_PATH ("CLKOP"),
      .CLKI_DIV    (1),
      .CLKFB_DIV   (6),
      .CLKOP_DIV   (5),
      .CLKOP_CPHASE(4),
      .CLKOS_ENABLE("ENABLED"),
      .CLKOS_DIV   (25),
      .CLKOS_CPHASE(24)
  ) u_second_pll (
      .RST  (!first_locked),
      .STDBY(1'b0),
      .CLKI (clk_21mhz),
      .CLKFB(clk_serial_o),
      .CLKOP(clk_serial_o),
      .CLKOS(clk_pix_o),
      .LOCK (locked_o)
  );

  DCCA u_system_buffer (.CLKI(clk_divided_i), .CE(1'b1), .CLKO(clk_sys_o));

endmodule
