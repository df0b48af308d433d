// How near the nearest monster is to a player, for the heartbeat.
//
// Six pairs of a monster and a player would take twelve subtractors. But `sprite_composer` already
// fetches each monster's cell, one after another, so this module watches them go by and needs two. It
// measures for player 1 in one frame and for player 2 in the next:
//
//   frame      even                              odd
//   start_i    forget the danger
//   monster_i  1, 2, 3 against player 1          1, 2, 3 against player 2
//   danger_o                                                         the highest of the six
//
// A monster's distance is the greater of those across and down, walls or no walls.
module danger_meter
  import maze_pkg::*;
  import pieces_pkg::*;
  import scene_pkg::*;
(
    input  logic    clk_i,
    input  logic    start_i,    // once a frame, before the monsters go by
    input  logic    player_i,   // whose frame it is
    input  logic    monster_i,  // one is at `at_i`
    input  cell_t   at_i,
    input  pieces_t pieces_i,
    output danger_e danger_o    // of both, after player 2's frame
);

  // The danger of a monster that is this many cells off along one axis.
  function automatic danger_e danger_at(logic signed [6:0] cells);
    if (cells[6:3] != {4{cells[6]}}) return NoDanger;  // it is not from -8 to 7
    case (cells[3:0])
      4'd0, 4'd1, 4'd2, -4'd1, -4'd2: return HighDanger;
      4'd3, 4'd4, -4'd3, -4'd4:       return SomeDanger;
      4'd5, 4'd6, -4'd5, -4'd6:       return LowDanger;
      default:                        return NoDanger;
    endcase
  endfunction

  // No maze with monsters has more than 64 columns or 32 rows.
  cell_t player_at;
  danger_e across, down, danger;
  assign player_at = player_i ? pieces_i.at[Player][1] : pieces_i.at[Player][0];
  assign across    = danger_at(7'(at_i.x[5:0]) - 7'(player_at.x[5:0]));
  assign down      = danger_at(7'(at_i.y[4:0]) - 7'(player_at.y[4:0]));
  assign danger    = across < down ? across : down;

  logic counts;
  assign counts = monster_i && pieces_i.present[Player][piece_index_t'(player_i)];

  always_ff @(posedge clk_i) begin
    if (start_i && !player_i) danger_o <= NoDanger;
    else if (counts && danger > danger_o) danger_o <= danger;
  end

  logic unused_fields;
  assign unused_fields = ^{at_i, pieces_i, player_at};

endmodule
