// One player's input latch, in the classic game. A turn comes once in ten frames, so `latch_o` keeps
// the last direction that was held since the turn before. A tap between two turns is then one move.
//
// At the classic pace a direction that moved the player at the last turn is passed over once, so a held
// one moves at every second turn, and taps are faster:
//
//   turn        1      2      3      4
//   latch_o     Up     Up     Up     Up
//   previous_o  -      Up     -      Up
//   wanted_o    Up     -      Up     -
//
// At the quick pace a held direction moves at every turn. With `exact_i`, `previous_o` is instead what
// was held at the last turn, and that is not latched again until it has been let go.
module input_latch
  import maze_pkg::*;
(
    input  logic   clk_i,
    input  logic   clear_i,
    input  logic   quick_i,
    input  logic   exact_i,    // at the quick pace too, a tap that outlasts a turn is one move
    input  logic   sample_i,
    input  sides_t held_i,
    input  logic   turn_i,     // uses up `wanted_o`
    output sides_t wanted_o,   // opposite directions have cancelled
    output sides_t latch_o,
    output sides_t previous_o
);

  sides_t fresh;
  assign fresh    = quick_i ? (latch_o != '0 ? latch_o : held_i) :
      latch_o != previous_o ? latch_o : '0;
  assign wanted_o = fresh & ~{fresh[1:0], fresh[3:2]};  // opposite sides are two bits apart

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      latch_o    <= '0;
      previous_o <= '0;
    end else if (turn_i) begin
      latch_o    <= '0;
      previous_o <= exact_i ? held_i : fresh;
    end else if (sample_i) begin
      if (held_i != '0 && !(exact_i && held_i == previous_o)) latch_o <= held_i;
      if (held_i == '0 && exact_i) previous_o <= '0;
    end
  end

endmodule
