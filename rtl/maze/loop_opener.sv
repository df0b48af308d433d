// Gives a carved maze loops, snaking down from the upper left: every dead end gets another opening,
// and every other cell has one chance in four of opening a side. A step is one row.
//
//   GoToStart  The cursor jumps to the upper left.
//   Draw       Draws sides until one suits, and perhaps breaks through it.
//   ComeBack   Steps back through the new opening.
//   MoveOn     Steps to the next cell.
module loop_opener
  import maze_pkg::*;
(
    input  logic            clk_i,
    input  logic            restart_i,
    input  logic            run_i,         // may fall only just after a step
    input  logic            every_cell_i,  // opens a side, and not one in four
    input  random_t         random_i,
    input  cursor_t         cursor_i,
    output logic            random_taken_o,
    output cursor_request_t request_o,
    output logic            stepped_o,
    output logic            finished_o
);

  typedef enum logic [1:0] {GoToStart, Draw, ComeBack, MoveOn} phase_e;

  phase_e phase_q, phase_d;

  // The draw is used up only when the cursor is back, so it also tells the way back.
  side_e drawn, along;
  logic dead_end, suits, opens;
  assign drawn    = side_e'(random_i[1:0]);
  assign along    = cursor_i.at.y[0] ? Left : Right;
  assign dead_end = cursor_i.open_sides == only(first_side(cursor_i.open_sides));
  assign suits    = !cursor_i.outer[drawn] && !(dead_end && cursor_i.open_sides[drawn]);
  assign opens    = suits && (dead_end || every_cell_i || random_i[3:2] == '0);

  always_comb begin
    phase_d        = phase_q;
    request_o      = '0;
    random_taken_o = 1'b0;
    stepped_o      = 1'b0;
    if (run_i && cursor_i.ready) begin
      unique case (phase_q)
        GoToStart: begin
          request_o = jump_to('0);
          phase_d   = Draw;
        end
        Draw: begin
          if (opens) request_o = at_side(Cross, drawn, WallsOnly);
          random_taken_o = !opens;
          phase_d        = opens ? ComeBack : suits ? MoveOn : Draw;
        end
        ComeBack: begin
          request_o      = at_side(Step, opposite(drawn), NoLayer);
          random_taken_o = 1'b1;
          phase_d        = MoveOn;
        end
        MoveOn: begin
          stepped_o = cursor_i.outer[along];
          request_o = at_side(Step, stepped_o ? Down : along, NoLayer);
          phase_d   = Draw;
        end
      endcase
    end
  end

  always_ff @(posedge clk_i) phase_q <= restart_i ? GoToStart : phase_d;

  assign finished_o = stepped_o && cursor_i.outer[Down];

  logic unused_fields;
  assign unused_fields = ^{random_i[15:4], cursor_i.in_maze, cursor_i.crossing, cursor_i.chalk};

endmodule
