// Counts the hour that a game may last. It counts in the four digits that the status bar shows, mm:ss,
// so that nothing has to be divided by ten or sixty: each digit wraps at its own highest and carries.
module hour_timer
  import game_pkg::*;
(
    input  logic       clk_i,
    input  logic       clear_i,
    input  logic       count_i,
    output clock_t     clock_o,
    output logic [5:0] frames_o  // within the second
);

  localparam digit_t [3:0] Highest = 16'h6959;  // of each digit

  digit_t [3:0] digits_q, digits_d;
  logic second_ends;
  assign second_ends = frames_o == 6'(FramesPerSecond - 1);

  always_comb begin
    automatic logic carry = second_ends;
    digits_d = digits_q;
    for (int i = 0; i < 4; i++) begin
      if (carry) digits_d[i] = digits_q[i] == Highest[i] ? '0 : digits_q[i] + 1'b1;
      carry &= digits_q[i] == Highest[i];
    end
  end

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      digits_q <= '0;
      frames_o <= '0;
    end else if (count_i) begin
      digits_q <= digits_d;
      frames_o <= second_ends ? '0 : frames_o + 1'b1;
    end
  end

  assign clock_o = digits_q;

endmodule
