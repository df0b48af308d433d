// Whether a monster of the classic game takes the direction that it drew. It does if that side is open,
// but it turns back only in a dead end. Otherwise it loses its turn.
module monster_rule
  import maze_pkg::*;
(
    input  sides_t ways_i,       // open sides, less the outer wall
    input  side_e  drawn_i,
    input  sides_t came_from_i,  // empty until its first move
    output logic   moves_o
);

  logic turns_back, has_other_way;
  assign turns_back    = came_from_i[drawn_i];
  assign has_other_way = (ways_i & ~came_from_i) != '0;
  assign moves_o       = ways_i[drawn_i] && !(turns_back && has_other_way);

endmodule
