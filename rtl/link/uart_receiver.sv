// Finds the middle of each bit on a serial line: 8 data bits, no parity, one stop bit.
//
// The line rests high, and a byte begins with a low start bit. From that fall it waits half a bit's
// time, and then a whole one for each further bit. So it samples as far from the edges as it can, and
// the two ends' clocks may differ a little.
//
//   rx_i     ----.     .-----.-----. ... .-----.--------
//                '-----'-----'-----'     '-----'
//   valid_o         |     |     |           |     |
//   place_o       start   0     1           7    stop
module uart_receiver
  import link_pkg::*;
(
    input  logic       clk_i,
    input  logic       rst_i,
    input  logic       rx_i,     // asynchronous
    output logic       valid_o,  // for one clock a bit
    output bit_place_t place_o,
    output logic       bit_o
);

  synchronizer #(.PowerUp(1'b1)) u_synchronizer (.clk_i, .async_i(rx_i), .sync_o(bit_o));

  logic busy_q;
  logic [$clog2(ClocksPerBit)-1:0] clocks_q;
  assign valid_o = int'(clocks_q) == ClocksPerBit - 1;

  always_ff @(posedge clk_i) begin
    // A start bit that is over by its middle was noise.
    if (rst_i || (valid_o && (place_o == StopBit || (place_o == StartBit && bit_o)))) begin
      busy_q <= 1'b0;
    end else if (!bit_o) begin
      busy_q <= 1'b1;
    end

    if (!busy_q) begin
      clocks_q <= $bits(clocks_q)'(ClocksPerBit / 2 + 1);
      place_o  <= StartBit;
    end else if (valid_o) begin
      clocks_q <= '0;
      place_o  <= place_o + 1'b1;
    end else begin
      clocks_q <= clocks_q + 1'b1;
    end
  end

endmodule
