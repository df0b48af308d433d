// Time and points. `hour_timer` counts the whole game up, `par_timer` counts one maze down, and
// `score_counter` adds the points. Both timers run only in the frames of play and its events.
module scoreboard
  import game_pkg::*;
  import scene_pkg::*;
(
    input  logic        clk_i,
    input  logic        rst_i,
    input  state_e      state_i,
    input  logic        act_i,
    input  logic        new_game_i,
    input  orders_t     orders_i,
    input  awards_t     awards_i,
    input  setup_t      setup_i,
    input  seconds_t    par_i,
    input  logic        points_at_once_i,
    input  logic        points_for_lives_i,
    input  lives_t      lives_i,        // player 1's
    input  logic [1:0]  carriers_i,     // in the last catch
    output logic        half_second_o,
    output logic        busy_o,
    output scoreboard_t scores_o
);

  logic clear, count;
  assign clear = rst_i || new_game_i;
  assign count = act_i && is_running(state_i);

  clock_t clock;
  logic [5:0] clock_frames;
  hour_timer u_hour_timer (
      .clk_i,
      .clear_i (clear),
      .count_i (count),
      .clock_o (clock),
      .frames_o(clock_frames)
  );

  assign half_second_o = count && clock_frames inside {6'd0, 6'(FramesPerSecond / 2)};

  seconds_t time_points;
  logic chalk_used;
  par_timer u_par_timer (
      .clk_i,
      .restart_i  (orders_i.generate_maze),
      .par_i,
      .count_i    (count),
      .forfeit_i  (orders_i.solve_maze),
      .points_o   (time_points),
      .forfeited_o(chalk_used)
  );

  score_t score;
  score_counter u_score_counter (
      .clk_i,
      .clear_i      (clear),
      .awards_i,
      .setup_i,
      .time_points_i(time_points),
      .time_only_i  (points_at_once_i),
      .bonus_lives_i(points_for_lives_i ? lives_i : '0),
      .carriers_i,
      .score_o      (score),
      .busy_o
  );

  assign scores_o = '{
          clock: clock,
          clock_frames: clock_frames,
          time_points: time_points,
          chalk_used: chalk_used,
          score: score
      };

  logic unused_fields;
  assign unused_fields = orders_i.place_pieces;

endmodule
