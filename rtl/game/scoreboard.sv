// Time and points: the hour's clock, the par timer, the score and the best scores.
module scoreboard
  import maze_pkg::*;
  import game_pkg::*;
(
    input  logic       clk_i,
    input  logic       rst_i,
    // What happens; all but the first are pulses
    input  logic       no_game_i,
    input  logic       new_maze_i,
    input  logic       count_i,         // a `play` or event frame
    input  logic       chalk_i,
    input  logic       maze_won_i,
    input  logic       game_over_i,
    // What the maze is worth
    input  mode_e      mode_i,
    input  size_e      size_i,
    input  logic [2:0] keys_i,
    input  logic [1:0] monsters_i,
    input  lives_t     bonus_lives_i,
    // Saved scores
    input  logic       best_shift_i,
    input  logic       best_bit_i,
    output logic       best_beaten_o,
    // How things stand
    output clock_t     clock_o,
    output logic [5:0] clock_frames_o,
    output logic       hour_over_o,
    output seconds_t   time_points_o,
    output logic       chalk_used_o,
    output score_t     score_o,
    output bests_t     bests_o,
    output logic       new_best_o,
    output logic       busy_o
);

  game_clock u_game_clock (
      .clk_i,
      .clear_i (rst_i || no_game_i),
      .count_i,
      .clock_o,
      .frames_o(clock_frames_o),
      .hour_over_o
  );

  par_timer u_par_timer (
      .clk_i,
      .restart_i  (new_maze_i),
      .size_i,
      .count_i,
      .forfeit_i  (chalk_i),
      .points_o   (time_points_o),
      .forfeited_o(chalk_used_o)
  );

  score_counter u_score_counter (
      .clk_i,
      .clear_i      (rst_i || no_game_i),
      .add_i        (maze_won_i),
      .keys_i,
      .monsters_i,
      .size_i,
      .time_points_i(time_points_o),
      .bonus_lives_i,
      .score_o,
      .busy_o
  );

  best_scores u_best_scores (
      .clk_i,
      .rst_i,
      .shift_i (best_shift_i),
      .bit_i   (best_bit_i),
      .game_over_i,
      .mode_i,
      .score_i (score_o),
      .bests_o,
      .beaten_o(best_beaten_o),
      .new_best_o
  );

endmodule
