// A signature of all that the game has done since reset, for comparing a board with a simulation.
//
// Folding in every register would cost some hundred cells. Instead it watches each clock of a step:
// the cursor passes over every piece that is placed or moves and every cell that is carved, and the
// score passes through its lowest digit whenever it changes.
module state_signature
  import maze_pkg::*;
  import pins_pkg::*;
  import scene_pkg::*;
(
    input  logic        clk_i,
    input  logic        rst_i,
    input  logic        stepping_i,
    input  scene_t      scene_i,
    input  maze_write_t maze_write_i,
    output signature_t  signature_o
);

  signature_t place, contents;
  assign place = {
    maze_write_i.at, scene_i.maze.lfsr[0], scene_i.scores.clock_frames[0], scene_i.scores.chalk_used
  };
  assign contents = {
    scene_i.fsm.state,
    maze_write_i.write_walls ? maze_write_i.walls : sides_t'(0),
    scene_i.scores.score[0],
    scene_i.playfield.lives[1][1:0],
    scene_i.playfield.lives[0][1:0]
  };

  // The LFSR and the par timer have no reset, and mean nothing until the first step starts on a maze.
  logic begun_q;
  always_ff @(posedge clk_i) begin
    if (rst_i) begun_q <= 1'b0;
    else if (stepping_i && maze_write_i.write_walls) begun_q <= 1'b1;
  end

  signature u_signature (
      .clk_i,
      .clear_i(rst_i),
      .add_i  (stepping_i && begun_q),
      .word_i (place ^ contents),
      .signature_o
  );

  logic unused_fields;
  assign unused_fields = ^{scene_i, maze_write_i};

endmodule
