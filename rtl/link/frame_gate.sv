// Decides in each frame whether the game steps, and with which buttons.
//
// In a replay it steps only with those that the PC has queued for that very frame, so the cable's
// delay changes nothing. The queue is a ring, indexed by the frame's number:
//
//   frame_i                 wanted_q
//      | queued, not yet run | empty ...
//
// A Step is taken only if it is for frame `wanted_q`, so one that comes twice or after a lost one is
// ignored, and the PC sends it again. When the two numbers are equal the game waits.
//
// In play the PC's latest Hold is kept in the first empty slot, which saves a register of its own.
module frame_gate
  import pins_pkg::*;
  import link_pkg::*;
(
    input  logic           clk_i,
    input  logic           rst_i,
    input  logic           replaying_i,
    input  logic           holding_i,    // the last Hold still counts
    input  logic           command_valid_i,
    input  command_t       command_i,
    input  frame_number_t  frame_i,      // that is due
    input  logic           poll_i,       // a frame begins
    input  logic           wired_valid_i,  // a little later: the board's pads have been read
    input  buttons_t [1:0] wired_i,
    output logic           steps_o,      // in this frame; steady from the poll on
    output buttons_t [1:0] pads_o,
    output logic           stalled_o     // for a whole frame from a `wired_valid_i` without a step
);

  localparam int SlotBits = 6;

  buttons_t [1:0] queue[2**SlotBits];
  buttons_t [1:0] from_pc_q;
  frame_number_t wanted_q;
  logic replaying_q, holding_q;  // as at the poll, so that a command cannot change a frame halfway
  logic stalled_q;

  logic takes_step, writes;
  assign takes_step = command_valid_i && command_i.kind == Step && replaying_i &&
      command_i.frame == wanted_q;
  assign writes = takes_step || (command_valid_i && command_i.kind == Hold);

  always_ff @(posedge clk_i) begin
    if (writes) queue[SlotBits'(wanted_q)] <= command_i.pads;
    else from_pc_q <= queue[SlotBits'(replaying_q ? frame_i : wanted_q)];

    if (rst_i) wanted_q <= '0;
    else if (takes_step) wanted_q <= wanted_q + 1'b1;

    if (rst_i) begin
      {steps_o, replaying_q, holding_q} <= '0;
    end else if (poll_i) begin
      steps_o     <= !replaying_i || frame_i != wanted_q;
      replaying_q <= replaying_i;
      holding_q   <= holding_i;
    end

    stalled_q <= stalled_o && !rst_i;
  end

  assign pads_o    = replaying_q ? from_pc_q : wired_i | (holding_q ? from_pc_q : '0);
  assign stalled_o = wired_valid_i ? !steps_o : stalled_q;

  logic unused_fields;
  assign unused_fields = ^command_i.spare;

endmodule
