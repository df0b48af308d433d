// Steers Lasso's player, who keeps running, follows bends, and stops only where a choice is needed.
//
// A press seldom comes just as a junction does, so it is kept as a wish for the next two cells. In
// the middle of each cell the runner takes the first of these that is open:
//
//   1. the wish
//   2. a held direction that is a turn
//   3. straight on
//   4. the only way on, if there is just one
//
// A press of the opposite direction turns it back at once, even between two cells.
module lasso_runner
  import maze_pkg::*;
  import game_pkg::*;
  import scene_pkg::*;
(
    input  logic    clk_i,
    input  logic    clear_i,
    input  logic    sample_i,   // once a frame, before `run_i`
    input  sides_t  pressed_i,  // new in this frame
    input  sides_t  held_i,
    input  logic    run_i,      // one frame's way
    input  sides_t  ways_i,     // of the player's cell
    output runner_t runner_o,
    output logic    crosses_o   // in this frame, into the cell ahead
);

  localparam speed_t Speed = speed_of(12);
  localparam logic [1:0] WishCells = 2;  // how long a press is kept

  side_e facing_q, wish_q;
  logic [1:0] wish_cells_q;
  logic running_q;
  progress_t progress;

  side_e pressed_side;
  logic presses, turns_back, in_middle;
  assign pressed_side = first_side(pressed_i);
  assign presses      = sample_i && pressed_i != '0;
  assign turns_back   = presses && pressed_side == opposite(facing_q);
  assign in_middle    = progress == '0;

  // ---- The choice in the middle of a cell. Only a new press turns a runner back.

  sides_t onward, held_turns;
  assign onward     = running_q ? ways_i & ~only(opposite(facing_q)) : ways_i;
  assign held_turns = onward & held_i & ~only(facing_q);

  side_e side, turn;
  logic wished, goes;
  assign wished = wish_cells_q != '0 && onward[wish_q];
  assign turn   = first_side(held_turns != '0 ? held_turns : onward);

  always_comb begin
    if (wished) {goes, side} = {1'b1, wish_q};
    else if (held_turns != '0) {goes, side} = {1'b1, turn};
    else if (onward[facing_q]) {goes, side} = {running_q, facing_q};
    else {goes, side} = {running_q && onward == only(turn), turn};
  end

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      facing_q     <= Down;
      wish_cells_q <= '0;
      running_q    <= 1'b0;
    end else if (presses) begin
      wish_q       <= pressed_side;
      wish_cells_q <= WishCells;
      if (turns_back && in_middle) running_q <= 1'b0;
      if (turns_back && !in_middle) facing_q <= pressed_side;
    end else if (run_i && in_middle) begin
      wish_cells_q <= wished ? '0 : wish_cells_q >> 1;  // 2, 1, 0
      running_q    <= goes;
      if (goes) facing_q <= side;
    end
  end

  stride u_stride (
      .clk_i,
      .clear_i,
      .advance_i  (run_i && (goes || !in_middle)),
      .turn_back_i(turns_back && !in_middle),
      .speed_i    (Speed),
      .progress_o (progress),
      .crosses_o
  );

  assign runner_o = '{facing: facing_q, progress: progress};

endmodule
