// Clears the maze, one cell a clock, snaking down from the upper left. A step is one row.
module maze_wiper
  import maze_pkg::*;
(
    input  logic            clk_i,
    input  logic            restart_i,
    input  logic            run_i,
    input  logic            walls_too_i,  // else only the chalk
    input  logic            odd_row_i,
    input  sides_t          outer_i,
    output cursor_request_t request_o,
    output logic            stepped_o,
    output logic            finished_o
);

  logic started_q;
  always_ff @(posedge clk_i) begin
    if (restart_i) started_q <= 1'b0;
    else if (run_i) started_q <= 1'b1;
  end

  side_e along;
  assign along = odd_row_i ? Left : Right;

  always_comb begin
    request_o = '0;
    stepped_o = 1'b0;
    if (run_i && !started_q) begin
      request_o = jump_to('0);
    end else if (run_i) begin
      stepped_o = outer_i[along];
      request_o = at_side(Wipe, stepped_o ? Down : along, walls_too_i ? WallsAndChalk : ChalkOnly);
    end
  end

  assign finished_o = stepped_o && outer_i[Down];

endmodule
