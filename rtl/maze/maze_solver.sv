// Draws the chalk line from a start to a goal, backtracking out of dead ends.
//
// It tries a cell's sides clockwise from the one it came in by, and flips the chalk on each side
// that it crosses. In a maze without loops that is a depth-first search with no memory: the side
// that leads back comes last, and crossing it again erases the line.
//
//   GoToStart  The cursor jumps to the start.
//   ComeIn     Chalks the entrance, if the cell has one.
//   Leave      Crosses the next open side.
//   Arrive     At the goal, chalks the exit if it is there, and finishes.
module maze_solver
  import maze_pkg::*;
(
    input  logic            clk_i,
    input  logic            restart_i,
    input  logic            run_i,      // may fall only just after a step
    input  cell_t           start_i,
    input  logic            at_goal_i,  // of the cursor's cell
    input  cursor_t         cursor_i,
    output cursor_request_t request_o,
    output logic            stepped_o,
    output logic            finished_o
);

  typedef enum logic [1:0] {GoToStart, ComeIn, Leave, Arrive} phase_e;

  phase_e phase_q, phase_d;
  side_e came_by_q, came_by_d;

  // An entrance or exit at either end of the line is chalked too.
  sides_t gate;
  assign gate = cursor_i.open_sides & cursor_i.outer;

  cursor_request_t chalk_gate;
  assign chalk_gate = at_side(Mark, first_side(gate), gate != '0 ? ChalkOnly : NoLayer);

  side_e way_on;
  assign way_on = next_clockwise(cursor_i.open_sides & ~gate, came_by_q);

  always_comb begin
    phase_d    = phase_q;
    came_by_d  = came_by_q;
    request_o  = '0;
    stepped_o  = 1'b0;
    finished_o = 1'b0;
    if (run_i && cursor_i.ready) begin
      unique case (phase_q)
        GoToStart: begin
          request_o = jump_to(start_i);
          came_by_d = Left;
          phase_d   = ComeIn;
        end
        ComeIn: begin
          request_o = chalk_gate;
          phase_d   = Leave;
        end
        Leave: begin
          request_o = at_side(Cross, way_on, ChalkOnly);
          came_by_d = opposite(way_on);
          phase_d   = Arrive;
        end
        Arrive: begin
          if (at_goal_i) request_o = chalk_gate;
          finished_o = at_goal_i;
          stepped_o  = 1'b1;
          phase_d    = Leave;
        end
      endcase
    end
  end

  always_ff @(posedge clk_i) begin
    phase_q   <= restart_i ? GoToStart : phase_d;
    came_by_q <= came_by_d;
  end

  logic unused_fields;
  assign unused_fields = ^{cursor_i.at, cursor_i.in_maze, cursor_i.crossing, cursor_i.chalk};

endmodule
