// Counts one maze's time points down from par. Only whole seconds under par score, so a point goes
// in the first frame of each second.
module par_timer
  import game_pkg::*;
(
    input  logic     clk_i,
    input  logic     restart_i,
    input  seconds_t par_i,
    input  logic     count_i,
    input  logic     forfeit_i,   // the player took a hint
    output seconds_t points_o,
    output logic     forfeited_o
);

  // In decimal digits, so that the screen can show them as they are.
  function automatic seconds_t one_less(seconds_t digits);
    seconds_t less = digits;
    logic borrow = 1'b1;
    for (int i = 0; i < 3; i++) begin
      if (borrow) less[i] = digits[i] == '0 ? 4'd9 : digits[i] - 1'b1;
      borrow &= digits[i] == '0;
    end
    return less;
  endfunction

  logic [5:0] frames_q;

  always_ff @(posedge clk_i) begin
    if (restart_i) begin
      frames_q    <= '0;
      points_o    <= par_i;
      forfeited_o <= 1'b0;
    end else if (forfeit_i) begin
      points_o    <= '0;
      forfeited_o <= 1'b1;
    end else if (count_i) begin
      frames_q <= frames_q == 6'(FramesPerSecond - 1) ? '0 : frames_q + 1'b1;
      if (frames_q == '0 && points_o != '0) points_o <= one_less(points_o);
    end
  end

endmodule
