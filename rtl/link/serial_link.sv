// Lets a PC play the game over a serial port, and check it frame by frame. It sits between the wired
// pads and the core, and with no PC it passes them straight through. docs/link.md has the protocol.
//
//   rx_i -> command_receiver -> frame_gate -> pads_o, to the core
//                                   |
//                               report_log <- the core's signatures
//                                   |
//   tx_o <- packet_sender <--- reply_picker
//
// This module itself keeps who has the game:
//
//   On its own   After power-up. The wired pads play.
//   Replaying    After a Restart. The game steps only with the buttons that the PC queues.
//   Holding      After a Hold. The game runs freely, with the PC's buttons added to the wired ones.
module serial_link
  import pins_pkg::*;
  import scores_pkg::*;
  import link_pkg::*;
#(
    parameter logic [16*8-1:0] BoardName = "",  // a string, so zeros come first
    parameter logic [31:0]     SourcesId = '0,
    parameter logic [31:0]     FirstSeed = '0   // until a PC sends another
) (
    input  logic           clk_i,  // system clock
    input  logic           rst_i,
    input  logic           rx_i,   // asynchronous
    output logic           tx_o,

    // The board's own pads
    input  logic           wired_valid_i,  // they have been read, two clocks or more after `poll_i`
    input  buttons_t [1:0] wired_i,

    // How the core starts
    output logic           core_rst_o,
    output logic [31:0]    seed_o,
    output edition_e       edition_o,
    output logic           flash_connected_o,  // a replay runs without the board's best scores
    // Once a frame the core asks for buttons, and it steps only if it gets an answer
    input  logic           poll_i,
    output logic           pads_valid_o,
    output buttons_t [1:0] pads_o,
    output logic           stalled_o,          // this frame has no answer
    // What the PC is told. A signature is a running checksum, which the PC compares with its own.
    input  saved_t         saved_i,            // the best scores, and whether they are in
    input  signatures_t    signatures_i,       // of the game and the sound
    input  signature_t     picture_i           // steady in the first lines of the vertical blank
);

  command_t command;
  logic command_valid;
  command_receiver #(
      .AfterReset({FirstSeed, NoCommand})  // so that power-up is like a restart with that seed
  ) u_command_receiver (
      .clk_i,
      .rst_i,
      .rx_i,
      .valid_o  (command_valid),
      .command_o(command)
  );

  // ---- Who has the game

  localparam int UnattendedFrames = 256;  // 4.3 s

  logic [$clog2(UnattendedFrames):0] quiet_frames_q;  // since the last command
  logic [2:0] reset_clocks_q;  // the core is reset for eight
  logic resetting_q, replaying_q, holding_q, pressed_q;
  logic ready, unattended, restart, hold, pressed, reclaim;
  assign ready      = saved_i.loaded;
  assign core_rst_o = rst_i || resetting_q;
  assign unattended = quiet_frames_q[$clog2(UnattendedFrames)];
  assign hold       = command_valid && command.kind == Hold;

  logic with_flash, without_flash;
  edition_e edition;
  assign with_flash    = command.kind inside {Restart, RestartInEdition1, RestartInEdition3};
  assign without_flash = command.kind inside {
      RestartWithoutFlash, RestartInEdition1WithoutFlash, RestartInEdition3WithoutFlash
  };

  always_comb begin
    unique case (command.kind)
      RestartInEdition1, RestartInEdition1WithoutFlash: edition = FirstEdition;
      RestartInEdition3, RestartInEdition3WithoutFlash: edition = ThirdEdition;
      default:                                          edition = SecondEdition;
    endcase
  end

  // A restart would lose a best score that is still being saved. The PC asks again.
  assign restart = command_valid && (with_flash || without_flash) &&
      (replaying_q || !saved_i.saving);

  // A PC that went away may have left the game stopped or without its flash. A press ends that.
  assign pressed = wired_i != '0;
  assign reclaim = unattended && (replaying_q || !flash_connected_o) &&
      wired_valid_i && pressed && !pressed_q;

  always_ff @(posedge clk_i) begin
    if (rst_i) quiet_frames_q <= 9'(UnattendedFrames);
    else if (command_valid) quiet_frames_q <= '0;
    else if (poll_i && !unattended) quiet_frames_q <= quiet_frames_q + 1'b1;

    if (wired_valid_i) pressed_q <= pressed;

    if (rst_i || reclaim) begin
      replaying_q       <= 1'b0;
      flash_connected_o <= 1'b1;
      edition_o         <= ThirdEdition;
    end else if (restart) begin
      replaying_q       <= 1'b1;
      flash_connected_o <= with_flash;
      edition_o         <= edition;
    end else if (hold) begin
      replaying_q <= 1'b0;
    end

    if (hold) holding_q <= 1'b1;
    else if (core_rst_o || quiet_frames_q[$clog2(ReleaseFrames)]) holding_q <= 1'b0;

    if (rst_i || restart || reclaim) begin
      resetting_q    <= 1'b1;
      reset_clocks_q <= '0;
    end else if (resetting_q) begin
      resetting_q    <= reset_clocks_q != '1;
      reset_clocks_q <= reset_clocks_q + 1'b1;
    end
  end

  // The core's reset is over before the next command's first bit can replace the seed.
  assign seed_o = {command.spare, command.frame, command.pads};

  // ---- Each frame

  frame_number_t frames, frame_sent;
  logic steps, report_bit;
  logic [7:0] index;

  frame_gate u_frame_gate (
      .clk_i,
      .rst_i          (core_rst_o),
      .replaying_i    (replaying_q),
      .holding_i      (holding_q),
      .command_valid_i(command_valid),
      .command_i      (command),
      .frame_i        (frames),
      .poll_i,
      .wired_valid_i,
      .wired_i,
      .steps_o        (steps),
      .pads_o,
      .stalled_o
  );

  // Until the core is ready it takes no step, but it times the flash by the frames.
  assign pads_valid_o = wired_valid_i && (steps || !ready);

  report_log u_report_log (
      .clk_i,
      .rst_i       (core_rst_o),
      .step_i      (wired_valid_i && steps && ready),
      .pads_i      (pads_o),
      .signatures_i,
      .picture_i,
      .frame_o     (frames),
      .read_frame_i(frame_sent),
      .read_bit_i  (index[5:0]),
      .bit_o       (report_bit)
  );

  // ---- Replies

  logic busy, start, next_bit, ended;

  reply_picker #(
      .BoardName(BoardName),
      .SourcesId(SourcesId)
  ) u_reply_picker (
      .clk_i,
      .rst_i,
      .core_rst_i     (core_rst_o),
      .ready_i        (ready),
      .restarts_i     (restart),
      .reclaims_i     (reclaim),
      .unattended_i   (unattended),
      .command_valid_i(command_valid),
      .command_i      (command),
      .waited_i       (wired_valid_i && !steps),
      .frames_i       (frames),
      .bests_i        (saved_i.bests),
      .frame_o        (frame_sent),
      .report_bit_i   (report_bit),
      .busy_i         (busy),
      .start_o        (start),
      .index_i        (index),
      .bit_o          (next_bit),
      .ended_o        (ended)
  );

  // A restart clears the best scores under a packet that may be carrying them.
  packet_sender u_packet_sender (
      .clk_i,
      .rst_i,
      .start_i(start),
      .busy_o (busy),
      .index_o(index),
      .bit_i  (next_bit),
      .ended_i(ended),
      .spoil_i(!ready),
      .tx_o
  );

  logic unused_fields;
  assign unused_fields = ^saved_i.new_best;

endmodule
