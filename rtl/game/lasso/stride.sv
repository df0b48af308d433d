// How far an actor of Lasso has come, from the middle of one cell to the middle of the next.
//
//   progress   0 . . . . . 255 | 256 . . . . 511   0
//              middle     the cells' border        next middle
//
// Each frame adds the speed. An actor that would pass a middle stops on it, so that it can choose its
// way there. To one that turns back, the way behind it is the way ahead: 511 - progress, or ~progress.
module stride
  import game_pkg::*;
(
    input  logic      clk_i,
    input  logic      clear_i,
    input  logic      advance_i,
    input  logic      turn_back_i,
    input  speed_t    speed_i,
    output progress_t progress_o,
    output logic      crosses_o     // the next advance enters the next cell
);

  logic arrives;
  progress_t sum;
  assign {arrives, sum} = {1'b0, progress_o} + {1'b0, progress_t'(speed_i)};

  always_ff @(posedge clk_i) begin
    if (clear_i || (advance_i && arrives)) progress_o <= '0;
    else if (advance_i) progress_o <= sum;
    else if (turn_back_i) progress_o <= ~progress_o;
  end

  assign crosses_o = !is_past_halfway(progress_o) && is_past_halfway(sum);

endmodule
