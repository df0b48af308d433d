// Keeps Lasso's line to a length. It walks the cursor along the line from the player's cell, counts
// off the cells that may stay, and erases the rest. With `keep_i` at 4:
//
//   the line     P-----o-----o-----o-----o-----o
//   left_q       4     3     2     1     0     0
//   request      Step  Step  Step  Cross Wipe  Wipe
//   afterwards   P-----o-----o-----E
//
// Crossing a side flips its chalk in both cells, so that is the cut. The piece RopeEnd is put down
// in each cell that stays, which leaves it in the last, E. A line that is short enough ends before
// the count does, and what is left of the count is the rope to spare.
module lasso_rope
  import maze_pkg::*;
  import game_pkg::*;
  import pieces_pkg::*;
(
    input  logic            clk_i,
    input  logic            clear_i,
    input  logic            start_i,     // the cursor is on the player's cell
    input  rope_t           keep_i,      // with `start_i`: cells that stay, counting that one
    input  sides_t          not_line_i,  // with `start_i`: that cell's chalked sides to leave alone
    input  cursor_t         cursor_i,
    output cursor_request_t request_o,
    output put_t            put_o,       // the rope's end goes here
    output logic            take_o,      // it is not here any more, if it was
    output rope_t           spare_o,
    output logic            ends_o,      // the walk's last clock
    output logic            busy_o
);

  logic walking_q;
  logic has_end_q;  // more than the player's own cell stays
  rope_t left_q;  // cells that may stay, counting the cursor's
  sides_t behind_q;  // the sides that do not lead on

  sides_t onward;
  side_e side;
  logic steps, stays;
  assign onward = cursor_i.chalk & ~behind_q;
  assign side   = first_side(onward);
  assign steps  = walking_q && cursor_i.ready;
  assign stays  = left_q != '0;
  assign ends_o = steps && onward == '0;

  always_comb begin
    request_o = '0;
    if (steps && !stays) request_o = at_side(Wipe, side, ChalkOnly);
    else if (steps && !ends_o) request_o = at_side(left_q == 1 ? Cross : Step, side, ChalkOnly);
  end

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      walking_q <= 1'b0;
      left_q    <= '0;
    end else if (start_i) begin
      walking_q <= 1'b1;
      has_end_q <= keep_i > 1;
      left_q    <= keep_i;
      behind_q  <= not_line_i;
    end else if (steps) begin
      walking_q <= !ends_o;
      behind_q  <= only(opposite(side));
      if (stays) left_q <= left_q - 1'b1;
    end
  end

  assign put_o   = steps && stays && has_end_q ? put_down(RopeEnd, '0) : '0;
  assign take_o  = steps && !has_end_q;
  assign spare_o = left_q;
  assign busy_o  = walking_q;

  logic unused_fields;
  assign unused_fields = ^{
    cursor_i.at, cursor_i.in_maze, cursor_i.outer, cursor_i.crossing, cursor_i.open_sides
  };

endmodule
