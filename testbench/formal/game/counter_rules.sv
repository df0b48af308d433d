// Periods come in order, and lives and keys never wrap: each frame against the one before.
module counter_rules
  import game_pkg::*;
  import scene_pkg::*;
(
    input logic   clk_i,
    input logic   checking_i,
    input logic   busy_i,
    input logic   changes_made_i,  // from some clock of each step to its end
    input logic   step_done_i,
    /* verilator lint_off UNUSEDSIGNAL */  // only a part of the bundle matters here
    input scene_t now_i
    /* verilator lint_on UNUSEDSIGNAL */
);

  typedef struct packed {
    period_t                 period;
    logic [2:0]              keys;
    lives_t [MaxPlayers-1:0] lives;
  } counters_t;

  counters_t now, last_q;
  assign now = '{
          period: now_i.playfield.cycle.period,
          keys: 3'($countones(keys_left(now_i.playfield))),
          lives: now_i.playfield.lives
      };
  always_ff @(posedge clk_i) if (step_done_i || !checking_i) last_q <= now;

  logic between_mazes;
  assign between_mazes = is_attract(now_i.fsm.state) || now_i.fsm.state inside {Level, Generate};

  always_comb begin
    if (checking_i) begin
      in_range : assert (now_i.settings.level <= 10);
      if (step_done_i) every_frame_is_judged : assert (changes_made_i);
      if (!busy_i) steady_between_steps : assert (now == last_q);
    end
    if (checking_i && changes_made_i && !between_mazes) begin
      if (now_i.fsm.state == Play && now_i.settings.mode != Lasso) begin
        periods_in_order : assert (now.period == (last_q.period == 10 ? 4'd1 : last_q.period + 1));
        cycle_starts_again : cover (last_q.period == 10);
      end else begin
        cycle_stands_still : assert (now.period == last_q.period);
      end
      if (now_i.fsm.state == KeyFound) begin
        keys_never_wrap : assert (last_q.keys != 0 && now.keys == last_q.keys - 1'b1);
        last_key_found : cover (now.keys == 0);
      end else begin
        keys_are_kept : assert (now.keys == last_q.keys);
      end
    end
  end

  logic earns_a_life;
  assign earns_a_life = now_i.fsm.state == Escaped && now_i.settings.mode == Lasso &&
      now_i.settings.level inside {3, 6};

  for (genvar i = 0; i < MaxPlayers; i++) begin : gen_player
    always_comb begin
      if (checking_i && changes_made_i) begin
        if (is_attract(now_i.fsm.state) || now_i.fsm.after_game) begin
          three_lives_to_start : assert (now.lives[i] == 3);
        end else if (now_i.fsm.state == Eaten && now_i.playfield.event_player == 1'(i)) begin
          lives_never_wrap : assert (
              last_q.lives[i] != 0 && now.lives[i] == last_q.lives[i] - 1'b1);
          last_life_lost : cover (now.lives[i] == 0);
        end else begin
          lives_are_kept : assert (now.lives[i] == last_q.lives[i] + 3'(i == 0 && earns_a_life));
        end
      end
    end
  end

endmodule
