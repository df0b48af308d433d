// CRC-16/CCITT-FALSE, a bit at a time.
//
// To send the CRC after a message, go on adding `top_bit_o`: the register then only shifts, and its
// 16 bits leave from the top. A receiver that adds the message and those 16 bits ends at zero.
module crc16 (
    input  logic clk_i,
    input  logic restart_i,
    input  logic add_i,
    input  logic bit_i,
    output logic top_bit_o,
    output logic is_zero_o
);

  localparam logic [15:0] Polynomial = 16'h1021;  // x^16 + x^12 + x^5 + 1

  logic [15:0] crc_q;
  always_ff @(posedge clk_i) begin
    if (restart_i) crc_q <= '1;
    else if (add_i) crc_q <= (crc_q << 1) ^ (top_bit_o != bit_i ? Polynomial : '0);
  end

  assign top_bit_o = crc_q[15];
  assign is_zero_o = crc_q == '0;

endmodule
