// Adds up the points for a maze, one decimal digit a clock: the score rotates through a one-digit
// adder once for each kind of points.
module score_counter
  import maze_pkg::*;
  import game_pkg::*;
(
    input  logic       clk_i,
    input  logic       clear_i,
    input  logic       add_i,
    input  logic [2:0] keys_i,
    input  logic [1:0] monsters_i,
    input  size_e      size_i,
    input  seconds_t   time_points_i,
    input  lives_t     bonus_lives_i,  // 0 except after the last level
    output score_t     score_o,
    output logic       busy_o
);

  typedef enum logic [2:0] {None, ForKeys, ForMonsters, ForSize, ForTime, ForLives} term_e;

  // In decimal digits. A count multiplies the first two only because no digit passes 9.
  localparam score_t PointsPerKey = 20'h100;
  localparam score_t PointsPerLife = 20'h1000;
  localparam score_t MonsterPoints[4] = '{20'h0, 20'h250, 20'h500, 20'h750};

  term_e term_q;
  logic [2:0] place_q;
  logic carry_q;

  function automatic score_t points();
    unique case (term_q)
      ForKeys:     return score_t'(keys_i) * PointsPerKey;
      ForMonsters: return MonsterPoints[monsters_i];
      ForSize:     return score_t'({size_bonus(size_i), 8'h00});
      ForTime:     return score_t'(time_points_i);
      default:     return score_t'(bonus_lives_i) * PointsPerLife;
    endcase
  endfunction

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      score_o <= '0;
      term_q  <= None;
      place_q <= '0;
      carry_q <= 1'b0;
    end else if (add_i) begin
      term_q <= ForKeys;
    end else if (busy_o) begin
      automatic score_t addend = points();
      automatic logic [4:0] sum = 5'(score_o[0]) + 5'(addend[place_q]) + 5'(carry_q);
      score_o <= {digit_t'(sum > 9 ? sum - 5'd10 : sum), score_o[4:1]};
      carry_q <= sum > 9;
      place_q <= place_q == 3'd4 ? '0 : place_q + 1'b1;
      if (place_q == 3'd4) term_q <= term_q == ForLives ? None : term_e'(term_q + 1'b1);
    end
  end

  assign busy_o = term_q != None;

endmodule
