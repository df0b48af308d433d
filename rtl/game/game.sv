// The whole game, as a function of the seed and the pads: one bounded step for each tick.
module game
  import maze_pkg::*;
  import pins_pkg::*;
  import game_pkg::*;
  import status_pkg::*;
(
    input  logic           clk_i,
    input  logic           rst_i,
    input  logic [31:0]    seed_i,
    input  logic           tick_i,
    input  buttons_t [1:0] pads_i,         // steady while busy
    output logic           busy_o,
    output logic           step_done_o,
    // Saved scores
    input  logic           best_shift_i,
    input  logic           best_bit_i,
    output logic           best_beaten_o,
    input  logic           saving_i,
    // What the step did
    output scene_t         scene_o,
    output maze_write_t    maze_write_o,
    output status_t        status_o
);

  stage_t stage;
  state_e state;
  mode_e mode;
  level_t level;
  setup_t setup;
  roster_t roster;
  contact_t due;
  job_e job;
  logic state_changes, entered, chalk_for_pad1, out_of_lives, hour_over;

  // ---- Which state, and with what settings

  logic maze_frame, maze_busy, playfield_busy, score_busy;
  step_sequencer u_step_sequencer (
      .clk_i,
      .rst_i,
      .tick_i,
      .state_changes_i(state_changes),
      .working_i      (maze_frame || maze_busy || playfield_busy || score_busy),
      .stage_o        (stage),
      .busy_o
  );
  assign step_done_o = stage.done;

  buttons_t pressed;
  logic c_on_pad1;
  press_detector u_press_detector (
      .clk_i,
      .rst_i,
      .frame_i    (stage.decide),
      .pads_i,
      .pressed_o  (pressed),
      .c_on_pad1_o(c_on_pad1)
  );

  game_fsm u_game_fsm (
      .clk_i,
      .rst_i,
      .decide_i        (stage.decide),
      .a_i             (pressed.a),
      .b_i             (pressed.b),
      .c_i             (pressed.c),
      .start_i         (pressed.start),
      .c_on_pad1_i     (c_on_pad1),
      .progression_i   (mode == Progression),
      .further_level_i (mode == Progression && level != LastLevel),
      .furnished_i     (roster.furnished),
      .solving_i       (job != NoJob),
      .eaten_due_i     (due.eaten),
      .key_due_i       (due.key),
      .escape_due_i    (due.exit),
      .anyone_inside_i (roster.players != '0),
      .out_of_lives_i  (out_of_lives),
      .hour_over_i     (hour_over),
      .state_o         (state),
      .changes_o       (state_changes),
      .entered_o       (entered),
      .chalk_for_pad1_o(chalk_for_pad1)
  );

  option_e option;
  code_t code, drawn_code;
  code_entry_t code_entry;
  logic menu_changed;
  game_settings u_game_settings (
      .clk_i,
      .rst_i,
      .seed_i,
      .state_i             (state),
      .decide_i            (stage.decide),
      .enter_i             (stage.enter),
      .state_changes_i     (state_changes),
      .any_pressed_i       (pressed != '0),
      .directions_pressed_i(pressed.directions),
      .mode_o              (mode),
      .option_o            (option),
      .level_o             (level),
      .setup_o             (setup),
      .code_o              (code),
      .drawn_code_o        (drawn_code),
      .code_entry_o        (code_entry),
      .menu_changed_o      (menu_changed)
  );

  // ---- The maze and its pieces

  localparam setup_t Backdrop = '{puzzle: 1'b1, size: Medium, default: '0};

  logic attract;
  setup_t maze_setup;
  assign attract    = is_attract(state);
  assign maze_setup = attract ? Backdrop : setup;

  logic generate_maze, furnish, solve_maze, maze_shown, chalk_shown;
  maze_director u_maze_director (
      .clk_i,
      .rst_i,
      .state_i      (state),
      .act_i        (stage.act),
      .entered_i    (entered),
      .puzzle_i     (setup.puzzle),
      .job_i        (job),
      .furnished_i  (roster.furnished),
      .generate_o   (generate_maze),
      .furnish_o    (furnish),
      .solve_o      (solve_maze),
      .maze_frame_o (maze_frame),
      .maze_shown_o (maze_shown),
      .chalk_shown_o(chalk_shown)
  );

  cursor_t cursor;
  cursor_request_t request;
  cell_t chalk_start;
  size_e maze_size;
  logic [31:0] lfsr_state;
  logic at_goal, draw;
  maze u_maze (
      .clk_i,
      .rst_i,
      .generate_i(generate_maze),
      .size_i    (maze_setup.size),
      .code_i    (attract ? drawn_code : code),
      .solve_i   (solve_maze),
      .start_i   (chalk_start),
      .at_goal_i (at_goal),
      .frame_i   (maze_frame),
      .audience_i(attract ? ForBackdrop : setup.puzzle ? ForPuzzle : ForGame),
      .job_o     (job),
      .busy_o    (maze_busy),
      .size_o    (maze_size),
      .request_i (request),
      .cursor_o  (cursor),
      .write_o   (maze_write_o),
      .draw_i    (draw),
      .lfsr_o    (lfsr_state)
  );

  cell_t [Pieces-1:0] places;
  gait_t [Actors-1:0] gaits;
  period_t period;
  sides_t [MaxPlayers-1:0] latches, previous;
  lives_t [MaxPlayers-1:0] lives;
  logic event_player, maze_won;
  playfield u_playfield (
      .clk_i,
      .rst_i,
      .state_i         (state),
      .act_i           (stage.act),
      .check_i         (stage.check),
      .clear_i         (rst_i || generate_maze || (stage.enter && state == Level)),
      .furnish_i       (furnish),
      .setup_i         (maze_setup),
      .held_i          ({pads_i[1].directions, pads_i[0].directions}),
      .busy_o          (playfield_busy),
      .cursor_i        (cursor),
      .request_o       (request),
      .draw_i          (draw_t'(lfsr_state)),
      .draw_o          (draw),
      .maze_busy_i     (maze_busy),
      .chalk_for_pad1_i(chalk_for_pad1),
      .chalk_start_o   (chalk_start),
      .at_goal_o       (at_goal),
      .roster_o        (roster),
      .places_o        (places),
      .gaits_o         (gaits),
      .period_o        (period),
      .latches_o       (latches),
      .previous_o      (previous),
      .contact_o       (due),
      .event_player_o  (event_player),
      .lives_o         (lives),
      .out_of_lives_o  (out_of_lives),
      .maze_won_o      (maze_won)
  );

  // ---- Time and points

  clock_t clock;
  logic [5:0] clock_frames;
  seconds_t time_points;
  score_t score;
  bests_t bests;
  logic chalk_used, new_best;
  scoreboard u_scoreboard (
      .clk_i,
      .rst_i,
      .no_game_i     (attract),
      .new_maze_i    (generate_maze),
      .count_i       (stage.act && is_running(state)),
      .chalk_i       (solve_maze),
      .maze_won_i    (maze_won),
      .game_over_i   (stage.enter && (state == Win || state == Lose)),
      .mode_i        (mode),
      .size_i        (setup.size),
      .keys_i        (setup.keys),
      .monsters_i    (setup.monsters),
      .bonus_lives_i (level == LastLevel ? lives[0] : '0),
      .best_shift_i,
      .best_bit_i,
      .best_beaten_o,
      .clock_o       (clock),
      .clock_frames_o(clock_frames),
      .hour_over_o   (hour_over),
      .time_points_o (time_points),
      .chalk_used_o  (chalk_used),
      .score_o       (score),
      .bests_o       (bests),
      .new_best_o    (new_best),
      .busy_o        (score_busy)
  );

  // ---- Outputs

  assign scene_o = '{
          state: state, entered: entered, menu_changed: menu_changed, mode: mode,
          option: option, code_entry: code_entry, setup: setup, level: level, code: code,
          maze_size: maze_size, maze_shown: maze_shown, chalk_shown: chalk_shown,
          roster: roster, places: places, gaits: gaits, period: period, event_player: event_player,
          lives: lives, clock: clock, time_points: time_points, chalk_used: chalk_used,
          score: score, bests: bests, new_best: new_best
      };

  status_reporter u_status_reporter (
      .clk_i,
      .rst_i,
      .step_done_i   (stage.done),
      .scene_i       (scene_o),
      .clock_frames_i(clock_frames),
      .lfsr_i        (lfsr_state),
      .latches_i     (latches),
      .previous_i    (previous),
      .saving_i,
      .status_o
  );

endmodule
