// Carves a wiped maze by a random depth-first walk.
//
// It needs no stack and no "visited" bits. A cell is unvisited while all its walls stand, and the
// walk unrolls a line behind it in the chalk RAM, so the way back is the one chalked side.
//
//   DrawStart          The cursor jumps to a random cell ...
//   CheckStart         ... again, until that is in the maze.
//   PeekUp to PeekLeft Reads the four neighbours.
//   ComeBack           Reads this cell again.
//   Choose             Breaks through to a random unvisited neighbour. With none it goes back a cell,
//                      and with no way back it has finished.
module maze_generator
  import maze_pkg::*;
(
    input  logic            clk_i,
    input  logic            restart_i,
    input  logic            run_i,      // may fall only just after a step
    input  size_e           size_i,
    input  random_t         random_i,
    output logic            random_taken_o,
    input  cursor_t         cursor_i,
    output cursor_request_t request_o,
    output logic            stepped_o,
    output logic            finished_o
);

  typedef enum logic [2:0] {
    DrawStart, CheckStart, PeekUp, PeekRight, PeekDown, PeekLeft, ComeBack, Choose
  } phase_e;

  phase_e phase_q, phase_d;

  // Each peek's answer arrives a clock later; after ComeBack all four are in place.
  sides_t untouched_q, unvisited;
  assign unvisited = untouched_q & ~cursor_i.outer;

  side_e drawn_side;
  assign drawn_side = side_e'(random_i[1:0]);

  always_comb begin
    phase_d        = phase_q;
    request_o      = '0;
    random_taken_o = 1'b0;
    stepped_o      = 1'b0;
    finished_o     = 1'b0;
    if (run_i && !cursor_i.crossing) begin
      unique case (phase_q)
        DrawStart: begin
          request_o      = jump_to(drawn_cell(size_i, random_i));
          random_taken_o = 1'b1;
          phase_d        = CheckStart;
        end
        CheckStart: phase_d = cursor_i.in_maze ? PeekUp : DrawStart;
        PeekUp: begin
          request_o = at_side(Peek, Up, NoLayer);
          phase_d   = PeekRight;
        end
        PeekRight: begin
          request_o = at_side(Peek, Right, NoLayer);
          phase_d   = PeekDown;
        end
        PeekDown: begin
          request_o = at_side(Peek, Down, NoLayer);
          phase_d   = PeekLeft;
        end
        PeekLeft: begin
          request_o = at_side(Peek, Left, NoLayer);
          phase_d   = ComeBack;
        end
        ComeBack:   phase_d = Choose;
        Choose: begin
          if (unvisited != '0) begin
            // Drawing again after a miss, rather than taking the next side, avoids bias.
            random_taken_o = 1'b1;
            stepped_o      = unvisited[drawn_side];
            if (stepped_o) request_o = at_side(Cross, drawn_side, WallsAndChalk);
          end else if (cursor_i.chalk != '0) begin
            stepped_o = 1'b1;
            request_o = at_side(Cross, first_side(cursor_i.chalk), ChalkOnly);
          end else begin
            finished_o = 1'b1;
          end
          if (stepped_o) phase_d = PeekUp;
        end
      endcase
    end
  end

  always_ff @(posedge clk_i) begin
    phase_q <= restart_i ? DrawStart : phase_d;
    if (run_i && phase_q != Choose) untouched_q <= {cursor_i.open_sides == '0, untouched_q[3:1]};
  end

  logic unused_fields;
  assign unused_fields = ^{cursor_i.at, cursor_i.ready};

endmodule
