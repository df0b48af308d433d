// A board's crystal. The PLL models measure it and then run free, so it stops early to save time.
module oscillator #(
    parameter int Mhz = 1
) (
    output logic clk_o
);

  localparam int HalfPeriodFs = 500_000_000 / Mhz;

  initial begin
    clk_o = 1'b0;
    repeat (32) #(HalfPeriodFs) clk_o = !clk_o;
  end

endmodule
