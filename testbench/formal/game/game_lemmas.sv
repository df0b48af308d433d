// Facts about the game's insides. Induction starts from any state that the assertions allow, so
// these are there to rule out states that no game reaches. They are proved like the rest.
module game_lemmas
  import maze_pkg::*;
  import game_pkg::*;
(
    input  logic checking_i,
    output logic changes_made_o,   // this frame's work is over, but for the check for contacts
    output logic contacts_found_o  // and so is that
);

  state_e state;
  /* verilator lint_off UNUSEDSIGNAL */  // only a part of the bundle matters here
  roster_t roster;
  /* verilator lint_on UNUSEDSIGNAL */
  job_e job;
  logic attract, not_yet_acted, working, last_stage;
  assign state         = u_game.state;
  assign roster        = u_game.roster;
  assign job           = u_game.job;
  assign attract       = is_attract(state);
  assign not_yet_acted = u_game.stage.enter || u_game.stage.act;
  assign working       = u_game.u_step_sequencer.phase_q == 3;
  assign last_stage    = u_game.u_step_sequencer.phase_q == 4;

  logic mover, finder, handler, placer, maze;
  assign mover   = u_game.u_playfield.mover_busy;
  assign finder  = u_game.u_playfield.finder_busy;
  assign handler = u_game.u_playfield.handler_busy;
  assign placer  = u_game.u_playfield.placer_busy;
  assign maze    = u_game.maze_busy || (u_game.maze_frame && job != NoJob);

  assign changes_made_o   = (working && !handler) || last_stage;
  assign contacts_found_o = !u_game.busy_o || (last_stage && !finder);

  // ---- Who works when

  always_comb begin
    if (checking_i) begin
      // They share the cursor by ORing their requests, which is only right one at a time.
      one_unit_at_a_time : assert ($countones({mover, finder, handler, placer, maze}) <= 1);
      stage_is_known : assert (!u_game.busy_o || not_yet_acted || working || last_stage);
      if (mover) mover_works_in_play : assert (working && state == Play);
      if (handler) handler_works_in_events : assert (working && is_event(state));
      if (finder) finder_comes_last : assert (last_stage && is_running(state));
      if (placer) placer_waits_for_the_maze : assert (working && job == NoJob);
      if (maze) maze_has_a_turn : assert (working && (attract || state inside {Generate, Solve}));
      if (u_game.u_maze.running) steps_need_a_job : assert (job != NoJob);
    end
  end

  // ---- The maze belongs to the game in hand

  logic backdrop, in_game, maze_begun;
  assign backdrop   = u_game.u_maze_director.was_attract_q;
  assign in_game    = is_running(state) || state inside {Paused, Solve};
  assign maze_begun = attract ? backdrop :
      in_game || (state == Generate && !(not_yet_acted && u_game.entered));

  always_comb begin
    if (checking_i) begin
      mode_is_known : assert (u_game.mode <= Puzzle);
      if (maze_begun) sizes_agree : assert (u_game.maze_setup.size == u_game.maze_size);
      if (!attract && !not_yet_acted) backdrop_is_gone : assert (!backdrop);
      if (in_game) game_is_furnished : assert (roster.furnished);
      if (maze_begun && roster.furnished && !attract && state != Solve) begin
        no_job_is_left_over : assert (job == NoJob);
      end
      if (roster.furnished) carving_is_over : assert (job inside {NoJob, WipeChalk, Chalk});
    end
  end

  // ---- The pieces are set out in order

  logic furnishing;
  piece_t placing;
  logic [Pieces-1:0] placed;
  assign furnishing = placer && u_game.u_playfield.u_placer.furnishing_q;
  assign placing    = u_game.u_playfield.u_placer.piece_q;
  assign placed     = {roster.players, 1'b0, roster.monsters, roster.keys | 4'(roster.exit_open)};

  always_comb begin
    if (checking_i && furnishing) begin
      furnishing_comes_first : assert (maze_begun && !in_game && !roster.furnished);
      pieces_come_in_order : assert (placing < 4'(Pieces) && placed >> placing == '0);
      if (placing > Exit) begin
        key_or_exit_is_out : assert (u_game.maze_setup.puzzle ? roster.exit_open : roster.keys[0]);
      end
      only_puzzles_start_open : assert (u_game.maze_setup.puzzle || !roster.exit_open);
    end else if (checking_i) begin
      if (!roster.furnished) board_starts_empty : assert (placed == '0);
      if (placer && state == KeyFound) begin
        exit_is_due : assert (placing == Exit && roster.keys == '0 && !roster.exit_open);
      end else if (placer) begin
        respawn_is_due : assert (state == Eaten && placing == player_piece(u_game.event_player));
      end
      if (roster.furnished && !(state == KeyFound && (handler || placer))) begin
        key_or_exit_is_there : assert (roster.keys != '0 || roster.exit_open);
      end
    end
  end

  // ---- Numbers that are about to change have room to

  always_comb begin
    if (checking_i && u_game.out_of_lives) begin
      no_play_without_lives : assert (
          state == Lose || (state == Eaten && !not_yet_acted) || (state == Title && not_yet_acted));
    end
    if (checking_i && !not_yet_acted) begin
      if (attract) fresh_start : assert (u_game.level == 0 && u_game.lives == {2'd3, 2'd3});
      if (state inside {Level, Generate}) cycle_starts_afresh : assert (u_game.period == 0);
    end
  end

endmodule
