// Stands in for the Gamepad Pmod, for a Tiny Tapeout design that reads one. So such a design can be
// played with any of the board's controllers, or the PC's keys.
//
// A report is 24 bits and then a latch pulse. Each takes eight clocks, which is 98 kHz.
module gamepad_pmod_sender
  import pins_pkg::*;
(
    input  logic           clk_i,    // system clock
    input  logic           rst_i,
    input  logic           start_i,
    input  buttons_t [1:0] pads_i,   // steady from the clock after that
    output logic [2:0]     pins_o    // data, clock and latch
);

  localparam int Bits = 24;

  // In the order of an SNES pad: B, Y, Select, Start, Up, Down, Left, Right, A, X, L and R.
  function automatic logic [11:0] snes_bits(buttons_t pad);
    logic up, right, down, left;
    {left, down, right, up} = pad.directions;
    return {pad.b, 2'b00, pad.start, up, down, left, right, pad.a, pad.c, 2'b00};
  endfunction

  logic [Bits-1:0] report;
  assign report = {snes_bits(pads_i[1]), snes_bits(pads_i[0])};

  logic [4:0] bit_q;  // rests one beyond the latch pulse
  logic [2:0] phase_q;
  logic sends_bit, pulse;
  assign sends_bit = int'(bit_q) < Bits;
  assign pulse     = phase_q inside {[2 : 5]};

  always_ff @(posedge clk_i) begin
    if (rst_i) {bit_q, phase_q} <= {5'(Bits + 1), 3'd0};
    else if (start_i) {bit_q, phase_q} <= '0;
    else if (int'(bit_q) <= Bits) {bit_q, phase_q} <= {bit_q, phase_q} + 1'b1;

    pins_o <= {sends_bit && report[5'(Bits-1)-bit_q], sends_bit && pulse, !sends_bit && pulse};
  end

endmodule
