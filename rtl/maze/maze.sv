// The maze and all that works on it: its RAMs, the LFSR, and a unit for each of its jobs.
// While no job is running, the game has the cursor and the LFSR to itself.
module maze
  import maze_pkg::*;
(
    input  logic            clk_i,
    input  logic            rst_i,
    // Jobs, as in maze_scheduler
    input  logic            generate_i,
    input  size_e           size_i,          // taken with `generate_i`
    input  code_t           code_i,          // taken with `generate_i`
    input  logic            loops_i,         // open more walls after carving
    input  logic            few_walls_i,     // one in every cell
    input  logic            solve_i,
    input  cell_t           start_i,
    input  logic            at_goal_i,
    input  logic            frame_i,
    input  job_speed_e      speed_i,
    output logic            busy_o,          // with this frame's steps
    // The cursor and the LFSR
    input  cursor_request_t request_i,
    output cursor_t         cursor_o,
    output maze_write_t     write_o,
    input  logic            random_taken_i,
    output maze_t           maze_o
);

  localparam logic [15:0] SeedLowHalf = 16'h4D5A;  // keeps the seed of code 0000 from being zero

  size_e size_q;
  job_e job;
  logic [31:0] lfsr_state;
  assign maze_o = '{size: size_q, job: job, lfsr: lfsr_state};

  always_ff @(posedge clk_i) begin
    if (rst_i) size_q <= Medium;
    else if (generate_i) size_q <= size_i;
  end

  cursor_request_t wiper_request, generator_request, opener_request, solver_request;
  logic wiper_stepped, generator_stepped, opener_stepped, solver_stepped;
  logic wiper_finished, generator_finished, opener_finished, solver_finished;
  logic running, generator_draws, opener_draws;

  maze_scheduler u_scheduler (
      .clk_i,
      .rst_i,
      .generate_i,
      .solve_i,
      .frame_i,
      .size_i    (size_q),
      .loops_i,
      .speed_i,
      .stepped_i (wiper_stepped || generator_stepped || opener_stepped || solver_stepped),
      .finished_i(wiper_finished || generator_finished || opener_finished || solver_finished),
      .job_o     (job),
      .running_o (running)
  );

  // Wiping the walls stirs the LFSR, so that neighbouring codes drift apart before carving.
  lfsr u_lfsr (
      .clk_i,
      .load_i (generate_i),
      .seed_i ({code_i, SeedLowHalf}),
      .draw_i (random_taken_i || generator_draws || opener_draws || wiper_request.layers.walls),
      .state_o(lfsr_state)
  );

  maze_wiper u_wiper (
      .clk_i,
      .restart_i  (generate_i || solve_i),
      .run_i      (running && (job == WipeWalls || job == WipeChalk)),
      .walls_too_i(job == WipeWalls),
      .odd_row_i  (cursor_o.at.y[0]),
      .outer_i    (cursor_o.outer),
      .request_o  (wiper_request),
      .stepped_o  (wiper_stepped),
      .finished_o (wiper_finished)
  );

  maze_generator u_generator (
      .clk_i,
      .restart_i     (generate_i),
      .run_i         (running && job == Carve),
      .size_i        (size_q),
      .random_i      (random_t'(lfsr_state)),
      .random_taken_o(generator_draws),
      .cursor_i      (cursor_o),
      .request_o     (generator_request),
      .stepped_o     (generator_stepped),
      .finished_o    (generator_finished)
  );

  loop_opener u_opener (
      .clk_i,
      .restart_i     (generate_i),
      .run_i         (running && job == OpenLoops),
      .every_cell_i  (few_walls_i),
      .random_i      (random_t'(lfsr_state)),
      .cursor_i      (cursor_o),
      .random_taken_o(opener_draws),
      .request_o     (opener_request),
      .stepped_o     (opener_stepped),
      .finished_o    (opener_finished)
  );

  maze_solver u_solver (
      .clk_i,
      .restart_i (solve_i),
      .run_i     (running && job == Chalk),
      .start_i,
      .at_goal_i,
      .cursor_i  (cursor_o),
      .request_o (solver_request),
      .stepped_o (solver_stepped),
      .finished_o(solver_finished)
  );

  cursor_request_t request;
  cursor_arbiter #(
      .Users(5)
  ) u_cursor_arbiter (
      .clk_i,
      .rst_i,
      .requests_i({request_i, wiper_request, generator_request, opener_request, solver_request}),
      .request_o (request)
  );

  maze_cursor u_cursor (
      .clk_i,
      .rst_i,
      .size_i   (size_q),
      .request_i(request),
      .cursor_o,
      .write_o
  );

  assign busy_o = running || cursor_o.crossing;

  always_ff @(posedge clk_i) begin
    if (!rst_i && generate_i) contract_one_job_starts : assert (!solve_i);
    // A draw from outside would give this code another maze.
    if (!rst_i && running) contract_job_has_the_lfsr : assert (!random_taken_i);
  end

endmodule
