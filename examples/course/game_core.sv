// All of the game but its looks: the maze, the states and the player, round one RAM.
module game_core (
    input  logic        clk, rst,
    input  logic [9:0]  x, y,
    input  logic        up, right, down, left, start,
    output logic        on_title, playing, won,
    output logic [9:0]  player_x, player_y,
    output logic [11:0] maze_colour
);

  logic write, new_maze, carved, at_exit, frame_tick, carve_tick;
  logic [7:0] write_address, read_address, beam_address, carver_address, player_address;
  logic [3:0] write_data, open_sides;

  // The beam gives up the read port at line 480, so by line 481 the RAM has answered the game.
  assign read_address = y < 480 ? beam_address : playing ? player_address : carver_address;
  assign frame_tick   = x == 0 && y == 481;
  assign carve_tick   = x == 0 && y > 480;

  maze_ram u_walls (.read_data(open_sides), .*);
  maze_painter u_painter (.*);
  maze_carver u_carver (.*);
  game_states u_states (.*);
  walker u_walker (.*);

endmodule
