// Adds up points one decimal digit a clock, as one would on paper.
//
// An award is a list of terms. For each term the score's five digits rotate once through a one-digit
// adder, lowest first, and so end where they began. Adding 00250 to 01870:
//
//   clock   lowest + term's + carry   score afterwards
//     0       0       0       0       0 0187
//     1       7       5       0       20 018    (carry)
//     2       8       2       1       120 01    (carry)
//     3       1       0       1       2120 0
//     4       0       0       0       02120
module score_counter
  import game_pkg::*;
  import scene_pkg::*;
(
    input  logic       clk_i,
    input  logic       clear_i,
    input  awards_t    awards_i,
    input  setup_t     setup_i,
    input  seconds_t   time_points_i,
    input  logic       time_only_i,  // keys have scored already, so the exit's award skips the setup
    input  lives_t     bonus_lives_i,
    input  logic [1:0] carriers_i,  // in the catch
    output score_t     score_o,
    output logic       busy_o
);

  // A maze's award goes on from its first term to ForLives. Those after that stand alone.
  typedef enum logic [3:0] {
    None, ForKeys, ForMonsters, ForSize, ForTime, ForLives, ForOneKey, ForCatch
  } term_e;

  // In decimal digits. A count multiplies the first two only because no digit passes 9.
  localparam score_t PointsPerKey = 20'h100;
  localparam score_t PointsPerLife = 20'h1000;
  localparam score_t MonsterPoints[MaxMonsters+1] = '{20'h0, 20'h250, 20'h500, 20'h750};
  localparam score_t CatchPoints[MaxMonsters+1] = '{20'h0, 20'h200, 20'h800, 20'h3200};

  term_e term_q;
  logic [2:0] place_q;
  logic carry_q;

  score_t points;
  always_comb begin
    unique case (term_q)
      ForKeys:     points = score_t'(setup_i.keys) * PointsPerKey;
      ForMonsters: points = MonsterPoints[setup_i.monsters];
      ForSize:     points = score_t'({size_bonus(setup_i.size), 8'h00});
      ForTime:     points = score_t'(time_points_i);
      ForOneKey:   points = PointsPerKey;
      ForCatch:    points = CatchPoints[carriers_i];
      default:     points = score_t'(bonus_lives_i) * PointsPerLife;
    endcase
  end

  logic [4:0] sum;
  logic carry_d, last_place;
  assign sum        = 5'(score_o[0]) + 5'(points[place_q]) + 5'(carry_q);
  assign carry_d    = sum > 9;
  assign last_place = place_q == 3'd4;

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      score_o <= '0;
      term_q  <= None;
      place_q <= '0;
      carry_q <= 1'b0;
    end else if (awards_i.maze_won) begin
      term_q <= time_only_i ? ForTime : ForKeys;
    end else if (awards_i.key_found) begin
      term_q <= ForOneKey;
    end else if (awards_i.caught) begin
      term_q <= ForCatch;
    end else if (busy_o) begin
      score_o <= {digit_t'(carry_d ? sum - 5'd10 : sum), score_o[4:1]};
      carry_q <= carry_d;
      place_q <= last_place ? '0 : place_q + 1'b1;
      if (last_place) term_q <= term_q >= ForLives ? None : term_e'(term_q + 1'b1);
    end
  end

  assign busy_o = term_q != None;

  // An award that cut into a sum would leave the score's digits rotated.
  always_ff @(posedge clk_i) begin
    if (!clear_i && (awards_i.maze_won || awards_i.key_found || awards_i.caught)) begin
      contract_last_award_is_added : assert (!busy_o);
    end
  end

  logic unused_fields;
  assign unused_fields = ^{setup_i.puzzle, setup_i.two_players, setup_i.quick};

endmodule
