// Tells the maze what to do in each frame, and says when its walls and chalk are fit to be shown.
// Before a game it loops: carve a puzzle, solve it, rest.
module maze_director
  import maze_pkg::*;
  import game_pkg::*;
(
    input  logic   clk_i,
    input  logic   rst_i,
    input  state_e state_i,
    input  logic   enter_i,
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
  assign chalk_ages    = chalked_q && (attract ? job_i == NoJob : is_running(state_i) && !puzzle_i);
  assign chalk_expires = chalk_ages && chalk_age_q == HintFrames;

  always_comb begin
    generate_o = 1'b0;
    furnish_o  = 1'b0;
    solve_o    = 1'b0;
    if (act_i && attract) begin
      if (!was_attract_q || chalk_expires) generate_o = 1'b1;
      else if (job_i == NoJob && !furnished_i) furnish_o = 1'b1;
      else if (job_i == NoJob && !chalked_q) solve_o = 1'b1;
    end else if (act_i && state_i == Generate) begin
      if (entered_i) generate_o = 1'b1;
      else if (job_i == NoJob) furnish_o = 1'b1;
    end else if (act_i && state_i == Solve) begin
      solve_o = entered_i;
    end
  end

  always_ff @(posedge clk_i) begin
    if (rst_i) was_attract_q <= 1'b0;
    else if (act_i) was_attract_q <= attract;

    maze_frame_o <= act_i && (attract || state_i == Generate || state_i == Solve);

    if (solve_o) chalk_age_q <= '0;
    else if (act_i && chalk_ages) chalk_age_q <= chalk_age_q + 1'b1;

    if (rst_i || generate_o || (enter_i && state_i == Level)) chalked_q <= 1'b0;
    else if (solve_o) chalked_q <= 1'b1;
    else if (act_i && chalk_expires) chalked_q <= 1'b0;
  end

  assign maze_shown_o  = job_i != WipeWalls;
  assign chalk_shown_o = chalked_q && job_i != WipeChalk && state_i != Menu && state_i != Options;

endmodule
