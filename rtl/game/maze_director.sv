// Tells the maze what to do in each frame, and says when its walls and chalk are fit to be shown.
// Before a game it loops: carve a puzzle, solve it, rest.
module maze_director
  import maze_pkg::*;
  import game_pkg::*;
(
    input  logic   clk_i,
    input  logic   rst_i,
    input  state_e state_i,
    input  logic   act_i,
    input  logic   entered_i,
    input  logic   puzzle_i,
    input  job_e   job_i,
    input  logic   furnished_i,
    output logic   generate_o,
    output logic   furnish_o,
    output logic   solve_o,
    output logic   maze_frame_o,
    output logic   maze_shown_o,
    output logic   chalk_shown_o
);

  localparam logic [7:0] HintFrames = 8'(3 * FramesPerSecond);  // the backdrop rests as long

  logic attract, was_attract_q;
  assign attract = is_attract(state_i);

  logic chalked_q;  // the chalk RAM holds a line, or the solver is at work on one
  logic [7:0] chalk_age_q;
  logic chalk_ages, chalk_expires;

  always_comb begin
    chalk_ages    = 1'b0;
    chalk_expires = 1'b0;
    generate_o    = 1'b0;
    furnish_o     = 1'b0;
    solve_o       = 1'b0;
    if (act_i) begin
      chalk_ages    = chalked_q && (attract ? job_i == NoJob : is_running(state_i) && !puzzle_i);
      chalk_expires = chalk_ages && chalk_age_q == HintFrames;
      if (attract) begin
        if (!was_attract_q || chalk_expires) generate_o = 1'b1;
        else if (job_i == NoJob && !furnished_i) furnish_o = 1'b1;
        else if (job_i == NoJob && !chalked_q) solve_o = 1'b1;
      end else if (state_i == Generate) begin
        if (entered_i) generate_o = 1'b1;
        else if (job_i == NoJob) furnish_o = 1'b1;
      end else if (state_i == Solve) begin
        solve_o = entered_i;
      end
    end
  end

  always_ff @(posedge clk_i) begin
    maze_frame_o <= 1'b0;
    if (rst_i) begin
      was_attract_q <= 1'b0;
      chalked_q     <= 1'b0;
    end else if (act_i) begin
      was_attract_q <= attract;
      maze_frame_o  <= attract || state_i == Generate || state_i == Solve;
      chalked_q     <= solve_o || (chalked_q && !chalk_expires && !generate_o && state_i != Level);
      chalk_age_q   <= solve_o ? '0 : chalk_age_q + 8'(chalk_ages);
    end
  end

  assign maze_shown_o  = job_i != WipeWalls;
  assign chalk_shown_o = chalked_q && job_i != WipeChalk && state_i != Menu && state_i != Options;

endmodule
