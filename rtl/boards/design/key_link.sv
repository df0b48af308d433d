// The serial link of a board that holds a user's design. It brings only the PC's buttons.
//
//   Identify  It sends a hello whose sources are `DesignSources`.
//   Hold      These buttons count until the next Hold, or for 16 frames.
//   Restart   It resets the design.
//
// For 256 frames after a command it sends a Waiting in each frame, which paces the PC.
module key_link
  import pins_pkg::*;
  import link_pkg::*;
#(
    parameter logic [16*8-1:0] BoardName = ""
) (
    input  logic           clk_i,    // system clock
    input  logic           rst_i,
    input  logic           rx_i,     // asynchronous
    output logic           tx_o,
    input  logic           frame_i,  // one clock in each frame
    output buttons_t [1:0] pads_o,
    output logic           restart_o
);

  localparam int UnattendedFrames = 256;

  command_t command;
  logic command_valid;
  command_receiver u_receiver (.clk_i, .rst_i, .rx_i, .valid_o(command_valid), .command_o(command));

  logic [$clog2(UnattendedFrames):0] quiet_frames_q;  // since the last command
  logic unattended, busy, start;
  logic hello_due_q, waiting_due_q, sends_hello_q;
  waiting_t waiting_q;
  assign unattended = quiet_frames_q[$clog2(UnattendedFrames)];
  assign start      = !busy && (hello_due_q || waiting_due_q);
  assign restart_o  = command_valid && command.kind == Restart;

  always_ff @(posedge clk_i) begin
    if (rst_i) quiet_frames_q <= 9'(UnattendedFrames);
    else if (command_valid) quiet_frames_q <= '0;
    else if (frame_i && !unattended) quiet_frames_q <= quiet_frames_q + 1'b1;

    if (command_valid && command.kind == Hold) pads_o <= command.pads;
    else if (int'(quiet_frames_q) >= ReleaseFrames) pads_o <= '0;

    if (rst_i) begin
      {hello_due_q, waiting_due_q, waiting_q} <= '0;
    end else begin
      if (start) begin
        sends_hello_q <= hello_due_q;
        if (hello_due_q) hello_due_q <= 1'b0;
        else waiting_due_q <= 1'b0;
        if (!hello_due_q) waiting_q <= waiting_q + 1'b1;
      end
      if (command_valid && command.kind == Identify) hello_due_q <= 1'b1;
      if (frame_i && !unattended) waiting_due_q <= 1'b1;
    end
  end

  hello_t hello;
  logic [7:0] index;
  assign hello = '{
          name: BoardName,
          bests: '0,
          sources: DesignSources,
          restarted: '0,
          version: 8'(LinkVersion)
      };

  packet_sender u_sender (
      .clk_i,
      .rst_i,
      .start_i(start),
      .busy_o (busy),
      .index_o(index),
      .bit_i  (sends_hello_q ? hello[index] : waiting_q[index[2:0]]),
      .ended_i(int'(index) == (sends_hello_q ? $bits(hello_t) : $bits(waiting_t))),
      .spoil_i(1'b0),
      .tx_o
  );

  logic unused_fields;
  assign unused_fields = ^{command.spare, command.frame};

endmodule
