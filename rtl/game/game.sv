// The whole game, as a function of the seed and the pads: one bounded step for each tick.
//
// `step_sequencer` takes each step through five stages, and the other units act on those:
//
//   decide  `game_fsm` chooses this frame's state from the last one and the new presses.
//   enter   If the state is new, `game_settings` moves on to the next level or code.
//   act     The state's work. `maze_director` has `maze` carve or solve; or `playfield` moves the
//           pieces, and `scoreboard` counts time and points. This takes up to some hundred clocks.
//   check   `playfield` looks for the next event.
//   done    `scene_o` now holds the frame, for the picture and the sound.
module game
  import maze_pkg::*;
  import pins_pkg::*;
  import game_pkg::*;
  import pieces_pkg::*;
  import scene_pkg::*;
(
    input  logic           clk_i,
    input  logic           rst_i,
    input  logic [31:0]    seed_i,       // taken during reset
    input  edition_e       edition_i,    // taken during reset
    input  logic           tick_i,       // ignored while busy
    input  buttons_t [1:0] pads_i,       // taken with `tick_i`
    output logic           busy_o,
    output logic           step_done_o,
    output scene_t         scene_o,
    output result_t        result_o,
    output maze_write_t    maze_write_o
);

  stage_t stage;
  fsm_t fsm;
  settings_t settings;
  maze_t maze_state;
  shown_t shown;
  playfield_t playfield;
  scoreboard_t scores;

  assign scene_o = '{
          fsm: fsm,
          settings: settings,
          maze: maze_state,
          shown: shown,
          playfield: playfield,
          scores: scores
      };
  assign step_done_o = stage.done;

  // Each unit is given its own fields of this, so the linter reports one that no unit gets.
  rules_t rules;
  assign rules = settings.rules;

  // ---- Which state, and with what settings

  logic state_changes, maze_frame, maze_busy, playfield_busy, scores_busy;
  step_sequencer u_step_sequencer (
      .clk_i,
      .rst_i,
      .tick_i,
      .state_changes_i(state_changes),
      .working_i      (maze_frame || maze_busy || playfield_busy || scores_busy),
      .stage_o        (stage),
      .busy_o
  );

  buttons_t [1:0] held;
  presses_t presses;
  press_detector u_press_detector (
      .clk_i,
      .rst_i,
      .frame_i  (tick_i && !busy_o),
      .pads_i,
      .held_o   (held),
      .presses_o(presses)
  );

  situation_t situation;
  assign situation = '{
          has_levels: has_levels(settings.mode),
          further_level: has_levels(settings.mode) && settings.level != LastLevel,
          pieces_placed: playfield.pieces.placed,
          solving: maze_state.job != NoJob,
          catching: playfield.report.catching,
          due: playfield.due,
          anyone_inside: playfield.pieces.present[Player] != '0,
          out_of_lives: out_of_lives(playfield.lives),
          hour_over: scores.clock.minutes[1] == 4'd6  // the tens of minutes
      };

  game_fsm u_game_fsm (
      .clk_i,
      .rst_i,
      .decide_i   (stage.decide),
      .presses_i  (presses),
      .rules_i    (rules.fsm),
      .situation_i(situation),
      .changes_o  (state_changes),
      .fsm_o      (fsm)
  );

  game_settings u_game_settings (
      .clk_i,
      .rst_i,
      .seed_i,
      .edition_i,
      .state_i        (fsm.state),
      .after_game_i   (fsm.after_game),
      .decide_i       (stage.decide),
      .enter_i        (stage.enter),
      .state_changes_i(state_changes),
      .pressed_i      (presses.either_pad),
      .settings_o     (settings)
  );

  // ---- The maze and its pieces. Before a game, a puzzle is carved and solved for show.

  localparam setup_t Backdrop = '{puzzle: 1'b1, size: Medium, default: '0};

  logic attract, new_game, half_second;
  setup_t setup;
  assign attract  = is_attract(fsm.state);
  assign new_game = attract || fsm.after_game;
  assign setup    = attract ? Backdrop : settings.setup;

  orders_t orders;
  maze_director u_maze_director (
      .clk_i,
      .rst_i,
      .state_i     (fsm.state),
      .act_i       (stage.act),
      .entered_i   (fsm.entered),
      .stays_i     (rules.chalk_stays),
      .trail_i     (rules.chalk_is_trail),
      .job_i       (maze_state.job),
      .placed_i    (playfield.pieces.placed),
      .orders_o    (orders),
      .maze_frame_o(maze_frame),
      .shown_o     (shown)
  );

  cursor_t cursor;
  cursor_request_t request;
  cell_t chalk_start;
  logic at_goal, random_taken;
  maze u_maze (
      .clk_i,
      .rst_i,
      .generate_i    (orders.generate_maze),
      .size_i        (setup.size),
      .code_i        (attract ? settings.drawn_code : settings.code),
      .loops_i       (rules.loops),
      .few_walls_i   (rules.few_walls),
      .solve_i       (orders.solve_maze),
      .start_i       (chalk_start),
      .at_goal_i     (at_goal),
      .frame_i       (maze_frame),
      .speed_i       (attract ? ForBackdrop : rules.job_speed),
      .busy_o        (maze_busy),
      .request_i     (request),
      .cursor_o      (cursor),
      .write_o       (maze_write_o),
      .random_taken_i(random_taken),
      .maze_o        (maze_state)
  );

  awards_t awards;
  playfield u_playfield (
      .clk_i,
      .rst_i,
      .fsm_i           (fsm),
      .stage_i         (stage),
      .orders_i        (orders),
      .setup_i         (setup),
      .movement_i      (rules.movement),
      .exact_taps_i    (rules.exact_taps),
      .monsters_hunt_i (rules.monsters_hunt),
      .life_at_exit_i  (rules.life_at_exit),
      .points_at_once_i(rules.points_at_once),
      .placer_rules_i  (rules.placer),
      .lasso_rules_i   (rules.lasso),
      .new_game_i      (new_game),
      .half_second_i   (half_second),
      .held_i          ({held[1].directions, held[0].directions}),
      .pressed_i       (presses.either_pad.directions),
      .busy_o          (playfield_busy),
      .cursor_i        (cursor),
      .request_o       (request),
      .maze_write_i    (maze_write_o),
      .random_i        (random_t'(maze_state.lfsr)),
      .random_taken_o  (random_taken),
      .chalk_start_o   (chalk_start),
      .at_goal_o       (at_goal),
      .awards_o        (awards),
      .playfield_o     (playfield)
  );

  // ---- Time and points

  scoreboard u_scoreboard (
      .clk_i,
      .rst_i,
      .state_i           (fsm.state),
      .act_i             (stage.act),
      .new_game_i        (new_game),
      .orders_i          (orders),
      .awards_i          (awards),
      .setup_i           (settings.setup),
      .par_i             (rules.par),
      .points_at_once_i  (rules.points_at_once),
      .points_for_lives_i(rules.points_for_lives),
      .lives_i           (playfield.lives[0]),
      .carriers_i        (playfield.report.carriers),
      .half_second_o     (half_second),
      .busy_o            (scores_busy),
      .scores_o          (scores)
  );

  assign result_o = '{
          valid: stage.enter && (fsm.state == Win || fsm.state == Lose),
          mode: settings.mode,
          score: scores.score
      };

  logic unused_fields;  // `game_settings` has read this rule itself
  assign unused_fields = rules.offers_lasso;

endmodule
