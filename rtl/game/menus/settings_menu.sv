// The mode and the options, and how the d-pad changes them.
//
// On the menu, Up and Down choose the mode. On the options screen they choose a row, and Left and
// Right change its value. Everything wraps round. The values are kept from game to game, and
// `chosen_o` leaves out those that the mode has no row for.
module settings_menu
  import maze_pkg::*;
  import game_pkg::*;
(
    input  logic    clk_i,
    input  logic    rst_i,
    input  state_e  state_i,
    input  logic    enter_i,
    input  mode_e   opening_mode_i,  // taken during reset
    input  mode_e   last_mode_i,     // the menu's lowest row
    input  logic    move_i,          // a direction was pressed and the screen stays
    input  side_e   direction_i,
    input  logic    editing_i,       // the d-pad belongs to the code's digits
    output mode_e   mode_o,
    output option_e option_o,
    output setup_t  chosen_o
);

  if (MaxPlayers != 2 || MaxMonsters != 3 || MaxKeys != 4) begin : gen_check_limits
    $error("setup_t, the cycle and status_t are laid out for 2 players, 3 monsters and 4 keys");
  end

  logic two_players_q, quick_q;
  logic [1:0] monsters_q, extra_keys_q;  // there is always one key, so two bits hold 1 to 4
  size_e size_q;

  logic vertical, forwards;
  assign vertical = direction_i == Up || direction_i == Down;
  assign forwards = direction_i == Down || direction_i == Right;

  option_e first_row;
  size_e largest;
  assign first_row = mode_o == Puzzle ? SizeRow : PlayersRow;
  assign largest   = mode_o == Puzzle ? Huge : Large;

  // The next or the previous value, wrapping round.
  function automatic logic [2:0] cycled(logic [2:0] value, logic [2:0] first, logic [2:0] last);
    if (forwards) return value == last ? first : value + 1'b1;
    return value == first ? last : value - 1'b1;
  endfunction

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      mode_o        <= opening_mode_i;
      option_o      <= PlayersRow;
      two_players_q <= 1'b0;
      monsters_q    <= 2'(DefaultMonsters);
      extra_keys_q  <= 2'(DefaultKeys - 1);
      size_q        <= DefaultSize;
      quick_q       <= 1'b0;
    end else if (state_i == Menu) begin
      if (move_i && vertical) begin
        mode_o <= mode_e'(cycled(3'(mode_o), 3'(Progression), 3'(last_mode_i)));
      end
    end else if (state_i == Options) begin
      if (enter_i) begin
        option_o <= first_row;
        if (size_q == Huge) size_q <= largest;  // only a puzzle may stay huge
      end else if (move_i && !editing_i && vertical) begin
        option_o <= option_e'(cycled(option_o, first_row, CodeRow));
      end else if (move_i && !editing_i) begin
        unique case (option_o)
          PlayersRow:  two_players_q <= !two_players_q;
          MonstersRow: monsters_q <= 2'(cycled(3'(monsters_q), 3'd0, 3'(MaxMonsters)));
          KeysRow:     extra_keys_q <= 2'(cycled(3'(extra_keys_q), 3'd0, 3'(MaxKeys - 1)));
          SizeRow:     size_q <= size_e'(cycled(3'(size_q), 3'(Small), 3'(largest)));
          PaceRow:     quick_q <= !quick_q;
          default:     ;
        endcase
      end
    end
  end

  assign chosen_o = '{
          puzzle: mode_o == Puzzle,
          two_players: mode_o == Single && two_players_q,
          monsters: mode_o == Single ? monsters_q : '0,
          keys: mode_o == Single ? 3'(extra_keys_q) + 1'b1 : '0,
          size: size_q,
          quick: quick_q
      };

endmodule
