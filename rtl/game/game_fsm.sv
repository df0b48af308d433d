// Chooses each frame's state, from the last one, the new presses and how the last frame left things.
//
//   Title     The title, over a maze that is carved and solved for show.
//   Menu      The choice of mode.
//   Options   The setup of a single game or a puzzle.
//   Level     The card before each level.
//   Generate  The maze is carved, and its pieces are set out.
//   Ready     A second in which the player can look at the maze, before anything moves.
//   Play      The actors move.
//   KeyFound  One frame: a player picks up a key.
//   Escaped   One frame: a player leaves by the exit.
//   Dying     A monster has the player, and all stands still to show it.
//   Eaten     One frame: a player loses a life.
//   Caught    Lasso's loop has caught a monster, and is lit.
//   Paused    All stands still.
//   Solve     The chalk is drawn to a key or the exit.
//   Win, Lose The end of the game.
//
// A capital letter in a comment names a transition of docs/rules.md. Those between periods
// (G, H, N, O) are in `mover`.
module game_fsm
  import game_pkg::*;
  import scene_pkg::*;
(
    input  logic       clk_i,
    input  logic       rst_i,
    input  logic       decide_i,
    input  presses_t   presses_i,
    input  fsm_rules_t rules_i,
    input  situation_t situation_i,
    output logic       changes_o,    // the state would change if it were chosen now
    output fsm_t       fsm_o
);

  localparam age_t ReadyFrames = 60;
  localparam age_t DyingFrames = 48;

  logic a, b, c, start;
  assign a     = presses_i.either_pad.a;
  assign b     = presses_i.either_pad.b;
  assign c     = presses_i.either_pad.c;
  assign start = presses_i.either_pad.start;

  logic b_or_start, c_or_start, chalk;
  assign b_or_start = b || start || (rules_i.shortcuts && c);
  assign c_or_start = c || start || (rules_i.shortcuts && b);
  assign chalk      = c && rules_i.hints;

  state_e state_q, state_d, after_play;
  age_t age_q;
  logic entered_q, after_game_q, chalk_for_pad1_q;

  // An event or a hold has its frames to itself, so a press in them waits.
  logic pause_kept_q, chalk_kept_q, pause;
  assign pause = start || pause_kept_q;

  // Where play goes next. Every state that returns to play goes through this list too.
  always_comb begin
    if (situation_i.hour_over) after_play = Lose;  // K
    else if (situation_i.catching) after_play = Caught;
    else if (situation_i.due.eaten) after_play = rules_i.dying_first ? Dying : Eaten;  // P
    else if (situation_i.due.key) after_play = KeyFound;  // J
    else if (situation_i.due.exit) after_play = Escaped;  // I
    else if (pause) after_play = Paused;
    else if (chalk || chalk_kept_q) after_play = Solve;
    else after_play = Play;
  end

  always_comb begin
    state_d = state_q;
    unique case (state_q)
      Title: if (c_or_start) state_d = Menu;  // A
      Menu: begin
        if (b_or_start) state_d = situation_i.has_levels ? Level : Options;  // B, C
        else if (a) state_d = Title;
      end
      Options, Level: begin
        if (c_or_start) state_d = Generate;  // D
        else if (a) state_d = Menu;
      end
      Generate: if (situation_i.pieces_placed) state_d = rules_i.ready_first ? Ready : Play;  // E, F
      Ready: if (age_q == ReadyFrames - 1'b1) state_d = pause ? Paused : Play;
      Play, KeyFound, Caught: state_d = after_play;
      Escaped: begin
        if (situation_i.anyone_inside) state_d = after_play;  // L
        else if (!situation_i.further_level) state_d = Win;  // M
        else state_d = situation_i.hour_over ? Lose : Level;  // K, T
      end
      Dying: if (age_q == DyingFrames - 1'b1) state_d = Eaten;
      Eaten: begin
        if (situation_i.out_of_lives || situation_i.hour_over) state_d = Lose;  // R, K
        else state_d = rules_i.ready_first ? Ready : after_play;  // Q
      end
      Paused: begin
        if (start || a) state_d = Play;
        else if (b) state_d = Title;
      end
      Solve: if (!situation_i.solving) state_d = Play;
      Win, Lose: begin
        if (b || start) state_d = Title;  // S, U
        else if (rules_i.shortcuts && c) state_d = situation_i.has_levels ? Level : Generate;
      end
    endcase
  end

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      state_q      <= Title;
      age_q        <= '0;
      entered_q    <= 1'b0;
      after_game_q <= 1'b0;
      pause_kept_q <= 1'b0;
      chalk_kept_q <= 1'b0;
    end else if (decide_i) begin
      state_q      <= state_d;
      age_q        <= changes_o ? '0 : age_q + age_t'(age_q != '1);
      entered_q    <= changes_o;
      after_game_q <= changes_o && state_q inside {Win, Lose};
      pause_kept_q <= pause && (is_event(state_d) || is_hold(state_d));
      chalk_kept_q <= (chalk || chalk_kept_q) && is_event(state_d);
      if (state_q != Solve && !chalk_kept_q) chalk_for_pad1_q <= presses_i.c_on_pad1;
    end
  end

  assign changes_o = state_d != state_q;
  assign fsm_o = '{
          state: state_q,
          age: age_q,
          entered: entered_q,
          after_game: after_game_q,
          chalk_for_pad1: chalk_for_pad1_q
      };

  logic unused_fields;  // directions change no state
  assign unused_fields = ^presses_i.either_pad.directions;

endmodule
