// Carries a word from one clock to another. The sender holds the word and turns a request over; the
// receiver sees that through a synchroniser, by when the word is steady, and answers likewise.
//
//   request_q -> two flip-flops -> request_seen -> answer_q -> two flip-flops -> answer_seen
//   sender       receiver's clock                              sender's clock
//
// Send again only when the answer is back: two of the sender's clocks after the word was taken.
// Before it is taken, a word may be replaced, but the receiver must not take it at that moment. The
// word's path must be shorter than two of the receiver's clocks.
//
// Both resets must be held together for a clock of the sender, then two of the receiver, then two
// more of the sender. They may end in either order. testbench/formal/handshake proves this.
module handshake #(
    parameter int Width        = 1,
    // The receiver never stops, is always ready and is at least eight times as fast. Its answer is
    // then not needed, and a word can be sent on every clock.
    parameter bit FastReceiver = 1'b0
) (
    input  logic             clk_send_i,
    input  logic             rst_send_i,
    input  logic             send_i,
    input  logic [Width-1:0] word_i,
    input  logic             clk_receive_i,
    input  logic             rst_receive_i,
    input  logic             ready_i,
    output logic             take_o,         // `word_o` is new and steady in this clock
    output logic [Width-1:0] word_o
);

  logic request_q, request_seen, answer_q, answer_seen;

  always_ff @(posedge clk_send_i) begin
    if (send_i) word_o <= word_i;
    if (rst_send_i) request_q <= 1'b0;
    else if (send_i) request_q <= !answer_seen;
  end

  synchronizer u_request_synchronizer (
      .clk_i  (clk_receive_i),
      .async_i(request_q),
      .sync_o (request_seen)
  );

  assign take_o = ready_i && request_seen != answer_q;

  always_ff @(posedge clk_receive_i) begin
    if (rst_receive_i) answer_q <= 1'b0;
    else if (ready_i) answer_q <= request_seen;
  end

  if (FastReceiver) begin : gen_answer_assumed
    assign answer_seen = request_q;
  end else begin : gen_answer_awaited
    synchronizer u_answer_synchronizer (
        .clk_i  (clk_send_i),
        .async_i(answer_q),
        .sync_o (answer_seen)
    );
  end

endmodule
