// Sends bytes on a serial line for as long as it is asked to: a low start bit, 8 data bits and a high
// stop bit. It has no shift register, but asks for each bit as it is due, by its place in the byte.
module uart_transmitter
  import link_pkg::*;
(
    input  logic       clk_i,
    input  logic       rst_i,
    input  logic       send_i,   // may fall only with the stop bit
    output logic       taken_o,  // the bit at `place_o` goes out now
    output bit_place_t place_o,
    input  logic       bit_i,
    output logic       tx_o
);

  // The bit clock runs on between bytes, which gives the last stop bit its length.
  logic [$clog2(ClocksPerBit)-1:0] clocks_q;
  logic bit_ends, low_q;
  assign bit_ends = int'(clocks_q) == ClocksPerBit - 1;
  assign taken_o  = bit_ends && send_i;

  always_ff @(posedge clk_i) begin
    clocks_q <= rst_i || bit_ends ? '0 : clocks_q + 1'b1;
    if (rst_i) begin
      place_o <= StartBit;
      low_q   <= 1'b0;
    end else if (taken_o) begin
      place_o <= place_o == StopBit ? StartBit : place_o + 1'b1;
      low_q   <= place_o == StartBit || (place_o != StopBit && !bit_i);
    end
  end

  assign tx_o = !low_q;  // so the line rests from the moment that the FPGA is configured

  always_ff @(posedge clk_i) begin
    if (!rst_i && !send_i) contract_bytes_are_whole : assert (place_o == StartBit);
  end

endmodule
