// No actor crosses a wall or leaves the grid; the exit is open only when no key is left.
module piece_rules
  import maze_pkg::*;
  import game_pkg::*;
  import pieces_pkg::*;
  import scene_pkg::*;
(
    input logic                       checking_i,
    /* verilator lint_off UNUSEDSIGNAL */  // only a part of each bundle matters here
    input scene_t                     past_i,
    input scene_t                     now_i,
    input maze_write_t                write_i,
    /* verilator lint_on UNUSEDSIGNAL */
    input logic [CellAddressBits-1:0] watched_i,       // any one word of the walls RAM
    input sides_t                     watched_walls_i
);

  cell_t last;
  assign last = last_cell(now_i.maze.size);

  // The side of `from` that `to` lies behind; none if they are not neighbours.
  function automatic sides_t side_between(cell_t from, cell_t to);
    logic same_x = to.x == from.x;
    logic same_y = to.y == from.y;
    sides_t sides;
    sides[Up]    = same_x && 8'(to.y) + 1'b1 == 8'(from.y);
    sides[Right] = same_y && 8'(to.x) == 8'(from.x) + 1'b1;
    sides[Down]  = same_x && 8'(to.y) == 8'(from.y) + 1'b1;
    sides[Left]  = same_y && 8'(to.x) + 1'b1 == 8'(from.x);
    return sides;
  endfunction

  logic is_lasso;
  assign is_lasso = now_i.settings.mode == Lasso;

  logic [Actors-1:0] present, was_present, on_watched, moves;
  assign present     = present_actors(now_i.playfield.pieces);
  assign was_present = present_actors(past_i.playfield.pieces);

  for (genvar i = 0; i < Actors; i++) begin : gen_actor
    localparam piece_t Piece = actor_piece(i);

    cell_t from, to;
    assign from          = past_i.playfield.pieces.at[Piece.kind][Piece.index];
    assign to            = now_i.playfield.pieces.at[Piece.kind][Piece.index];
    assign on_watched[i] = cell_address(from) == watched_i;
    assign moves[i]      = was_present[i] && present[i] && to != from;

    always_comb begin
      if (checking_i && present[i]) begin
        stays_in_grid : assert (to.x <= last.x && to.y <= last.y);
        if (moves[i]) begin
          if (i < MaxPlayers && now_i.fsm.state == Eaten) begin
            returns_in_a_corner : assert (
                (to.x == 0 || to.x == last.x) && (to.y == 0 || to.y == last.y));
          end else begin
            moves_in_its_period : assert (
                now_i.fsm.state == Play && (is_lasso || now_i.playfield.cycle.period == 4'(6 + i)));
            moves_one_cell : assert (side_between(from, to) != '0);
            crosses_no_wall : assert (
                !on_watched[i] || (side_between(from, to) & watched_walls_i) != '0);
          end
        end
      end
    end
  end

  logic [KeySlots-1:0] keys;
  cell_t [KeySlots-1:0] keys_at;
  assign keys    = now_i.playfield.pieces.present[Key][KeySlots-1:0];
  assign keys_at = now_i.playfield.pieces.at[Key][KeySlots-1:0];

  logic keys_apart;
  always_comb begin
    keys_apart = 1'b1;
    for (int i = 0; i < KeySlots; i++) begin
      for (int j = 0; j < i; j++) begin
        if (keys[i] && keys[j] && keys_at[i] == keys_at[j]) keys_apart = 1'b0;
      end
    end
  end

  always_comb begin
    if (checking_i) begin
      watched_cell_is_left : cover (now_i.fsm.state == Play && (moves & on_watched) != '0);
      runner_crosses : cover (is_lasso && now_i.fsm.state == Play && moves[0]);
      hunter_crosses : cover (is_lasso && moves[MaxPlayers]);
      keys_lie_apart : assert (keys_apart || is_lasso);
      if (now_i.playfield.pieces.present[Exit][0]) begin
        exit_waits_for_the_keys : assert (keys_left(now_i.playfield) == '0);
      end
      if (now_i.playfield.pieces.placed && write_i.write_walls) begin
        only_the_exit_changes_a_wall : assert (now_i.fsm.state == KeyFound && keys == '0);
      end
    end
  end

endmodule
