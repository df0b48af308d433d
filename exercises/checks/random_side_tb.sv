// Chapter 3: an LFSR of 16 bits must take 65,535 steps to repeat, and no fewer.
module random_side_tb;
  import verdict_pkg::*;

  localparam int Period = 65_535;
  localparam int PrimeFactors[4] = '{3, 5, 17, 257};

  logic clk = 0, rst;
  logic [1:0] drawn_side, draws[2*Period];
  random_side dut (.clk, .rst, .drawn_side);

  task automatic clock();
    #1 clk = 1;
    #1 clk = 0;
  endtask

  function automatic bit repeats_after(int steps);
    for (int i = 0; i < Period; i++) if (draws[i] != draws[i+steps]) return 0;
    return 1;
  endfunction

  initial begin
    rst = 1;
    clock();
    rst = 0;
    foreach (draws[i]) begin
      draws[i] = drawn_side;
      clock();
    end
    if (repeats_after(1)) wrong("drawn_side never changes; does the register shift, from a seed other than 0?");

    // Any shorter period would divide one of these.
    foreach (PrimeFactors[i]) begin
      if (repeats_after(Period / PrimeFactors[i])) wrong("the draws repeat too soon; look at the taps");
    end
    if (!repeats_after(Period)) wrong("the draws do not repeat after 65,535 steps; look at the taps");

    rst = 1;
    clock();
    rst = 0;
    for (int i = 0; i < 16; i++) begin
      if (drawn_side != draws[i]) wrong("rst should load the seed");
      clock();
    end
    all_right();
  end

endmodule
