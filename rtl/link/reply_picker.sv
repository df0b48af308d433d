// Chooses the next packet for the PC, and supplies its bits. Of those that are due, the first goes:
//
//   Hello    After Identify or a restart.
//   Report   While the log has one that is not yet sent. `next_q` follows the log, and Resend moves it
//            back.
//   Waiting  After a frame in which the game had no buttons to step with.
//
// No packet is copied. A hello is picked bit by bit from constants and the best scores, and a report
// from the log.
module reply_picker
  import scores_pkg::*;
  import link_pkg::*;
#(
    parameter logic [16*8-1:0] BoardName = "",
    parameter logic [31:0]     SourcesId = '0
) (
    input  logic          clk_i,
    input  logic          rst_i,
    input  logic          core_rst_i,
    input  logic          ready_i,       // the core has read its best scores
    input  logic          restarts_i,    // at the PC's command
    input  logic          reclaims_i,    // a restart at the board, of which the PC must hear
    input  logic          unattended_i,  // no PC is listening
    input  logic          command_valid_i,
    input  command_t      command_i,
    input  logic          waited_i,      // a frame had no step
    input  frame_number_t frames_i,      // in the log
    input  bests_t        bests_i,
    output frame_number_t frame_o,       // of the report that is being sent
    input  logic          report_bit_i,
    // The packet sender
    input  logic          busy_i,
    output logic          start_o,
    input  logic [7:0]    index_i,
    output logic          bit_o,
    output logic          ended_o
);

  typedef enum logic [1:0] {Waiting, Report, Hello, HelloAfterRestart} reply_e;

  reply_e reply_q;
  frame_number_t next_q;  // the report to send next
  frame_number_t age;  // of the one that a Resend asks for
  logic hello_due_q, restarted_q, waiting_due_q;

  logic greeted, resend, report_due;
  assign age = frames_i - command_i.frame;
  assign greeted = restarts_i || reclaims_i || (command_valid_i && command_i.kind == Identify);
  assign resend = command_valid_i && command_i.kind == Resend && int'(age) < ResendFrames;
  assign report_due = next_q != frames_i;
  assign start_o = !busy_i && ready_i && !core_rst_i && !unattended_i &&
      (hello_due_q || report_due || waiting_due_q);

  always_ff @(posedge clk_i) begin
    if (start_o) begin
      if (hello_due_q) reply_q <= restarted_q ? HelloAfterRestart : Hello;
      else reply_q <= report_due ? Report : Waiting;
      frame_o <= next_q;
    end

    if (greeted) restarted_q <= restarts_i;
    hello_due_q   <= !rst_i && (greeted || (hello_due_q && !start_o));
    waiting_due_q <= !rst_i && (waited_i || (waiting_due_q && !start_o));

    // Reports that nobody was there for are passed over.
    if (core_rst_i) next_q <= '0;
    else if (resend) next_q <= command_i.frame;
    else if (report_due && (unattended_i || (start_o && !hello_due_q))) next_q <= next_q + 1'b1;
  end

  hello_t hello;
  assign hello = '{
          name: BoardName,
          bests: bests_i,
          sources: SourcesId,
          restarted: 12'(reply_q == HelloAfterRestart),
          version: 8'(LinkVersion)
      };

  always_comb begin
    unique case (reply_q)
      Waiting: begin
        bit_o   = frame_o[index_i[2:0]];
        ended_o = int'(index_i) == $bits(waiting_t);
      end
      Report: begin
        // The log has a report's first 64 bits, and its number follows them.
        bit_o   = index_i[6] ? frame_o[index_i[2:0]] : report_bit_i;
        ended_o = int'(index_i) == $bits(report_t);
      end
      default: begin
        bit_o   = hello[index_i];
        ended_o = int'(index_i) == $bits(hello_t);
      end
    endcase
  end

  logic unused_fields;
  assign unused_fields = ^{command_i.spare, command_i.pads};

endmodule
