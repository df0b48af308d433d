// Walks the cursor round a loop that Lasso's player has just closed. It keeps no list of cells: in
// each one, the way on is the chalked side that it did not come in by. It goes round twice:
//
//   Trace  To see whom the loop catches.
//   Erase  To erase it: at once if it caught nobody, and else when `erase_i` says so.
//
// To tell who is inside, look left from a monster and count the loop's crossings: an odd number means
// inside. The loop counts as crossing a row in a cell from which it goes down to the next row.
//
//     +--+   +--+
//     |  |   |  |      A has two crossings on its left, and is outside.
//     |  | A | B|      B has three, and is inside.
//     |  +---+  |
//     +---------+
module lasso_loop
  import maze_pkg::*;
  import game_pkg::*;
(
    input  logic                    clk_i,
    input  logic                    clear_i,
    input  logic                    close_i,      // a loop; if it is empty it is erased at once
    input  side_e                   came_by_i,    // with `close_i`
    input  logic                    erase_i,      // a loop with a catch
    input  logic                    burns_i,      // each `erase_i` is for one cell of it alone
    input  cursor_t                 cursor_i,
    input  cell_t [MaxMonsters-1:0] monsters_i,
    input  logic [MaxMonsters-1:0]  present_i,
    input  logic [MaxMonsters-1:0]  here_i,       // at the cursor
    input  logic                    at_player_i,
    output cursor_request_t         request_o,
    output logic [MaxMonsters-1:0]  caught_o,     // from the trace's end until the loop is gone
    output side_e                   left_by_o,    // after a trace: the loop's side that is not
                                                  // `came_by_i`, in the player's cell
    output logic                    busy_o
);

  typedef enum logic {Trace, Erase} walk_e;

  walk_e walk_q;
  logic walking_q;
  logic first_q;  // the cursor has not yet left the player's cell
  side_e came_by_q;

  // A walk sets out the way that the last one came in.
  side_e side;
  logic steps, ends;
  assign side  = first_q ? came_by_q : first_side(cursor_i.chalk & ~only(came_by_q));
  assign steps = walking_q && cursor_i.ready;
  assign ends  = at_player_i && !first_q;

  // In the player's cell the rest of the line must stay, so only the loop's two sides are flipped.
  always_comb begin
    request_o = '0;
    if (steps) begin
      if (walk_q == Trace) request_o = ends ? '0 : at_side(Step, side, NoLayer);
      else if (first_q) request_o = at_side(Cross, side, ChalkOnly);
      else if (ends) request_o = at_side(Mark, came_by_q, ChalkOnly);
      else request_o = at_side(Wipe, side, ChalkOnly);
    end
  end

  // ---- Who is on the loop, or inside it

  logic goes_below;  // one of the loop's two sides in this cell is the lower one
  assign goes_below = (!ends && side == Down) || (!first_q && came_by_q == Down);

  // Comparing only the bits that Lasso's mazes use keeps the comparators small.
  localparam int XBits = $clog2(MazeColumns[LassoSize]);
  localparam int YBits = $clog2(MazeRows[LassoSize]);

  logic [MaxMonsters-1:0] passed, on_loop_q, odd_q, found;
  for (genvar i = 0; i < MaxMonsters; i++) begin : gen_monster
    assign passed[i] = goes_below && YBits'(cursor_i.at.y) == YBits'(monsters_i[i].y) &&
        XBits'(cursor_i.at.x) < XBits'(monsters_i[i].x);
  end

  // As a trace ends in the player's cell. A monster there is not caught: it eats the player.
  assign found = (on_loop_q | (odd_q ^ passed)) & present_i & ~here_i;

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      walking_q <= 1'b0;
      caught_o  <= '0;
    end else if (close_i) begin
      walk_q    <= Trace;
      walking_q <= 1'b1;
      first_q   <= 1'b1;
      came_by_q <= came_by_i;
      on_loop_q <= '0;
      odd_q     <= '0;
    end else if (erase_i) begin
      walking_q <= 1'b1;
    end else if (steps) begin
      first_q   <= ends;
      on_loop_q <= on_loop_q | here_i;
      odd_q     <= odd_q ^ passed;
      if (!ends) came_by_q <= opposite(side);

      if (ends && walk_q == Trace) begin
        walk_q    <= Erase;
        walking_q <= found == '0;
        caught_o  <= found;
      end else begin
        walking_q <= !ends && !(burns_i && caught_o != '0);  // a burning loop waits after each cell
        if (ends) caught_o <= '0;
      end
    end
  end

  assign left_by_o = came_by_q;
  assign busy_o    = walking_q;

  logic unused_fields;
  assign unused_fields = ^{
    cursor_i.in_maze, cursor_i.outer, cursor_i.crossing, cursor_i.open_sides, monsters_i
  };

endmodule
