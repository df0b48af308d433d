// Tells the maze what to do in each frame, and says when its walls and chalk are fit to be shown.
//
// The maze's jobs take many frames. This module starts one, and watches `job_i` for its end:
//
//   In `generate`   Carve a maze. When that is done, set out the pieces.
//   In `solve`      Chalk the way. Unless it stays, the line goes after three seconds.
//   Before a game   The backdrop: carve a puzzle, set it out, solve it, rest, and begin again.
//
// While the maze is carved its chalk RAM is the generator's scratch, so chalk is shown only for a line.
module maze_director
  import maze_pkg::*;
  import game_pkg::*;
  import scene_pkg::*;
(
    input  logic    clk_i,
    input  logic    rst_i,
    input  state_e  state_i,
    input  logic    act_i,
    input  logic    entered_i,
    input  logic    stays_i,       // the chalk does not go in play
    input  logic    trail_i,       // the player draws the chalk
    input  job_e    job_i,
    input  logic    placed_i,      // the pieces
    output orders_t orders_o,
    output logic    maze_frame_o,  // a clock after the orders: do this frame's steps
    output shown_t  shown_o
);

  localparam logic [7:0] HintFrames = 8'(3 * FramesPerSecond);  // the backdrop rests as long

  logic attract, was_attract_q;
  assign attract = is_attract(state_i);

  logic chalked_q;  // the chalk RAM holds a line, or the solver is at work on one
  logic [7:0] chalk_age_q;
  logic chalk_ages, chalk_expires;
  assign chalk_ages    = chalked_q && (attract ? job_i == NoJob : is_running(state_i) && !stays_i);
  assign chalk_expires = chalk_ages && chalk_age_q == HintFrames;

  orders_t due;
  always_comb begin
    due = '0;
    if (attract) begin
      if (!was_attract_q || chalk_expires) due.generate_maze = 1'b1;
      else if (job_i == NoJob && !placed_i) due.place_pieces = 1'b1;
      else if (job_i == NoJob && !chalked_q) due.solve_maze = 1'b1;
    end else if (state_i == Generate) begin
      if (entered_i) due.generate_maze = 1'b1;
      else if (job_i == NoJob) due.place_pieces = 1'b1;
    end else if (state_i == Solve) begin
      due.solve_maze = entered_i;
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
      chalk_age_q   <= due.solve_maze ? '0 : chalk_age_q + 8'(chalk_ages);
      if (due.solve_maze) chalked_q <= 1'b1;
      else if (chalk_expires || due.generate_maze || state_i == Level) chalked_q <= 1'b0;
    end
  end

  assign orders_o = act_i ? due : '0;
  assign shown_o = '{
          walls: job_i != WipeWalls,
          chalk: trail_i ? placed_i :
              chalked_q && job_i != WipeChalk && state_i != Menu && state_i != Options
      };

endmodule
