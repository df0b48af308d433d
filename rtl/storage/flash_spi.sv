// Carries out one flash command on the SPI pins, a bit every two clocks.
//
//   Deselected  Waits for `run_i`.
//   Shifting    Sends the opcode and any address, highest bit first, then sends or reads the data.
//   Holding     Keeps the chip selected for a clock after the last bit, and pulses `done_o`.
//
// This is SPI mode 0: `sck` rests low, and the chip takes `mosi` as `sck` rises. `miso_i` is taken
// as `sck` falls. A command of one byte, with a column for each clock:
//
//   phase_q   D  S  S  S  S  ...  S  S  H  D
//   run_i     1  1  1  1  1  ...  1  1  1  0
//   cs_n      1  0  0  0  0  ...  0  0  0  1
//   sck       0  0  1  0  1  ...  0  1  0  0
//   mosi         b7 b7 b6 b6 ...  b0 b0
//   count_q      0  0  1  1  ...  7  7
//   done_o    0  0  0  0  0  ...  0  0  1  0
module flash_spi
  import pins_pkg::*;
  import flash_pkg::*;
(
    input  logic        clk_i,
    input  logic        rst_i,
    input  logic        run_i,         // hold, with the command and address, until `done_o`
    input  command_e    command_i,
    input  logic [23:0] address_i,
    input  logic        cut_short_i,   // end a read with this byte
    output logic        done_o,
    output logic        deselected_o,
    output spi_t        spi_o,
    input  logic        miso_i,
    // A record's bits, in either direction
    output bit_index_t  index_o,
    input  logic        bit_i,
    output logic        bit_valid_o,
    // The last status read
    output logic        chip_busy_o,
    output logic        chip_silent_o  // all ones: nothing drives the line
);

  localparam logic [7:0] HeaderBits = 32;  // opcode and address

  typedef enum logic [1:0] {Deselected, Shifting, Holding} phase_e;

  phase_e phase_q, phase_d;
  logic [7:0] count_q;  // of the bits that have gone by
  logic sck_q, cs_nq;

  logic [7:0] opcode;
  logic [4:0] last_byte;
  always_comb begin
    unique case (command_i)
      WakeUp:        {opcode, last_byte} = {8'hAB, 5'd0};
      ReadStatus:    {opcode, last_byte} = {8'h05, 5'd1};
      WriteEnable:   {opcode, last_byte} = {8'h06, 5'd0};
      EraseBlock:    {opcode, last_byte} = {8'hD8, 5'd3};
      ProgramRecord: {opcode, last_byte} = {8'h02, 5'(3 + RecordBits / 8)};
      default:       {opcode, last_byte} = {8'h03, 5'(3 + RecordBits / 8)};  // a Pause: 345 us
    endcase
  end

  logic [HeaderBits-1:0] header;
  logic in_record;
  assign header    = {opcode, address_i};
  assign in_record = count_q >= HeaderBits;

  logic bit_ends, byte_ends, command_ends;
  assign bit_ends     = phase_q == Shifting && sck_q;
  assign byte_ends    = bit_ends && count_q[2:0] == '1;
  assign command_ends = byte_ends && (count_q[7:3] == last_byte || cut_short_i);

  always_comb begin
    unique case (phase_q)
      Shifting: phase_d = command_ends ? Holding : Shifting;
      Holding:  phase_d = Deselected;
      default:  phase_d = run_i ? Shifting : Deselected;
    endcase
  end

  always_ff @(posedge clk_i) begin
    if (rst_i) phase_q <= Deselected;
    else phase_q <= phase_d;
  end

  // The pins come straight from registers, so that they cannot glitch.
  always_ff @(posedge clk_i) begin
    if (rst_i || phase_q == Holding) cs_nq <= 1'b1;
    else if (phase_q != Shifting && run_i) cs_nq <= command_i == Pause;

    if (rst_i) sck_q <= 1'b0;
    else if (phase_q == Shifting) sck_q <= !sck_q;
  end

  always_ff @(posedge clk_i) begin
    if (!(phase_q inside {Shifting, Holding})) count_q <= '0;
    else if (bit_ends) count_q <= count_q + 1'b1;

    if (bit_ends) begin
      chip_busy_o   <= miso_i;  // the status byte ends with the busy bit
      chip_silent_o <= miso_i && (chip_silent_o || count_q[2:0] == '0);
    end
  end

  always_comb begin
    spi_o = '{cs_n: cs_nq, sck: sck_q, mosi: 1'b0};
    if (!cs_nq) spi_o.mosi = in_record ? bit_i : header[~count_q[4:0]];
  end

  assign deselected_o = cs_nq;
  assign index_o      = bit_index_t'(count_q - HeaderBits);
  assign bit_valid_o  = sck_q && in_record;
  assign done_o       = phase_q == Holding;

  always_ff @(posedge clk_i) if (!rst_i && phase_q != Deselected) run_is_held : assert (run_i);

endmodule
