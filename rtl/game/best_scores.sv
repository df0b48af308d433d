// The two best scores: shifted in from the flash at power-up, and raised when a game beats one.
module best_scores
  import game_pkg::*;
(
    input  logic   clk_i,
    input  logic   rst_i,
    input  logic   shift_i,
    input  logic   bit_i,        // most significant first
    input  logic   game_over_i,
    input  mode_e  mode_i,
    input  score_t score_i,
    output bests_t bests_o,
    output logic   beaten_o,     // with `game_over_i`
    output logic   new_best_o    // the last game set one
);

  // Decimal digits compare as one binary number does.
  always_comb begin
    beaten_o = 1'b0;
    if (game_over_i) begin
      beaten_o = mode_i != Puzzle &&
          score_i > (mode_i == Single ? bests_o.single : bests_o.progression);
    end
  end

  always_ff @(posedge clk_i) begin
    if (rst_i) bests_o <= '0;
    else if (shift_i) bests_o <= bests_t'({bests_o, bit_i});
    else if (beaten_o) begin
      if (mode_i == Single) bests_o.single <= score_i;
      else bests_o.progression <= score_i;
    end

    if (rst_i) new_best_o <= 1'b0;
    else if (game_over_i) new_best_o <= beaten_o;
  end

endmodule
