// Whatever the RAMs held and whatever is drawn, carving ends with a spanning tree of the grid.
module generator_proof
  import maze_pkg::*;
  import grid_pkg::*;
(
    input logic clk_i,
    input logic frame_i
);

  logic rst, was_reset;
  any_reset u_reset (.clk_i, .rst_o(rst), .was_reset_o(was_reset));

  // One maze after each reset. As in the game, a frame waits for the last one's steps.
  logic begun_q, busy;
  always_ff @(posedge clk_i) begun_q <= !rst;

  job_e job;
  assign job = u_maze.job;

  /* verilator lint_off PINCONNECTEMPTY */  // the RAMs are read directly
  maze u_maze (
      .clk_i,
      .rst_i         (rst),
      .generate_i    (!rst && !begun_q),
      .size_i        (Small),
      .code_i        ('0),
      .loops_i       (1'b0),
      .few_walls_i   (1'b0),
      .solve_i       (1'b0),
      .start_i       ('0),
      .at_goal_i     (1'b0),
      .frame_i       (frame_i && begun_q && !busy),
      .speed_i       (ForGame),
      .busy_o        (busy),
      .request_i     ('0),
      .cursor_o      (),
      .write_o       (),
      .random_taken_i(1'b0),
      .maze_o        ()
  );
  /* verilator lint_on PINCONNECTEMPTY */

  grid_t walls, chalk;
  assign walls = u_maze.u_cursor.u_walls_ram.cells_q;
  assign chalk = u_maze.u_cursor.u_chalk_ram.cells_q;

  // A step knocks through or goes back. Between two, count the clocks that do not spend a draw.
  logic carving;
  count_t steps_q, clocks_q;
  assign carving = was_reset && begun_q && job == Carve;

  always_ff @(posedge clk_i) begin
    if (u_maze.running && !u_maze.generator_draws) clocks_q <= clocks_q + 1'b1;
    if (u_maze.generator_draws || u_maze.generator_stepped || !carving) clocks_q <= '0;
    steps_q <= carving ? steps_q + count_t'(u_maze.generator_stepped) : '0;
  end

  always_comb begin
    // A graph is a spanning tree if it is connected and has one edge fewer than it has nodes.
    if (was_reset && begun_q && job == NoJob) begin
      walls_are_sound : assert (is_sound(walls));
      every_cell_is_reached : assert (reached(walls, 1) == '1);
      no_loops : assert (passages(walls) == count_t'(Cells - 1));
      no_chalk_is_left : assert (chalk == '0);
      a_fork : cover ($countones(walls[1]) == 3);
    end
    // So it ends, unless the draws miss for ever.
    if (carving) begin
      steps_are_bounded : assert (steps_q <= count_t'(2 * (Cells - 1)));
      never_stuck : assert (clocks_q <= 7);
    end
  end

  generator_lemmas lemmas (
      .checking_i(was_reset && begun_q),
      .walls_i   (walls),
      .chalk_i   (chalk),
      .steps_i   (steps_q),
      .clocks_i  (clocks_q)
  );

endmodule
