// The one way into the walls and chalk RAMs: a cursor that stands on a cell, reads it, changes it
// and walks to its neighbours. The generator, the solver and every piece's move take turns with it.
//
// Each request takes a clock, and the cell that it leads to can be read in the next. A wall is stored
// twice, once in each cell beside it, and the RAMs have one port. So a Cross takes three clocks:
//
//   NotCrossing  Marks the side in this cell.
//   StepThrough  Steps to the neighbour, and reads it.
//   MarkBehind   Marks the opposite side there.
module maze_cursor
  import maze_pkg::*;
(
    input  logic            clk_i,
    input  logic            rst_i,
    input  size_e           size_i,
    input  cursor_request_t request_i,  // Mark and Cross need `ready`, and not from a Peek
    output cursor_t         cursor_o,
    output maze_write_t     write_o
);

  typedef enum logic [1:0] {NotCrossing, StepThrough, MarkBehind} crossing_e;

  crossing_e crossing_q, crossing_d;
  side_e crossed_side_q;
  layers_t crossed_layers_q;
  cell_t at_q;
  sides_t outer_q;
  logic in_maze_q, ready_q;
  sides_t open_sides, chalk;

  cursor_op_e op;
  side_e side;
  layers_t layers;
  always_comb begin
    op         = request_i.op;
    side       = request_i.side;
    layers     = request_i.layers;
    crossing_d = NotCrossing;
    unique case (crossing_q)
      StepThrough: begin
        op         = Step;
        side       = crossed_side_q;
        crossing_d = MarkBehind;
      end
      MarkBehind: begin
        op     = Mark;
        side   = opposite(crossed_side_q);
        layers = crossed_layers_q;
      end
      default:
      if (request_i.op == Cross) begin
        op         = Mark;
        crossing_d = StepThrough;
      end
    endcase
  end

  // Adding all ones subtracts one, so each axis needs a single adder.
  cell_t neighbour, destination, last;
  assign neighbour = '{
          x: at_q.x + {{6{side == Left}}, is_sideways(side)},
          y: at_q.y + {{5{side == Up}}, !is_sideways(side)}
      };
  assign destination = op == Jump ? request_i.target : neighbour;
  assign last = last_cell(size_i);

  logic writes, moves;
  assign writes = op == Mark || op == Wipe;
  assign moves = op == Jump || op == Step || op == Wipe;

  // Its cell is also the one that is read. The sides are zeros except in a Mark, because what was
  // last read may be a cell that no maze has written since reset.
  assign write_o = '{
          write_walls: writes && layers.walls,
          write_chalk: writes && layers.chalk,
          at: writes || op == Stay ? at_q : destination,
          walls: op == Mark ? open_sides | only(side) : '0,
          chalk: op == Mark ? chalk ^ only(side) : '0
      };

  cell_ram u_walls_ram (
      .clk_i,
      .at_i   (write_o.at),
      .write_i(write_o.write_walls),
      .sides_i(write_o.walls),
      .sides_o(open_sides)
  );

  cell_ram u_chalk_ram (
      .clk_i,
      .at_i   (write_o.at),
      .write_i(write_o.write_chalk),
      .sides_i(write_o.chalk),
      .sides_o(chalk)
  );

  always_ff @(posedge clk_i) begin
    if (rst_i) at_q <= '0;
    else if (moves) at_q <= destination;

    if (moves) begin
      in_maze_q      <= destination.x <= last.x && destination.y <= last.y;
      outer_q[Up]    <= destination.y == '0;
      outer_q[Right] <= destination.x == last.x;
      outer_q[Down]  <= destination.y == last.y;
      outer_q[Left]  <= destination.x == '0;
    end
    if (crossing_d == StepThrough) begin
      crossed_side_q   <= request_i.side;
      crossed_layers_q <= request_i.layers;
    end
    crossing_q <= rst_i ? NotCrossing : crossing_d;
    ready_q    <= !writes && crossing_d == NotCrossing;
  end

  assign cursor_o = '{
          at: at_q,
          in_maze: in_maze_q,
          outer: outer_q,
          crossing: crossing_q != NotCrossing,
          ready: ready_q,
          open_sides: open_sides,
          chalk: chalk
      };

  // Both change the word that was last read, so that must be this cell's.
  always_ff @(posedge clk_i) begin
    if (!rst_i && request_i.op inside {Mark, Cross}) contract_cell_was_read : assert (ready_q);
  end

endmodule
