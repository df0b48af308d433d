// Counts the steps, and keeps the last reports in a RAM so that one that was lost can be sent again.
//
// A report is four words, written in four clocks, each at a moment when it is valid:
//
//   clock 0   sound     With `step_i`. It changes on every clock.
//   clock 1   buttons   The core takes them now too.
//   clock 2   state     The last clock before the step changes it.
//   clock 3   picture   It is steady until vsync.
//
// `word_q` is the low end of one counter with `frame_o`, so the fourth word carries into the number.
module report_log
  import pins_pkg::*;
  import link_pkg::*;
(
    input  logic           clk_i,
    input  logic           rst_i,
    input  logic           step_i,        // the core is given its buttons
    input  buttons_t [1:0] pads_i,
    input  signatures_t    signatures_i,
    input  signature_t     picture_i,
    output frame_number_t  frame_o,       // the number of reports so far
    input  frame_number_t  read_frame_i,
    input  logic [5:0]     read_bit_i,    // of report_t
    output logic           bit_o          // a clock later
);

  localparam int SlotBits = $clog2(2 * ResendFrames);

  logic [3:0][15:0] words;
  logic [1:0] word_q;
  assign words = {picture_i, signatures_i.state, pads_i, signatures_i.sound};

  // The report that is being written is never read.
  (* no_rw_check *) logic [15:0] log[4*2**SlotBits];
  logic [15:0] read_q;
  logic writes;
  assign writes = step_i || word_q != '0;

  always_ff @(posedge clk_i) begin
    if (writes) log[{SlotBits'(frame_o), word_q}] <= words[word_q];
    read_q <= log[{SlotBits'(read_frame_i), read_bit_i[5:4]}];

    if (rst_i) {frame_o, word_q} <= '0;
    else if (writes) {frame_o, word_q} <= {frame_o, word_q} + 1'b1;
  end

  assign bit_o = read_q[read_bit_i[3:0]];

  logic unused_fields;  // the log is shorter than the numbers go
  assign unused_fields = ^read_frame_i;

endmodule
