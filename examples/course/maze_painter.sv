// Draws the walls RAM as 16 x 12 cells of 32 pixels, in the middle of the screen.
module maze_painter (
    input  logic [9:0]  x, y,
    output logic [7:0]  beam_address,
    input  logic [3:0]  open_sides,    // from the RAM: {left, down, right, up}
    output logic [11:0] maze_colour
);

  // The beam's place in the maze. Left of it and above it, these wrap round to large numbers.
  logic [9:0] maze_x, maze_y;
  assign maze_x = x - 64;
  assign maze_y = y - 48;

  // The RAM answers a clock late, so ask now for the cell of the next pixel.
  assign beam_address = {4'(maze_y >> 5), 4'((maze_x + 10'd1) >> 5)};

  // The low five bits are the place within the cell. A wall is the three pixels along a side.
  logic [3:0] near_sides;
  assign near_sides = {maze_x[4:0] < 3, maze_y[4:0] > 28, maze_x[4:0] > 28, maze_y[4:0] < 3};

  always_comb begin
    if (maze_x >= 512 || maze_y >= 384) maze_colour = 12'h000;  // outside the maze
    else if ((near_sides & ~open_sides) != 0) maze_colour = 12'h48E;  // a wall
    else if ($countones(near_sides) == 2) maze_colour = 12'h48E;  // a corner, where walls meet
    else if (open_sides == 0) maze_colour = 12'h247;  // solid rock
    else maze_colour = 12'h012;  // the floor
  end

endmodule
