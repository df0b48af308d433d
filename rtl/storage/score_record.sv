// The format of a saved record, one bit at a time: what each bit should be for the present best
// scores, and whether the bits that went by were a valid record. See docs/saved-scores.md.
//
// One layout, version 2's, serves both versions. A version 1 record has no Lasso score, and blank
// flash follows it. Its bytes are renumbered so that the three blank ones count as a score of zero:
//
//   byte on the wire   0  1        2 to 6       7 8 9      10 11 12
//   version 2          M  version  two scores   Lasso      CRC, zeros
//   version 1          M  version  two scores   CRC, zeros blank
//   ... is taken as    0  1        2 to 6       10 11 12   7  8  9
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
    output logic       bit_o,           // of the scores, as the record has it
    input  logic       bit_valid_i,
    input  logic       sending_i,       // the bit on the wire is `expected_o`
    input  logic       miso_i,          // or else this
    output logic       record_valid_o,  // so far
    output logic       lower_o,         // its scores are below `bests_i`
    output logic       higher_o
);

  localparam logic [7:0] Magic = "M";

  // Where each field of version 2 starts, in bytes.
  localparam logic [3:0] ScoresAt = 2;
  localparam logic [3:0] LassoAt = 7;
  localparam logic [3:0] CrcAt = 10;
  localparam logic [3:0] ZerosAt = 12;
  localparam bit_index_t VersionTwoBit = 14;

  // Fed its own top bit, the CRC just shifts out, so that bit is always the one that is due.
  logic crc_bit, unused_crc_is_zero;
  crc16 u_crc (
      .clk_i,
      .restart_i,
      .add_i    (bit_valid_i),
      .bit_i    (bit_o),
      .top_bit_o(crc_bit),
      .is_zero_o(unused_crc_is_zero)
  );

  // A cut program or erase leaves bits wrong in one direction only. That can fool a CRC, but never
  // a count of the zeros.
  logic [6:0] zeros_q;
  logic second_version_q;

  logic [3:0] byte_index;
  logic blank;
  always_comb begin
    byte_index = index_i[6:3];
    blank      = !second_version_q && byte_index >= CrcAt;
    for (int i = 0; i < 3; i++) begin
      if (!second_version_q && index_i[6:3] == LassoAt + 4'(i)) byte_index = CrcAt + 4'(i);
      if (!second_version_q && index_i[6:3] == CrcAt + 4'(i)) byte_index = LassoAt + 4'(i);
    end
  end

  // Version 1 is written until there is a Lasso score, so that older releases can read it.
  logic [7:0] version;
  assign version = {6'b0, bests_i.lasso != '0, !second_version_q};

  // Padded to a power of two, so that counting bits from the top needs no subtractor.
  logic [127:0] record;
  logic [6:0] position;
  logic wanted;
  assign record = {Magic, version, bests_i, 4'b0, {16{crc_bit}}, 1'b0, zeros_q, 24'b0};
  assign position = {byte_index, index_i[2:0]};
  assign wanted = record[~position];

  assign expected_o = wanted || blank;
  assign bit_o      = sending_i ? wanted : miso_i && !blank;

  localparam int FirstBit = 8 * int'(ScoresAt);
  localparam int ScoreBits = $bits(bests_t) / 3;
  assign in_scores_o  = int'(position) >= FirstBit && int'(position) < FirstBit + 3 * ScoreBits;
  assign score_ends_o = int'(position) inside {
      FirstBit + ScoreBits - 1, FirstBit + 2 * ScoreBits - 1, FirstBit + 3 * ScoreBits - 1};

  always_ff @(posedge clk_i) begin
    if (restart_i) begin
      zeros_q          <= '0;
      second_version_q <= 1'b0;
      record_valid_o   <= 1'b1;
      lower_o          <= 1'b0;
      higher_o         <= 1'b0;
    end else if (bit_valid_i) begin
      if (byte_index != ZerosAt && !bit_o) zeros_q <= zeros_q + 1'b1;
      if (index_i == VersionTwoBit) begin
        second_version_q <= bit_o;
      end else if (bit_o != wanted) begin
        if (!in_scores_o) record_valid_o <= 1'b0;
        else if (!lower_o && !higher_o) {higher_o, lower_o} <= {bit_o, !bit_o};
      end
    end
  end

endmodule
