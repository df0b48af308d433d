// Sends a packet to the PC: its bits, six to a byte, and then three bytes of CRC.
//
// It holds no copy of the packet. It counts `index_o` up as the UART takes each bit, and its user
// looks that bit up. After the six come the flag that marks a packet's last byte, and a 1.
module packet_sender
  import link_pkg::*;
(
    input  logic       clk_i,
    input  logic       rst_i,
    input  logic       start_i,  // while not busy
    output logic       busy_o,
    output logic [7:0] index_o,  // of the next bit
    input  logic       bit_i,    // may lag `index_o` by some clocks
    input  logic       ended_i,  // `index_o` is the packet's length
    input  logic       spoil_i,  // the PC is to drop this packet
    output logic       tx_o
);

  logic [1:0] check_byte_q;  // counts from 1; 0 in the packet's body
  logic in_body, in_last_byte;
  assign in_body      = check_byte_q == '0;
  assign in_last_byte = int'(check_byte_q) == CheckBytes;

  logic crc_bit, unused_crc_is_zero;
  bit_place_t place;
  logic taken, is_data, data;
  assign is_data = int'(place) < BitsPerByte;
  assign data    = in_body ? bit_i : crc_bit;

  uart_transmitter u_uart (
      .clk_i,
      .rst_i,
      .send_i (busy_o),
      .taken_o(taken),
      .place_o(place),
      .bit_i  (is_data ? data : place != LastFlag || in_last_byte),
      .tx_o
  );

  crc16 u_crc (
      .clk_i,
      .restart_i(!busy_o || spoil_i),  // a CRC that starts again halfway is wrong
      .add_i    (taken && is_data),
      .bit_i    (data),
      .top_bit_o(crc_bit),
      .is_zero_o(unused_crc_is_zero)
  );

  logic byte_ends;
  assign byte_ends = taken && place == StopBit;

  always_ff @(posedge clk_i) begin
    if (rst_i || (byte_ends && in_last_byte)) busy_o <= 1'b0;
    else if (start_i) busy_o <= 1'b1;

    if (!busy_o) begin
      index_o      <= '0;
      check_byte_q <= '0;
    end else begin
      if (taken && is_data && in_body) index_o <= index_o + 1'b1;
      if (byte_ends && ended_i) check_byte_q <= check_byte_q + 1'b1;
    end
  end

  always_ff @(posedge clk_i) if (!rst_i && start_i) contract_last_packet_is_out : assert (!busy_o);

endmodule
