// Where the pieces stand and which are in play. Pieces are put down at the cursor, and one bank of
// comparators says what is there, for placing, contacts and the solver alike.
module board
  import maze_pkg::*;
  import game_pkg::*;
(
    input  logic               clk_i,
    input  logic               clear_i,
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

  cell_t place_q[Pieces];
  corner_t quarter_q[MaxMonsters];

  corner_t quarter;
  assign quarter = quarter_of(size_i, at_i);

  logic [MaxKeys-1:0] key_here;
  logic [MaxMonsters-1:0] monster_here, monster_near;
  logic [MaxPlayers-1:0] player_here;

  always_comb begin
    for (int i = 0; i < Pieces; i++) places_o[i] = place_q[i];
    for (int i = 0; i < MaxKeys; i++) key_here[i] = place_q[FirstKey+4'(i)] == at_i;
    for (int i = 0; i < MaxPlayers; i++) player_here[i] = place_q[FirstPlayer+4'(i)] == at_i;
    for (int i = 0; i < MaxMonsters; i++) begin
      monster_here[i] = place_q[FirstMonster+4'(i)] == at_i;
      monster_near[i] = quarter_q[i] == quarter;
    end
  end

  assign occupants_o = '{
          player: |(player_here & roster_o.players),
          monster: |(monster_here & roster_o.monsters),
          key: |(key_here & roster_o.keys),
          exit: place_q[Exit] == at_i && roster_o.exit_open,
          monster_in_quarter: |(monster_near & roster_o.monsters)
      };

  always_ff @(posedge clk_i) begin
    if (take_key_i) roster_o.keys <= roster_o.keys & ~key_here;
    if (remove_player_i != '0) roster_o.players <= roster_o.players & ~remove_player_i;
    if (furnished_i) roster_o.furnished <= 1'b1;

    if (put_i.valid) begin
      for (int i = 0; i < Pieces; i++) if (put_i.piece == 4'(i)) place_q[i] <= at_i;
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

    if (clear_i) roster_o <= '0;
  end

endmodule
