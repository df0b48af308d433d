// Just enough of the game to make, fill and solve mazes, and so quick enough to try them all.
module maze_bench
  import maze_pkg::*;
  import game_pkg::*;
  import pieces_pkg::*;
(
    input  logic        clk_i,
    input  logic        rst_i,
    input  size_e       size_i,
    input  code_t       code_i,
    input  logic        puzzle_i,     // else two players, with all the keys and monsters
    // Pulses, while not busy
    input  logic        generate_i,
    input  logic        solve_i,      // from the lower left
    input  logic        frame_i,
    input  logic        place_i,
    input  logic        open_exit_i,
    input  logic        respawn_i,    // player 1
    output logic        busy_o,       // with this frame's work
    output logic        has_job_o,    // it needs more frames
    output maze_write_t write_o,
    output pieces_t     pieces_o
);

  setup_t setup;
  assign setup = '{
          puzzle: puzzle_i,
          two_players: !puzzle_i,
          monsters: puzzle_i ? '0 : 2'(MaxMonsters),
          keys: puzzle_i ? '0 : 3'(MaxKeys),
          size: size_i,
          quick: 1'b0
      };

  cursor_t cursor;
  cursor_request_t request;
  occupants_t occupants;
  put_t put;
  logic random_taken, placed, maze_busy, placer_busy;
  /* verilator lint_off UNUSEDSIGNAL */  // some is for the rest of the game
  maze_t state;
  /* verilator lint_on UNUSEDSIGNAL */

  maze u_maze (
      .clk_i,
      .rst_i,
      .generate_i,
      .size_i,
      .code_i,
      .loops_i       (1'b0),
      .few_walls_i   (1'b0),
      .solve_i,
      .start_i       (corner_cell(size_i, LowerLeft)),
      .at_goal_i     (occupants.kinds[Key] || occupants.kinds[Exit]),
      .frame_i,
      .speed_i       (puzzle_i ? ForPuzzle : ForGame),
      .busy_o        (maze_busy),
      .request_i     (request),
      .cursor_o      (cursor),
      .write_o,
      .random_taken_i(random_taken),
      .maze_o        (state)
  );

  placer u_placer (
      .clk_i,
      .rst_i,
      .place_all_i   (place_i),
      .open_exit_i,
      .respawn_i,
      .player_i      (1'b0),
      .setup_i       (setup),
      .rules_i       ('0),  // the classic game's
      .cursor_i      (cursor),
      .occupants_i   (occupants),
      .random_i      (random_t'(state.lfsr)),
      .random_taken_o(random_taken),
      .request_o     (request),
      .put_o         (put),
      .placed_o      (placed),
      .busy_o        (placer_busy)
  );

  piece_table u_piece_table (
      .clk_i,
      .clear_i    (place_i),
      .size_i,
      .at_i       (cursor.at),
      .put_i      (put),
      .exit_side_i(request.side),
      .placed_i   (placed),
      .take_i     ('0),
      .leave_i    ('0),
      .pieces_o,
      .occupants_o(occupants)
  );

  assign busy_o    = maze_busy || placer_busy;
  assign has_job_o = state.job != NoJob;

endmodule
