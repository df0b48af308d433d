// The format of a saved record, one bit at a time: what each bit should be for the present best
// scores, and whether the bits that went by were a valid record. See docs/saved-scores.md.
//
// Version 2 is written, and both versions are read:
//
//   byte        0  1  2 to 6               7  8  9      10 11 12
//   version 2   M  2  progression, single  Lasso, 0     CRC   zeros
//   version 1   M  1  progression, single  CRC   zeros  unused
//
// Either way, three scores go to `best_scores`. For version 1, the third is all zeros.
module score_record
  import scores_pkg::*;
  import flash_pkg::*;
(
    input  logic       clk_i,
    input  logic       restart_i,
    input  bests_t     bests_i,
    input  bit_index_t index_i,
    output logic       expected_o,
    output logic       in_scores_o,
    output logic       score_ends_o,    // this is the lowest bit of one
    output logic       bit_o,           // of the record's scores
    input  logic       bit_valid_i,
    input  logic       sending_i,       // the bit on the wire is `expected_o`
    input  logic       miso_i,          // or else this
    output logic       record_valid_o,  // so far
    output logic       lower_o,         // its scores are below `bests_i`
    output logic       higher_o
);

  localparam logic [7:0] Magic = "M";

  localparam int VersionBit = 14;  // it is 1 in version 2, and 0 in version 1
  localparam int ScoresAt = 16;  // in bits
  localparam int ScoreBits = $bits(bests_t) / 3;
  localparam int LassoAt = ScoresAt + 2 * ScoreBits;

  logic version_one_q;

  // ---- Which part of the record this bit is in

  typedef enum logic [1:0] {Body, Crc, ZeroCount, Unused} part_e;

  part_e part;
  always_comb begin
    unique case (index_i[6:3])  // the byte
      4'd7, 4'd8:   part = version_one_q ? Crc : Body;
      4'd9:         part = version_one_q ? ZeroCount : Body;
      4'd10, 4'd11: part = version_one_q ? Unused : Crc;
      4'd12:        part = version_one_q ? Unused : ZeroCount;
      default:      part = Body;
    endcase
  end

  assign in_scores_o = int'(index_i) >= ScoresAt && int'(index_i) < LassoAt + ScoreBits;
  assign score_ends_o = int'(index_i) inside {
      ScoresAt + ScoreBits - 1, LassoAt - 1, LassoAt + ScoreBits - 1};

  // ---- What it should be

  logic wire_bit;
  assign wire_bit = sending_i ? expected_o : miso_i;

  // Fed its own top bit, the CRC just shifts out, so that bit is always the one that is due.
  logic crc_bit, unused_crc_is_zero;
  crc16 u_crc (
      .clk_i,
      .restart_i,
      .add_i    (bit_valid_i),
      .bit_i    (wire_bit),
      .top_bit_o(crc_bit),
      .is_zero_o(unused_crc_is_zero)
  );

  // A cut program or erase leaves bits wrong in one direction only. That can fool a CRC, but never
  // a count of the zeros.
  logic [6:0] zeros_q;
  logic [7:0] zero_count;
  assign zero_count = {1'b0, zeros_q};

  // Padded to a power of two, so that `~index_i` counts bits from the top. The version's last bit
  // follows from the one before it: 10 or 01.
  logic [127:0] body;
  logic body_bit;
  assign body     = {Magic, 6'b0, 1'b1, version_one_q, bests_i, 52'b0};
  assign body_bit = body[~index_i];

  always_comb begin
    unique case (part)
      Crc:       expected_o = crc_bit;
      ZeroCount: expected_o = zero_count[~index_i[2:0]];
      default:   expected_o = body_bit;
    endcase
  end

  // ---- What it is. The version and the scores may differ from what would be written.

  logic is_version_bit, is_checked;
  assign is_version_bit = int'(index_i) == VersionBit;
  assign is_checked     = part == Body ? !is_version_bit && !in_scores_o : part != Unused;
  assign bit_o          = wire_bit && part == Body;

  always_ff @(posedge clk_i) begin
    if (restart_i) begin
      version_one_q  <= 1'b0;
      zeros_q        <= '0;
      record_valid_o <= 1'b1;
      lower_o        <= 1'b0;
      higher_o       <= 1'b0;
    end else if (bit_valid_i) begin
      if (is_version_bit) version_one_q <= !wire_bit;
      if (part != ZeroCount && !wire_bit) zeros_q <= zeros_q + 1'b1;
      if (is_checked && wire_bit != expected_o) record_valid_o <= 1'b0;
      // The first bit that differs decides.
      if (in_scores_o && bit_o != body_bit && !lower_o && !higher_o) begin
        lower_o  <= !bit_o;
        higher_o <= bit_o;
      end
    end
  end

endmodule
