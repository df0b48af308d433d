// Chapter 1: follows the beam through two frames.
module vga_timing_tb;
  import verdict_pkg::*;

  logic clk = 0, rst, visible, hsync, vsync;
  logic [9:0] x, y;
  vga_timing dut (.clk, .rst, .x, .y, .visible, .hsync, .vsync);

  task automatic clock();
    #1 clk = 1;
    #1 clk = 0;
  endtask

  function automatic void expect_pin(string name, logic is, logic should);
    if (is != should) wrong($sformatf("at x = %0d, y = %0d, %s should be %0d", x, y, name, should));
  endfunction

  initial begin
    rst = 1;
    clock();
    rst = 0;
    if (x != 0 || y != 0) wrong("rst should set x and y to 0");

    for (int clocks = 0; clocks < 2 * 800 * 525; clocks++) begin
      int column, line;
      column = clocks % 800;
      line   = clocks / 800 % 525;
      if (int'(x) != column || int'(y) != line) begin
        wrong($sformatf("on clock %0d after reset, x, y should be %0d, %0d, and they are %0d, %0d",
                        clocks, column, line, x, y));
      end
      clock();
    end

    repeat (800 * 525) begin
      expect_pin("visible", visible, x < 640 && y < 480);
      expect_pin("hsync", hsync, !(x inside {[640 + 16 : 640 + 16 + 95]}));
      expect_pin("vsync", vsync, !(y inside {[480 + 10 : 480 + 10 + 1]}));
      clock();
    end
    all_right();
  end

endmodule
