// The best scores: merged from the flash's records at power-up, and raised when a game beats one.
//
// A record comes a bit at a time, highest first. The register rotates along with it, so each of its
// bits meets the record's. Within a score, the first two bits that differ show which is higher, and
// the rest are taken from that one:
//
//   register  0 1 0 1 1
//   record    0 1 1 0 0
//   kept      0 1 1 0 0
//                 ^ the record is higher
module best_scores
  import game_pkg::*;
  import scores_pkg::*;
(
    input  logic    clk_i,
    input  logic    rst_i,
    input  logic    merge_i,       // with each bit of a record's three scores
    input  logic    bit_i,
    input  logic    score_ends_i,  // it is a score's lowest
    input  result_t result_i,
    output bests_t  bests_o,
    output logic    beaten_o,      // by this result
    output logic    new_best_o     // the last game set one
);

  logic own_bit, kept_bit, own_is_higher_q, record_is_higher_q;
  assign own_bit  = bests_o[$bits(bests_t)-1];
  assign kept_bit = own_is_higher_q ? own_bit : record_is_higher_q ? bit_i : own_bit || bit_i;

  always_ff @(posedge clk_i) begin
    if (rst_i || (merge_i && score_ends_i)) begin
      own_is_higher_q    <= 1'b0;
      record_is_higher_q <= 1'b0;
    end else if (merge_i && !own_is_higher_q && !record_is_higher_q) begin
      own_is_higher_q    <= own_bit && !bit_i;
      record_is_higher_q <= bit_i && !own_bit;
    end
  end

  // Decimal digits compare as one binary number does.
  score_t to_beat;
  assign to_beat  = result_i.mode == Lasso ? bests_o.lasso :
      result_i.mode == Single ? bests_o.single : bests_o.progression;
  assign beaten_o = result_i.valid && result_i.mode != Puzzle && result_i.score > to_beat;

  always_ff @(posedge clk_i) begin
    if (rst_i) bests_o <= '0;
    else if (merge_i) bests_o <= bests_t'({bests_o, kept_bit});
    else if (beaten_o && result_i.mode == Single) bests_o.single <= result_i.score;
    else if (beaten_o && result_i.mode == Lasso) bests_o.lasso <= result_i.score;
    else if (beaten_o) bests_o.progression <= result_i.score;

    if (rst_i) new_best_o <= 1'b0;
    else if (result_i.valid) new_best_o <= beaten_o;
  end

  // The register is rotated during a merge, so a result would be compared with the wrong bits.
  always_ff @(posedge clk_i) begin
    if (!rst_i && merge_i) contract_no_result_during_merge : assert (!result_i.valid);
  end

endmodule
