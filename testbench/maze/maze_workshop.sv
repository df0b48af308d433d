// Just enough of the game to make, furnish and solve mazes, and so quick enough to try them all.
module maze_workshop
  import maze_pkg::*;
  import game_pkg::*;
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
    input  logic        furnish_i,
    input  logic        open_exit_i,
    input  logic        respawn_i,    // player 1
    output logic        busy_o,       // with this frame's work
    output logic        has_job_o,    // it needs more frames
    output maze_write_t write_o,
    output cell_t       places_o[Pieces]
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
  job_e job;
  cell_t [Pieces-1:0] places;
  logic draw, is_exit, furnished, maze_busy, placer_busy;

  /* verilator lint_off UNUSEDSIGNAL */  // for the rest of the game
  logic [31:0] lfsr_state;
  size_e maze_size;
  roster_t roster;
  /* verilator lint_on UNUSEDSIGNAL */

  maze u_maze (
      .clk_i,
      .rst_i,
      .generate_i,
      .size_i,
      .code_i,
      .solve_i,
      .start_i   (corner_cell(size_i, LowerLeft)),
      .at_goal_i (occupants.key || occupants.exit),
      .frame_i,
      .audience_i(puzzle_i ? ForPuzzle : ForGame),
      .job_o     (job),
      .busy_o    (maze_busy),
      .size_o    (maze_size),
      .request_i (request),
      .cursor_o  (cursor),
      .write_o,
      .draw_i    (draw),
      .lfsr_o    (lfsr_state)
  );

  placer u_placer (
      .clk_i,
      .rst_i,
      .furnish_i,
      .open_exit_i,
      .respawn_i,
      .player_i   (1'b0),
      .setup_i    (setup),
      .cursor_i   (cursor),
      .occupants_i(occupants),
      .draw_i     (draw_t'(lfsr_state)),
      .draw_o     (draw),
      .request_o  (request),
      .put_o      (put),
      .is_exit_o  (is_exit),
      .furnished_o(furnished),
      .busy_o     (placer_busy)
  );

  board u_board (
      .clk_i,
      .clear_i        (furnish_i),
      .look_i         (placer_busy || job == Chalk),
      .size_i,
      .at_i           (cursor.at),
      .put_i          (put),
      .open_exit_i    (is_exit),
      .exit_side_i    (request.side),
      .furnished_i    (furnished),
      .take_key_i     (1'b0),
      .remove_player_i('0),
      .roster_o       (roster),
      .places_o       (places),
      .occupants_o    (occupants)
  );

  assign busy_o    = maze_busy || placer_busy;
  assign has_job_o = job != NoJob;
  always_comb for (int i = 0; i < Pieces; i++) places_o[i] = places[i];

endmodule
