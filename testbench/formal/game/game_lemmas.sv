// Facts about the game's insides. Induction starts from any state that the assertions allow, so
// these are there to rule out states that no game reaches. They are proved like the rest.
module game_lemmas
  import maze_pkg::*;
  import game_pkg::*;
  import pieces_pkg::*;
  import scene_pkg::*;
(
    input  logic checking_i,
    output logic changes_made_o,   // this frame's work is over, but for the check for contacts
    output logic contacts_found_o  // and so is that
);

  state_e state;
  /* verilator lint_off UNUSEDSIGNAL */  // only a part of the bundle matters here
  pieces_t pieces;
  /* verilator lint_on UNUSEDSIGNAL */
  job_e job;
  logic attract, between_steps, not_yet_acted, working, last_stage;
  assign state         = u_game.fsm.state;
  assign pieces        = u_game.playfield.pieces;
  assign job           = u_game.maze_state.job;
  assign attract       = is_attract(state);
  assign between_steps = !u_game.busy_o || u_game.stage.decide;
  assign not_yet_acted = u_game.stage.enter || u_game.stage.act;
  assign working       = u_game.u_step_sequencer.phase_q == 3;
  assign last_stage    = u_game.u_step_sequencer.phase_q == 4;

  logic is_lasso;
  assign is_lasso = u_game.settings.rules.movement == LassoMovement;

  logic mover, lasso, finder, handler, placer, maze;
  assign mover   = u_game.u_playfield.classic_busy;
  assign lasso   = u_game.u_playfield.lasso_busy;
  assign finder  = u_game.u_playfield.finder_busy;
  assign handler = u_game.u_playfield.handler_busy;
  assign placer  = u_game.u_playfield.placer_busy;
  assign maze    = u_game.u_maze.running || (u_game.maze_frame && job != NoJob) ||
      (u_game.cursor.crossing && !(is_lasso && state inside {Play, Caught}));

  assign changes_made_o   = (working && !handler) || last_stage;
  assign contacts_found_o = between_steps || (last_stage && !finder);

  // ---- Who works when

  always_comb begin
    if (checking_i) begin
      // They share the cursor by ORing their requests, which is only right one at a time.
      one_unit_at_a_time : assert ($countones({mover, lasso, finder, handler, placer, maze}) <= 1);
      stage_is_known : assert (between_steps || not_yet_acted || working || last_stage);
      if (mover) mover_works_in_play : assert (working && state == Play && !is_lasso);
      if (lasso) lasso_works_after_acting : assert (working);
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
  assign in_game    = is_running(state) || is_hold(state) || state inside {Paused, Solve};
  assign maze_begun = attract ? backdrop :
      in_game || (state == Generate && !(not_yet_acted && u_game.fsm.entered));

  always_comb begin
    if (checking_i) begin
      if (maze_begun) sizes_agree : assert (u_game.setup.size == u_game.maze_state.size);
      // The registers of keys and monsters are too narrow for a huge maze. The options screen puts
      // the size right as it opens.
      if (!(state inside {Title, Menu}) && !(state == Options && u_game.stage.enter)) begin
        only_puzzles_are_huge : assert (
            u_game.settings.setup.puzzle || u_game.settings.setup.size != Huge);
      end
      if (u_game.maze_state.size == Huge) begin
        huge_has_no_monster : assert (pieces.present[Monster] == '0);
      end
      if (!attract && !not_yet_acted) backdrop_is_gone : assert (!backdrop);
      if (in_game) game_has_its_pieces : assert (pieces.placed);
      if (maze_begun && pieces.placed && !attract && state != Solve) begin
        no_job_is_left_over : assert (job == NoJob);
      end
      if (pieces.placed) carving_is_over : assert (job inside {NoJob, WipeChalk, Chalk});
    end
  end

  // ---- The pieces are set out in order

  // One bit for each piece, in the order of placing.
  logic [Kinds*MostOfAKind-1:0] present;
  logic placing_all, exit_open, any_key;
  piece_t placing;
  assign present     = pieces.present;
  assign placing_all = placer && u_game.u_playfield.u_placer.placing_all_q;
  assign placing     = u_game.u_playfield.u_placer.piece_q;
  assign exit_open   = pieces.present[Exit][0];
  assign any_key     = scene_pkg::keys_left(u_game.playfield) != '0;

  always_comb begin
    if (checking_i && placing_all) begin
      placing_comes_first : assert (maze_begun && !in_game && !pieces.placed);
      pieces_come_in_order : assert (
          int'(placing.kind) < Kinds && int'(placing.index) < most_of(placing.kind) &&
          present >> MostOfAKind * int'(placing.kind) + int'(placing.index) == '0);
      if (placing.kind > Exit && u_game.setup.puzzle) exit_is_out : assert (exit_open);
      if (placing > {Key, piece_index_t'(0)} && !u_game.setup.puzzle) begin
        a_key_is_out : assert (pieces.present[Key][0]);
      end
      only_puzzles_start_open : assert (u_game.setup.puzzle || !exit_open);
    end else if (checking_i) begin
      if (!pieces.placed) maze_starts_empty : assert (present == '0);
      if (placer && state == KeyFound) begin
        exit_is_due : assert (placing == {Exit, piece_index_t'(0)} && !any_key && !exit_open);
      end else if (placer) begin
        respawn_is_due : assert (
            state == Eaten && placing == player_piece(u_game.playfield.event_player));
      end
      if (pieces.placed && !(state == KeyFound && (handler || placer))) begin
        key_or_exit_is_there : assert (any_key || exit_open);
      end
    end
  end

  // ---- Numbers that are about to change have room to

  always_comb begin
    if (checking_i && u_game.situation.out_of_lives) begin
      no_play_without_lives : assert (
          state == Lose || (state == Eaten && !not_yet_acted) ||
          ((state == Title || u_game.fsm.after_game) && not_yet_acted));
    end
    if (checking_i && !not_yet_acted) begin
      if (attract) fresh_start : assert (
          u_game.settings.level == 0 && u_game.playfield.lives == {3'd3, 3'd3});
      if (state inside {Level, Generate}) begin
        cycle_starts_afresh : assert (u_game.playfield.cycle.period == 0);
      end
    end
  end

endmodule
