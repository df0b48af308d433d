// Finds a legal cell for a piece: jumps to a candidate, judges it, and tries again if it will not
// do. Sets out a new maze, opens the exit and brings back an eaten player.
module placer
  import maze_pkg::*;
  import game_pkg::*;
(
    input  logic            clk_i,
    input  logic            rst_i,
    input  logic            furnish_i,
    input  logic            open_exit_i,
    input  logic            respawn_i,
    input  logic            player_i,     // who respawns
    /* verilator lint_off UNUSEDSIGNAL */  // only a part of each bundle matters here
    input  setup_t          setup_i,
    input  cursor_t         cursor_i,
    input  occupants_t      occupants_i,
    /* verilator lint_on UNUSEDSIGNAL */
    input  draw_t           draw_i,
    output logic            draw_o,
    output cursor_request_t request_o,
    output put_t            put_o,
    output logic            is_exit_o,    // with `put_o`; its side is that of `request_o`
    output logic            furnished_o,
    output logic            busy_o
);

  localparam int MonsterHeadStart = 4;  // cells from a starting corner

  typedef enum logic [1:0] {Idle, Try, Judge} phase_e;
  typedef enum logic [2:0] {
    Nothing, Key, Monster, RandomExit, Respawn, Home, PuzzleEntrance, PuzzleExit
  } errand_e;

  phase_e phase_q;
  piece_t piece_q;
  logic   furnishing_q;  // going through all pieces, rather than placing one

  errand_e errand;
  always_comb begin
    if (phase_q == Idle) errand = Nothing;
    else if (!furnishing_q) errand = piece_q == Exit ? RandomExit : Respawn;
    else if (piece_q == Exit && setup_i.puzzle) errand = PuzzleExit;
    else if (piece_q < FirstMonster) errand = 3'(piece_q[1:0]) < setup_i.keys ? Key : Nothing;
    else if (piece_q < FirstPlayer) errand = piece_q[1:0] < setup_i.monsters ? Monster : Nothing;
    else if (piece_q == FirstPlayer) errand = setup_i.puzzle ? PuzzleEntrance : Home;
    else errand = setup_i.two_players ? Home : Nothing;
  end

  function automatic cell_t candidate();
    corner_t corner = piece_q == FirstPlayer ? LowerLeft : UpperRight;
    if (errand == Respawn) corner = corner_t'(draw_i[1:0]);
    if (errand inside {Key, Monster, RandomExit}) return drawn_cell(setup_i.size, draw_i);
    return corner_cell(setup_i.size, corner);
  endfunction

  function automatic logic within_head_start(column_t dx, row_t dy);
    return dx[6:2] == '0 && dy[5:2] == '0 && 3'(dx[1:0]) + 3'(dy[1:0]) < 3'(MonsterHeadStart);
  endfunction

  function automatic logic legal();
    cell_t at = cursor_i.at;
    cell_t last = last_cell(setup_i.size);
    sides_t outer = cursor_i.outer;
    logic in_corner = (outer[Up] || outer[Down]) && (outer[Left] || outer[Right]);
    unique case (errand)
      Key: return cursor_i.in_maze && !in_corner && !occupants_i.key;
      Monster:
      return cursor_i.in_maze && !within_head_start(at.x, last.y - at.y) &&
          !within_head_start(last.x - at.x, at.y);
      RandomExit: return cursor_i.in_maze && outer != '0 && !in_corner && !occupants_i.player;
      Respawn: return !occupants_i.monster_in_quarter;
      default: return 1'b1;
    endcase
  endfunction

  logic settled;
  always_comb begin
    request_o = '0;
    put_o     = '0;
    draw_o    = 1'b0;
    is_exit_o = 1'b0;
    settled   = 1'b0;
    if (phase_q == Try) begin
      request_o = jump_to(candidate());
      draw_o    = errand inside {Key, Monster, RandomExit, Respawn};
    end else if (phase_q == Judge) begin
      settled = legal();
      if (settled && errand != Nothing) put_o = '{valid: 1'b1, piece: piece_q};
      if (settled && errand inside {RandomExit, PuzzleExit, PuzzleEntrance}) begin
        request_o = at_side(Mark, first_side(cursor_i.outer), WallsOnly);
        if (errand == PuzzleExit) request_o.side = Right;
        if (errand == PuzzleEntrance) request_o.side = Left;
        is_exit_o = errand != PuzzleEntrance;
      end
    end
  end

  logic last_piece;
  assign last_piece = !furnishing_q || piece_q == piece_t'(Pieces - 1);

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      phase_q <= Idle;
    end else if (furnish_i || open_exit_i || respawn_i) begin
      phase_q      <= Try;
      furnishing_q <= furnish_i;
      piece_q      <= respawn_i ? player_piece(player_i) : FirstKey;
    end else if (phase_q == Try) begin
      phase_q <= Judge;
    end else if (phase_q == Judge) begin
      phase_q <= settled && last_piece ? Idle : Try;
      if (settled) piece_q <= piece_q + 1'b1;
    end
  end

  assign furnished_o = settled && last_piece;
  assign busy_o      = phase_q != Idle;

endmodule
