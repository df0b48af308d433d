// Finds a legal cell for a piece. It sets out a new maze, opens the exit and brings back an eaten
// player, all by trial and error, which keeps every legal cell equally likely.
//
//   Idle   Waits for one of those three orders.
//   Try    The cursor jumps to a candidate: a random cell, or a corner.
//   Judge  If the cell will do, the piece is put down and the next one is taken. If not, it tries again.
//
// `kind_table` in pieces_pkg gives each kind's placement, and `legal` below says what each allows.
module placer
  import maze_pkg::*;
  import game_pkg::*;
  import pieces_pkg::*;
(
    input  logic            clk_i,
    input  logic            rst_i,
    input  logic            place_all_i,
    input  logic            open_exit_i,
    input  logic            respawn_i,
    input  logic            player_i,        // who respawns
    input  setup_t          setup_i,
    input  placer_rules_t   rules_i,
    input  cursor_t         cursor_i,
    input  occupants_t      occupants_i,
    input  random_t         random_i,
    output logic            random_taken_o,
    output cursor_request_t request_o,       // with the put of the exit, it has the exit's side
    output put_t            put_o,
    output logic            placed_o,        // the last piece has been put down
    output logic            busy_o
);

  localparam int MonsterHeadStart = 4;  // cells from a starting corner

  typedef enum logic [1:0] {Idle, Try, Judge} phase_e;

  phase_e phase_q, phase_d;
  piece_t piece_q;
  logic   placing_all_q;  // going through all pieces, rather than placing one

  kind_t kind;
  placement_e placement;
  assign kind = kind_table(piece_q.kind, setup_i, rules_i);

  always_comb begin
    if (!placing_all_q && piece_q.kind == Exit) placement = OnOuterWall;
    else if (!placing_all_q) placement = rules_i.respawn_at_home ? Home : SafeCorner;
    else placement = piece_count_t'(piece_q.index) < kind.at_start ? kind.placement : Nowhere;
  end

  // ---- A candidate

  logic draws_cell;
  corner_t corner;
  cell_t candidate;
  assign draws_cell = placement inside {Scattered, AwayFromHome, OnOuterWall};
  assign corner = placement == SafeCorner ? corner_t'(random_i[1:0]) :
      piece_q == player_piece(1'b0) ? LowerLeft : UpperRight;
  assign candidate = draws_cell ? drawn_cell(setup_i.size, random_i) :
      corner_cell(setup_i.size, corner);

  // ---- Whether the cursor's cell will do

  // dx + dy < MonsterHeadStart, with an adder for the low bits only.
  function automatic logic within_head_start(column_t dx, row_t dy);
    return dx[6:2] == '0 && dy[5:2] == '0 && 3'(dx[1:0]) + 3'(dy[1:0]) < 3'(MonsterHeadStart);
  endfunction

  cell_t at, last;
  sides_t outer;
  logic in_corner, near_home, legal;
  assign at = cursor_i.at;
  assign last = last_cell(setup_i.size);
  assign outer = cursor_i.outer;
  assign in_corner = (outer[Up] || outer[Down]) && (outer[Left] || outer[Right]);
  assign near_home = within_head_start(at.x, last.y - at.y) ||
      within_head_start(last.x - at.x, at.y);

  always_comb begin
    unique case (placement)
      Scattered: legal = cursor_i.in_maze && !in_corner && !occupants_i.kinds[piece_q.kind];
      AwayFromHome: legal = cursor_i.in_maze && !near_home;
      OnOuterWall: begin
        legal = cursor_i.in_maze && outer != '0 && !in_corner && !occupants_i.kinds[Player];
      end
      SafeCorner: legal = !occupants_i.monster_in_quarter;
      default: legal = 1'b1;
    endcase
  end

  side_e exit_side;
  assign exit_side = first_side(outer);

  logic settled, ends_kind, last_piece;
  assign settled    = phase_q == Judge && legal;
  assign ends_kind  = piece_count_t'(piece_q.index) == kind.most - 1'b1;
  assign last_piece = !placing_all_q || (ends_kind && piece_q.kind == piece_kind_e'(Kinds - 1));

  // An exit or an entrance is a gap in the outer wall.
  always_comb begin
    request_o = '0;
    if (phase_q == Try) request_o = jump_to(candidate);
    if (settled && placement == OnOuterWall) request_o = at_side(Mark, exit_side, WallsOnly);
    if (settled && placement == PuzzleExit) request_o = at_side(Mark, Right, WallsOnly);
    if (settled && placement == PuzzleEntrance) request_o = at_side(Mark, Left, WallsOnly);
  end

  logic ordered;
  assign ordered = place_all_i || open_exit_i || respawn_i;

  always_comb begin
    unique case (phase_q)
      Try:     phase_d = Judge;
      Judge:   phase_d = settled && last_piece ? Idle : Try;
      default: phase_d = ordered ? Try : Idle;
    endcase
  end

  always_ff @(posedge clk_i) begin
    if (rst_i) phase_q <= Idle;
    else phase_q <= phase_d;
  end

  always_ff @(posedge clk_i) begin
    if (ordered) placing_all_q <= place_all_i;

    if (respawn_i) piece_q <= player_piece(player_i);
    else if (open_exit_i) piece_q <= '{kind: Exit, index: '0};
    else if (place_all_i) piece_q <= '{kind: FirstKind, index: '0};
    else if (settled) piece_q <= piece_after(piece_q, ends_kind);
  end

  assign random_taken_o = phase_q == Try && (draws_cell || placement == SafeCorner);
  assign put_o          = settled && placement != Nowhere ?
      put_down(piece_q.kind, piece_q.index) : '0;
  assign placed_o       = settled && last_piece;
  assign busy_o         = phase_q != Idle;

  always_ff @(posedge clk_i) begin
    if (!rst_i && ordered) begin
      contract_last_order_is_done : assert (!busy_o);
      contract_one_order : assert ($countones({place_all_i, open_exit_i, respawn_i}) == 1);
    end
  end

  logic unused_fields;
  assign unused_fields = ^{
    cursor_i.crossing, cursor_i.ready, cursor_i.open_sides, cursor_i.chalk,
    occupants_i.monsters, occupants_i.quarter
  };

endmodule
