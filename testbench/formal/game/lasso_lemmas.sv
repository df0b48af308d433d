// Facts about Lasso's insides, for the induction, like those of game_lemmas.
module lasso_lemmas
  import pins_pkg::*;
  import game_pkg::*;
  import pieces_pkg::*;
  import scene_pkg::*;
(
    input logic   checking_i,
    input logic   not_yet_acted_i,
    /* verilator lint_off UNUSEDSIGNAL */  // only a part of the bundle matters here
    input scene_t now_i
    /* verilator lint_on UNUSEDSIGNAL */
);

  state_e state;
  /* verilator lint_off UNUSEDSIGNAL */  // likewise
  pieces_t pieces;
  lasso_t lasso;
  /* verilator lint_on UNUSEDSIGNAL */
  logic is_lasso, in_maze, between_games;
  assign state         = now_i.fsm.state;
  assign pieces        = now_i.playfield.pieces;
  assign lasso         = now_i.playfield.lasso;
  assign is_lasso      = now_i.settings.mode == Lasso;
  assign in_maze       = is_running(state) || is_hold(state) || state inside {Paused, Solve};
  assign between_games = (is_attract(state) || state == Level) &&
      !(((state inside {Title, Level} && now_i.fsm.entered) || now_i.fsm.after_game) &&
        not_yet_acted_i);

  logic has_new_pieces;
  assign has_new_pieces = state == Generate && pieces.placed &&
      !(now_i.fsm.entered && not_yet_acted_i);

  logic [3:0] phase;
  logic idle, following, walking, erasing, cutting, dropping;
  assign phase     = u_game.u_playfield.u_lasso.phase_q;
  assign erasing   = u_game.u_playfield.u_lasso.u_loop.walk_q;
  assign walking   = u_game.u_playfield.u_lasso.loop_busy;
  assign cutting   = u_game.u_playfield.u_lasso.rope_busy;
  assign dropping  = u_game.u_playfield.u_lasso.catch_busy;
  assign idle      = phase == 0 && !dropping;
  assign following = phase == 4;

  logic [MaxMonsters-1:0] on_player;
  for (genvar i = 0; i < MaxMonsters; i++) begin : gen_monster
    assign on_player[i] = pieces.at[Monster][i] == pieces.at[Player][0];
  end

  lives_t most_lives;
  logic [4:0] levels_passed;
  logic has_escaped;
  assign has_escaped   = is_lasso && pieces.placed && !pieces.present[Player][0];
  assign levels_passed = 5'(now_i.settings.level) + 5'(has_escaped);
  assign most_lives    = levels_passed > 6 ? 5 : levels_passed > 3 ? 4 : 3;

  always_comb begin
    if (checking_i) begin
      not_in_edition_1 : assert (!is_lasso || now_i.settings.edition != FirstEdition);
      only_in_its_mode : assert (is_lasso || (
          idle && !walking && !cutting && {lasso.carrying, lasso.caught} == '0 && !is_hold(state)));
      one_player : assert (!(is_lasso || between_games) || !pieces.present[Player][1]);
      events_befall_player_1 : assert (!is_lasso || !is_event(state) ||
          !(not_yet_acted_i ? u_game.u_playfield.due_player : now_i.playfield.event_player));
      player_1_is_dying : assert (state != Dying || !u_game.u_playfield.due_player);
      the_player_is_inside : assert (!is_lasso || pieces.present[Player][0] || !(
          state == Escaped ? not_yet_acted_i : in_maze || has_new_pieces));
      nothing_is_left_over : assert (
          !between_games || {pieces.present[Key], lasso.carrying, lasso.caught} == '0);
      no_maze_between_levels : assert (state != Level || !between_games || !pieces.placed);
      a_key_is_in_one_place : assert (
          (lasso.carrying & pieces.present[Key][LassoKeys+:MaxMonsters]) == '0);
      a_caught_carrier_is_still_there : assert (
          (lasso.caught & lasso.carrying & ~pieces.present[Monster][MaxMonsters-1:0]) == '0);
      lives_are_bounded : assert (is_attract(state) || (now_i.fsm.after_game && not_yet_acted_i) ||
                                  now_i.playfield.lives[0] <= most_lives);

      phase_fits_the_state : assert (
          idle || (dropping ? phase == 0 && state == Caught : phase <= 10 && state == Play));
      walk_fits_the_state : assert (!walking || following || (erasing && idle && state == Caught));
      cut_fits_the_state : assert (
          !cutting || phase == 5 || (idle && state == Eaten && lasso.spare == '0));
      age_starts_afresh : assert (!now_i.fsm.entered || now_i.fsm.age == '0);
      a_catch_stops_play : assert (lasso.caught == '0 || (erasing && (!in_maze ||
          state == Caught ||
          (state == Play && !not_yet_acted_i && !walking && (idle || following || phase == 5)))));
      a_catch_has_its_maze : assert (lasso.caught == '0 || state != Generate || not_yet_acted_i);
      caught_is_due : assert (state != Caught || !not_yet_acted_i || lasso.caught != '0);
      nobody_is_caught_on_the_player : assert (!in_maze || (lasso.caught & on_player) == '0);
    end
  end

endmodule
