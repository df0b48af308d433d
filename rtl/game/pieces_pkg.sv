// The pieces that stand on the maze's cells: their kinds, how many there are, and where they start.
package pieces_pkg;
  import maze_pkg::*;
  import game_pkg::*;

  // Pieces are placed in this order, and drawn over each other in it. Maze codes depend on the
  // order of placing, so a new kind goes after Monster.
  typedef enum logic [2:0] {
    RopeEnd,  // the far end of Lasso's line
    Exit,
    Key,
    Monster,
    Marker,   // where the last event happened
    Player
  } piece_kind_e;

  typedef enum logic [2:0] {
    Nowhere,
    Scattered,       // no corner, and no two of the kind in one cell
    AwayFromHome,    // of both players
    Home,            // the player's own corner
    PuzzleEntrance,
    PuzzleExit,
    OnOuterWall,     // an exit that the last key opens
    SafeCorner       // for a player who was eaten
  } placement_e;

  typedef logic [7:0] piece_count_t;

  typedef struct packed {
    piece_count_t most;
    piece_count_t at_start;   // of a maze with this setup
    placement_e   placement;  // at the start of such a maze
  } kind_t;

  function automatic kind_t kind_row(piece_count_t most, piece_count_t at_start,
                                     placement_e placement);
    return '{most: most, at_start: at_start, placement: placement};
  endfunction

  /* verilator lint_off UNUSEDSIGNAL */  // these functions each need only a part of a struct
  function automatic kind_t kind_table(piece_kind_e kind, setup_t setup, placer_rules_t rules);
    piece_count_t players = setup.two_players ? 8'd2 : 8'd1;
    placement_e monsters_start = rules.monsters_enter ? Nowhere : AwayFromHome;
    case (kind)
      //                       most, at the start, where
      Exit:    return kind_row(8'd1, 8'(setup.puzzle), PuzzleExit);
      Key:     return kind_row(8'(KeySlots), 8'(setup.keys), Scattered);
      Monster: return kind_row(8'(MaxMonsters), 8'(setup.monsters), monsters_start);
      Player:  return kind_row(8'(MaxPlayers), players, setup.puzzle ? PuzzleEntrance : Home);
      default: return kind_row(8'd1, 8'd0, Nowhere);
    endcase
  endfunction

  // The largest maze that has pieces of this kind. Their registers need only its cells' bits.
  /* verilator coverage_off */  // runs at elaboration
  function automatic size_e largest_maze_of(piece_kind_e kind);
    if (kind == RopeEnd) return LassoSize;
    return kind == Key || kind == Monster ? Large : Huge;  // only a puzzle can be huge
  endfunction
  /* verilator coverage_on */

  // ---- What follows from the table

  function automatic int most_of(piece_kind_e kind);
    kind_t entry = kind_table(kind, '0, '0);
    return int'(entry.most);
  endfunction

  localparam piece_kind_e FirstKind = piece_kind_e'(0);
  localparam int Kinds = FirstKind.num();

  /* verilator coverage_off */  // runs at elaboration
  function automatic int most_of_any_kind();
    int most = 0;
    for (int k = 0; k < Kinds; k++) begin
      if (most_of(piece_kind_e'(k)) > most) most = most_of(piece_kind_e'(k));
    end
    return most;
  endfunction
  /* verilator coverage_on */

  localparam int MostOfAKind = most_of_any_kind();
  typedef logic [$clog2(MostOfAKind)-1:0] piece_index_t;

  typedef struct packed {
    piece_kind_e  kind;
    piece_index_t index;
  } piece_t;

  // Entries beyond a kind's most are zeros, and cost no logic.
  typedef struct packed {
    logic                               placed;    // this maze's pieces have been set out
    logic [Kinds-1:0][MostOfAKind-1:0]  present;   // a player, while inside; the exit, once open
    cell_t [Kinds-1:0][MostOfAKind-1:0] at;
    side_e                              exit_side;
  } pieces_t;

  // What shares the cursor's cell.
  typedef struct packed {
    logic [Kinds-1:0]       kinds;
    logic [MaxMonsters-1:0] monsters;
    corner_t                quarter;             // of the maze, in which the cell lies
    logic                   monster_in_quarter;
  } occupants_t;

  // Puts a piece on the cursor's cell. All zeros when idle, so that these can be ORed.
  typedef struct packed {
    logic   valid;
    piece_t piece;
  } put_t;

  function automatic put_t put_down(piece_kind_e kind, piece_index_t index);
    return '{valid: 1'b1, piece: '{kind: kind, index: index}};
  endfunction

  function automatic piece_t player_piece(logic player);
    return '{kind: Player, index: piece_index_t'(player)};
  endfunction

  // Actors are numbered in the order of their periods: the players, then the monsters.
  function automatic piece_t actor_piece(int actor);
    if (actor < MaxPlayers) return '{kind: Player, index: piece_index_t'(actor)};
    return '{kind: Monster, index: piece_index_t'(actor - MaxPlayers)};
  endfunction

  function automatic logic [Actors-1:0] present_actors(pieces_t pieces);
    return {pieces.present[Monster][MaxMonsters-1:0], pieces.present[Player][MaxPlayers-1:0]};
  endfunction
  /* verilator lint_on UNUSEDSIGNAL */

  // For going through all pieces, where `ends_kind` says that this is the last of its kind.
  function automatic piece_t piece_after(piece_t piece, logic ends_kind);
    if (ends_kind) return '{kind: piece_kind_e'(piece.kind + 1'b1), index: '0};
    return '{kind: piece.kind, index: piece.index + 1'b1};
  endfunction

endpackage
