// The game's states, settings and pieces.
package game_pkg;
  import maze_pkg::*;

  localparam int MaxPlayers = 2;
  localparam int MaxMonsters = 3;
  localparam int MaxKeys = 4;

  typedef enum logic [3:0] {
    Title, Menu, Options, Level, Generate, Play, KeyFound, Escaped, Eaten, Paused, Solve, Win, Lose
  } state_e;

  typedef enum logic [1:0] {Progression, Single, Puzzle} mode_e;

endpackage
