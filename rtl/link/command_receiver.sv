// Gathers the PC's bytes into commands, and drops any whose length, flags or CRC are wrong.
//
// A command is six bytes of body and three of CRC. Each byte is, in the order of its bits:
//
//   start   d0 d1 d2 d3 d4 d5   last   mark   stop
//     0     of the packet       0/1    1      1
//
// There is no buffer for a byte. Each data bit goes straight into the CRC and, in the body, into
// `command_o`. So `command_o` is half old and half new while a command arrives, and only `valid_o`
// says that it is whole. A bad byte or a `last` flag starts the count again.
module command_receiver
  import link_pkg::*;
#(
    parameter command_t AfterReset = '0
) (
    input  logic     clk_i,
    input  logic     rst_i,
    input  logic     rx_i,
    output logic     valid_o,
    output command_t command_o  // stays for at least a bit's time
);

  localparam int BodyBytes = $bits(command_t) / BitsPerByte;
  localparam int Bytes = BodyBytes + CheckBytes;

  logic bit_valid, value;
  bit_place_t place;
  uart_receiver u_uart (.clk_i, .rst_i, .rx_i, .valid_o(bit_valid), .place_o(place), .bit_o(value));

  logic [3:0] bytes_q;  // stops at Bytes, which is too many
  logic marked_q, last_q;  // the two bits before this one; at the stop bit, `mark` and `last`

  logic data_bit, byte_ends, byte_is_good, packet_ends;
  assign data_bit     = bit_valid && int'(place) < BitsPerByte;
  assign byte_ends    = bit_valid && place == StopBit;
  assign byte_is_good = marked_q && value;
  assign packet_ends  = rst_i || (byte_ends && (last_q || !byte_is_good));

  logic crc_is_right, unused_crc_bit;
  crc16 u_crc (
      .clk_i,
      .restart_i(packet_ends),
      .add_i    (data_bit),
      .bit_i    (value),
      .top_bit_o(unused_crc_bit),
      .is_zero_o(crc_is_right)
  );

  logic in_body, is_whole;
  assign in_body  = int'(bytes_q) < BodyBytes;
  assign is_whole = int'(bytes_q) == Bytes - 1 && crc_is_right;

  always_ff @(posedge clk_i) begin
    if (bit_valid) {marked_q, last_q} <= {value, marked_q};

    if (packet_ends) bytes_q <= '0;
    else if (byte_ends && int'(bytes_q) != Bytes) bytes_q <= bytes_q + 1'b1;

    if (rst_i) command_o <= AfterReset;
    else if (data_bit && in_body) command_o <= {value, command_o[$bits(command_t)-1:1]};

    valid_o <= !rst_i && byte_ends && byte_is_good && last_q && is_whole;
  end

endmodule
