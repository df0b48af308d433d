// The state machine takes the transitions of docs/rules.md, when they say, and no others.
module state_rules
  import maze_pkg::*;
  import pins_pkg::*;
  import game_pkg::*;
  import pieces_pkg::*;
  import scene_pkg::*;
(
    input logic           clk_i,
    input logic           rst_i,
    input logic           checking_i,
    input logic           frame_begins_i,
    input logic           decides_i,         // a clock later
    input logic           contacts_found_i,
    input buttons_t [1:0] pads_i,
    input state_e         past_state_i,
    /* verilator lint_off UNUSEDSIGNAL */  // only a part of the bundle matters here
    input scene_t         now_i
    /* verilator lint_on UNUSEDSIGNAL */
);

  buttons_t [1:0] last_pads_q;
  buttons_t press;

  /* verilator lint_off UNUSEDSIGNAL */  // only a part of the bundle matters here
  function automatic logic stands_on(pieces_t pieces, logic player, piece_kind_e kind);
    logic found = 1'b0;
    for (int i = 0; i < MostOfAKind; i++) begin
      found |= pieces.present[kind][i] && pieces.at[kind][i] == pieces.at[Player][int'(player)];
    end
    return found && pieces.present[Player][int'(player)];
  endfunction
  /* verilator lint_on UNUSEDSIGNAL */

  logic [MaxPlayers-1:0] on_monster, on_key, on_exit;
  for (genvar p = 0; p < MaxPlayers; p++) begin : gen_player
    assign on_monster[p] = stands_on(now_i.playfield.pieces, 1'(p), Monster);
    assign on_key[p]     = stands_on(now_i.playfield.pieces, 1'(p), Key);
    assign on_exit[p]    = stands_on(now_i.playfield.pieces, 1'(p), Exit);
  end

  // A press that an event's frame has put off.
  logic pause_kept_q, chalk_kept_q, hour_over;
  assign hour_over = now_i.scores.clock.minutes[1] == 6;

  age_t frames_q;  // in this state, before the last

  logic later, roped, levels, chalk;
  assign later  = now_i.settings.edition != FirstEdition;
  assign roped  = now_i.settings.edition == ThirdEdition && now_i.settings.mode == Lasso;
  assign levels = now_i.settings.mode inside {Progression, Lasso};
  assign chalk  = press.c && now_i.settings.mode != Lasso;

  logic forward_on_b, forward_on_c;
  assign forward_on_b = press.start || press.b || (later && press.c);
  assign forward_on_c = press.start || press.c || (later && press.b);

  function automatic state_e after_play();
    if (hour_over) return Lose;  // K
    if (now_i.playfield.lasso.caught != '0) return Caught;
    if (on_monster != '0) return roped ? Dying : Eaten;  // P
    if (on_key != '0) return KeyFound;  // J
    if (on_exit != '0) return Escaped;  // I
    if (press.start || pause_kept_q) return Paused;
    return chalk || chalk_kept_q ? Solve : Play;
  endfunction

  function automatic state_e by_the_rules();
    unique case (now_i.fsm.state)
      Title: return forward_on_c ? Menu : Title;  // A
      Menu: begin  // B, C
        if (forward_on_b) return levels ? Level : Options;
        return press.a ? Title : Menu;
      end
      Options, Level: begin  // D
        return forward_on_c ? Generate : press.a ? Menu : now_i.fsm.state;
      end
      Generate: return now_i.playfield.pieces.placed ? (roped ? Ready : Play) : Generate;  // F, E
      Ready: return frames_q != 59 ? Ready : press.start || pause_kept_q ? Paused : Play;
      Dying: return frames_q != 47 ? Dying : Eaten;
      Play, KeyFound, Caught: return after_play();
      Eaten: begin  // R, Q
        if (now_i.playfield.lives[0] == 0 || now_i.playfield.lives[1] == 0) return Lose;
        return roped && !hour_over ? Ready : after_play();
      end
      Escaped: begin
        if (now_i.playfield.pieces.present[Player] != '0) return after_play();  // L
        if (!levels || now_i.settings.level == 10) return Win;  // M
        return hour_over ? Lose : Level;  // K, T
      end
      Paused: return press.start || press.a ? Play : press.b ? Title : Paused;
      Solve: return u_game.maze_state.job == NoJob ? Play : Solve;
      default: begin
        if (press.b || press.start) return Title;  // S, U
        return !(later && press.c) ? now_i.fsm.state : levels ? Level : Generate;
      end
    endcase
  endfunction

  state_e due_q;
  always_ff @(posedge clk_i) begin
    due_q <= decides_i ? by_the_rules() : now_i.fsm.state;
    if (rst_i) begin
      {last_pads_q, pause_kept_q, chalk_kept_q, frames_q} <= '0;
    end else if (frame_begins_i) begin
      last_pads_q <= pads_i;
      press       <= (pads_i[0] & ~last_pads_q[0]) | (pads_i[1] & ~last_pads_q[1]);
    end else if (decides_i) begin
      frames_q <= by_the_rules() != now_i.fsm.state ? '0 : frames_q + age_t'(frames_q != 63);
      pause_kept_q <= (press.start || pause_kept_q) &&
          (is_event(by_the_rules()) || by_the_rules() inside {Caught, Ready, Dying});
      chalk_kept_q <= (chalk || chalk_kept_q) && is_event(by_the_rules());
    end
  end

  contact_t due;
  logic due_player;
  assign due        = u_game.playfield.due;
  assign due_player = u_game.u_playfield.due_player;

  always_comb begin
    if (checking_i) begin
      only_listed_transitions : assert (now_i.fsm.state == due_q);

      // For the induction: what the game remembers between frames is what this module does.
      same_pads : assert (last_pads_q == u_game.held);
      if (decides_i) same_presses : assert (press == u_game.presses.either_pad);
      same_age : assert (frames_q == now_i.fsm.age);
      same_pause : assert (pause_kept_q == u_game.u_game_fsm.pause_kept_q);
      same_chalk : assert (chalk_kept_q == u_game.u_game_fsm.chalk_kept_q);
      if ((is_running(now_i.fsm.state) && contacts_found_i) ||
          now_i.fsm.state inside {Caught, Dying}) begin
        if (on_monster != '0) begin
          eaten_is_due : assert (due.eaten && due_player == !on_monster[0]);
        end else if (on_key != '0) begin
          key_is_due : assert (!due.eaten && due.key && due_player == !on_key[0]);
        end else if (on_exit != '0) begin
          escape_is_due : assert (due == 3'b001 && due_player == !on_exit[0]);
        end else begin
          nothing_is_due : assert (due == '0);
        end
      end

      next_level : cover (past_state_i == Escaped && now_i.fsm.state == Level);
      one_player_out : cover (past_state_i == Escaped && now_i.fsm.state == Play);
      chalk_drawn : cover (past_state_i == Solve && now_i.fsm.state == Play);
      a_catch : cover (now_i.fsm.state == Caught);
      ready_is_over : cover (past_state_i == Ready && now_i.fsm.state == Play);
      game_won : cover (now_i.fsm.state == Win);
      game_lost : cover (now_i.fsm.state == Lose);
    end
  end

endmodule
