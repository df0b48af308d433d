// Every word that is sent is taken once, whole and in time, whatever the two clocks do.
//
// `clk_i` is the proof's own step. The module's clocks are free inputs that say whether they have
// an edge in this step: see free_clock.techmap.
module handshake_proof (
    input logic       clk_i,
    input logic       send_edge_i,
    input logic       receive_edge_i,
    input logic [1:0] stay_in_reset_i,  // the sender, and the receiver
    input logic       wants_to_send_i,
    input logic [3:0] word_i,
    input logic       ready_i
);

  // ---- Both resets last for an edge of the sender, two of the receiver and two more of the sender.
  // After that each may end at any time.

  localparam logic [2:0] ResetEdges = 5;

  logic [2:0] reset_edges_q;
  logic rst_send_q, rst_receive_q, was_reset, awaited_edge;
  initial {reset_edges_q, rst_send_q, rst_receive_q} = {3'd0, 2'b11};
  assign was_reset    = reset_edges_q == ResetEdges;
  assign awaited_edge = reset_edges_q inside {3'd1, 3'd2} ? receive_edge_i : send_edge_i;

  always @(posedge clk_i) begin  // always_ff would forbid the `initial`
    if (!was_reset && awaited_edge) reset_edges_q <= reset_edges_q + 1'b1;
    if (was_reset && !stay_in_reset_i[1]) rst_send_q <= 1'b0;
    if (was_reset && !stay_in_reset_i[0]) rst_receive_q <= 1'b0;
  end

  // ---- A sender that keeps the module's rule, by counting its own edges since the word was taken

  logic in_flight_q, send, take;
  logic [1:0] receive_edges_q, send_edges_q;  // since the word was sent, and taken; up to 2
  logic [3:0] sent_q, word;
  initial {in_flight_q, send_edges_q} = {1'b0, 2'd2};
  assign send = wants_to_send_i && !rst_send_q && !in_flight_q && send_edges_q == 2;

  handshake #(
      .Width(4)
  ) u_handshake (
      .clk_send_i   (send_edge_i),
      .rst_send_i   (rst_send_q),
      .send_i       (send),
      .word_i,
      .clk_receive_i(receive_edge_i),
      .rst_receive_i(rst_receive_q),
      .ready_i,
      .take_o       (take),
      .word_o       (word)
  );

  always @(posedge clk_i) begin
    if (receive_edge_i && receive_edges_q != 2) receive_edges_q <= receive_edges_q + 1'b1;
    if (send_edge_i && send_edges_q != 2) send_edges_q <= send_edges_q + 1'b1;
    if (send_edge_i && send) {in_flight_q, receive_edges_q, sent_q} <= {1'b1, 2'd0, word_i};
    if (receive_edge_i && take && !rst_receive_q) {in_flight_q, send_edges_q} <= {1'b0, 2'd0};
  end

  always_comb begin
    if (was_reset && take) begin
      taken_only_once : assert (in_flight_q);
      has_had_time_to_settle : assert (receive_edges_q == 2);
    end
    if (in_flight_q) word_is_held : assert (word == sent_q);
    if (in_flight_q && receive_edges_q == 2 && ready_i) none_is_lost : assert (take);
    sent_before_the_receiver_runs : cover (in_flight_q && rst_receive_q);
    a_second_word_is_taken : cover (was_reset && take && !u_handshake.request_q);
  end

  // ---- Induction needs to be told where the turn of the request has got to

  logic [5:0] ring, turned;  // from the request, in bit 0, round to the answer as it is seen
  assign ring = {
    u_handshake.gen_answer_awaited.u_answer_synchronizer.settled_q,
    u_handshake.gen_answer_awaited.u_answer_synchronizer.unsettled_q,
    u_handshake.answer_q,
    u_handshake.u_request_synchronizer.settled_q,
    u_handshake.u_request_synchronizer.unsettled_q,
    u_handshake.request_q
  };
  assign turned = ring ~^ {6{ring[0]}};

  // The bits of the ring that a reset has cleared, after each of its edges.
  localparam logic [5:0][5:0] Cleared = {
    6'b111111, 6'b011111, 6'b001111, 6'b001011, 6'b000001, 6'b000000
  };

  always_comb begin
    counts_in_range : assert (reset_edges_q <= ResetEdges && send_edges_q <= 2);
    resets_overlap : assert (was_reset || (rst_send_q && rst_receive_q));
    if (rst_send_q) begin
      reset_clears_the_ring : assert ((ring & Cleared[reset_edges_q]) == '0);
      nothing_is_sent_in_reset : assert (!in_flight_q && send_edges_q == 2);
    end
    if (was_reset && rst_receive_q) no_answer_in_reset : assert (ring[5:3] == '0);
    if (in_flight_q) begin
      request_is_on_its_way : assert (
          receive_edges_q <= 2 && turned == 6'b000111 >> 2'd2 - receive_edges_q);
    end else if (was_reset) begin
      answer_is_on_its_way : assert (turned == 6'b111111 >> 2'd2 - send_edges_q);
    end
  end

endmodule
