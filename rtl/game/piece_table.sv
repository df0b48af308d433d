// Where the pieces stand and which are in play.
//
// Each piece has a register for its cell and a flag. A piece is moved by putting it down at the
// cursor, so no register needs an adder of its own. Each also has one comparator with the cursor, and
// that one bank says what is in a cell, for placing, contacts and the solver alike.
//
// The cells have no reset. An absent piece's cell is whatever was left there, and must not be used.
module piece_table
  import maze_pkg::*;
  import game_pkg::*;
  import pieces_pkg::*;
(
    input  logic              clk_i,
    input  logic              clear_i,
    input  size_e             size_i,
    input  cell_t             at_i,         // the cursor
    input  put_t              put_i,
    input  side_e             exit_side_i,  // with the put of the exit
    input  logic              placed_i,     // the last piece of a new maze
    input  logic [Kinds-1:0]  take_i,       // remove the first of these kinds at the cursor
    input  logic [Actors-1:0] leave_i,      // remove these players and monsters, wherever they are
    output pieces_t           pieces_o,
    output occupants_t        occupants_o
);

  logic [Kinds-1:0][MostOfAKind-1:0] present, here;
  cell_t [Kinds-1:0][MostOfAKind-1:0] at;
  logic [Kinds-1:0] kinds_here;

  for (genvar k = 0; k < Kinds; k++) begin : gen_kind
    localparam piece_kind_e Kind = piece_kind_e'(k);
    localparam int XBits = $clog2(MazeColumns[largest_maze_of(Kind)]);
    localparam int YBits = $clog2(MazeRows[largest_maze_of(Kind)]);

    for (genvar i = 0; i < MostOfAKind; i++) begin : gen_index
      if (i < most_of(Kind)) begin : gen_piece
        localparam put_t Put = put_down(Kind, piece_index_t'(i));

        logic present_q, leaves;
        logic [XBits-1:0] x_q;
        logic [YBits-1:0] y_q;
        if (Kind == Player || Kind == Monster) begin : gen_actor
          assign leaves = leave_i[Kind==Player?i : MaxPlayers+i];
        end else begin : gen_thing
          // It is here, and no earlier one of its kind is.
          assign leaves = take_i[k] && here[k][i:0] == 1 << i;
        end

        always_ff @(posedge clk_i) begin
          if (clear_i || leaves) present_q <= 1'b0;
          else if (put_i == Put) present_q <= 1'b1;
          if (put_i == Put) {x_q, y_q} <= {XBits'(at_i.x), YBits'(at_i.y)};
        end

        assign present[k][i] = present_q;
        assign at[k][i]      = '{x: column_t'(x_q), y: row_t'(y_q)};
        assign here[k][i]    = present_q && at[k][i] == at_i;
      end else begin : gen_none
        assign {present[k][i], at[k][i], here[k][i]} = '0;
      end
    end

    assign kinds_here[k] = here[k] != '0;
  end

  logic placed_q;
  side_e exit_side_q;

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      placed_q    <= 1'b0;
      exit_side_q <= Up;
    end else begin
      if (placed_i) placed_q <= 1'b1;
      if (put_i.valid && put_i.piece.kind == Exit) exit_side_q <= exit_side_i;
    end
  end

  // Each monster's quarter of the maze is noted as it is put down.
  corner_t quarter;
  logic [MaxMonsters-1:0] in_quarter;
  assign quarter = quarter_of(size_i, at_i);

  for (genvar i = 0; i < MaxMonsters; i++) begin : gen_monster
    localparam put_t Put = put_down(Monster, piece_index_t'(i));

    corner_t quarter_q;
    always_ff @(posedge clk_i) if (put_i == Put) quarter_q <= quarter;
    assign in_quarter[i] = present[Monster][i] && quarter_q == quarter;
  end

  assign pieces_o    = '{placed: placed_q, present: present, at: at, exit_side: exit_side_q};
  assign occupants_o = '{
          kinds: kinds_here,
          monsters: here[Monster][MaxMonsters-1:0],
          quarter: quarter,
          monster_in_quarter: in_quarter != '0
      };

  logic unused_fields;  // actors leave, and are not taken
  assign unused_fields = ^take_i;

endmodule
