// The one-hour clock, in the digits that the status bar shows.
module game_clock
  import game_pkg::*;
(
    input  logic       clk_i,
    input  logic       clear_i,
    input  logic       count_i,
    output clock_t     clock_o,
    output logic [5:0] frames_o,    // within the second
    output logic       hour_over_o
);

  digit_t [3:0] digits_q;

  localparam digit_t [3:0] Highest = 16'h6959;  // of each digit

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      digits_q <= '0;
      frames_o <= '0;
    end else if (count_i) begin
      automatic logic carry = frames_o == 6'(FramesPerSecond - 1);
      frames_o <= carry ? '0 : frames_o + 1'b1;
      for (int i = 0; i < 4; i++) begin
        if (carry) digits_q[i] <= digits_q[i] == Highest[i] ? '0 : digits_q[i] + 1'b1;
        carry &= digits_q[i] == Highest[i];
      end
    end
  end

  assign clock_o     = digits_q;
  assign hour_over_o = clock_o.minutes[1] == 4'd6;

endmodule
