// Where the pieces stand and which are in play. Pieces are put down at the cursor, and one bank of
// comparators says what is there, for placing, contacts and the solver alike.
module board
  import maze_pkg::*;
  import game_pkg::*;
(
    input  logic               clk_i,
    input  logic               clear_i,
    input  logic               look_i,           // someone is using the board
    input  size_e              size_i,
    input  cell_t              at_i,             // the cursor
    input  put_t               put_i,
    input  logic               open_exit_i,      // with the put of `Exit`
    input  side_e              exit_side_i,
    input  logic               furnished_i,
    input  logic               take_key_i,       // the one at the cursor
    input  logic [1:0]         remove_player_i,
    output roster_t            roster_o,
    output cell_t [Pieces-1:0] places_o,
    output occupants_t         occupants_o
);

  corner_t [MaxMonsters-1:0] quarter_q;  // of the maze, for each monster

  function automatic logic here(piece_t piece);
    return places_o[piece] == at_i;
  endfunction

  logic [MaxKeys-1:0] keys_here;
  corner_t quarter;

  always_comb begin
    occupants_o = '0;
    keys_here   = '0;
    quarter     = '0;
    if (look_i) begin
      quarter = quarter_of(size_i, at_i);
      for (int i = 0; i < MaxKeys; i++) keys_here[i] = roster_o.keys[i] && here(FirstKey + 4'(i));
      occupants_o.key  = keys_here != '0;
      occupants_o.exit = roster_o.exit_open && here(Exit);
      for (int i = 0; i < MaxPlayers; i++) begin
        occupants_o.player |= roster_o.players[i] && here(FirstPlayer + 4'(i));
      end
      for (int i = 0; i < MaxMonsters; i++) begin
        occupants_o.monster |= roster_o.monsters[i] && here(FirstMonster + 4'(i));
        occupants_o.monster_in_quarter |= roster_o.monsters[i] && quarter_q[i] == quarter;
      end
    end
  end

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      roster_o <= '0;
    end else if (look_i) begin
      if (take_key_i) roster_o.keys <= roster_o.keys & ~keys_here;
      roster_o.players <= roster_o.players & ~remove_player_i;
      if (furnished_i) roster_o.furnished <= 1'b1;

      if (put_i.valid) begin
        for (int i = 0; i < Pieces; i++) if (put_i.piece == 4'(i)) places_o[i] <= at_i;
        for (int i = 0; i < MaxKeys; i++) begin
          if (put_i.piece == FirstKey + 4'(i) && !open_exit_i) roster_o.keys[i] <= 1'b1;
        end
        for (int i = 0; i < MaxPlayers; i++) begin
          if (put_i.piece == FirstPlayer + 4'(i)) roster_o.players[i] <= 1'b1;
        end
        for (int i = 0; i < MaxMonsters; i++) begin
          if (put_i.piece == FirstMonster + 4'(i)) begin
            roster_o.monsters[i] <= 1'b1;
            quarter_q[i]         <= quarter;
          end
        end
        if (open_exit_i) begin
          roster_o.exit_open <= 1'b1;
          roster_o.exit_side <= exit_side_i;
        end
      end
    end
  end

endmodule
