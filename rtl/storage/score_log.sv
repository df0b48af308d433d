// Keeps the best scores as a log in the flash: merges every record at power-up, and appends one
// after each new best. It looks at a busy chip once a frame, so nothing ever waits for it.
//
// A phase with a command runs it on `flash_spi`, and lasts until `done_i`.
//
//   Phase         Command        Why, and what follows
//   SpareClocks   Pause          Clocks with the chip deselected, before the first command.
//   Wake          WakeUp         The FPGA may have put the chip to sleep after configuration.
//   WakeTime      Pause          Gives it time to wake. Then Poll, and from there Scan.
//   Scan          ReadRecord     Checks each slot in turn. After the last, Rest.
//   Adopt         ReadRecord     Reads a valid record again, and merges it into the best scores.
//
//   Rest                         Waits for a new best.
//   NextSlot                     Moves on by one slot. The first of a block needs an erase.
//   AllowErase    WriteEnable    The chip wants this before each erase.
//   Erase         EraseBlock     Then Wait, and from there AllowProgram.
//   AllowProgram  WriteEnable    The chip wants this before each program, too.
//   Program       ProgramRecord  Then Wait, and from there Verify.
//   Verify        ReadRecord     Rest if the slot holds the best scores; else NextSlot.
//
//   Wait                         Waits for the next frame.
//   Poll          ReadStatus     Wait if the chip is busy; else on to where `after_poll_q` says.
//   Offline                      The chip is absent, stays busy or takes no record. Until reset.
module score_log
  import flash_pkg::*;
(
    input  logic     clk_i,
    input  logic     rst_i,
    input  logic     frame_i,
    input  logic     beaten_i,
    output logic     loaded_o,        // or given up
    output logic     saving_o,
    output logic     busy_o,
    output logic     run_o,           // the command that the next two describe
    output command_e command_o,
    output slot_t    slot_o,
    output logic     adopting_o,      // the record being read is to be merged into the best scores
    input  logic     done_i,
    input  logic     chip_busy_i,
    input  logic     chip_silent_i,
    input  logic     record_valid_i,
    input  logic     record_lower_i,
    input  logic     record_higher_i
);

  typedef enum logic [3:0] {
    // Power-up
    SpareClocks, Wake, WakeTime, Scan, Adopt,
    // Saving
    Rest, NextSlot, AllowErase, Erase, AllowProgram, Program, Verify,
    // Waiting for the chip, a frame at a time
    Wait, Poll,
    Offline
  } phase_e;

  typedef enum logic [1:0] {ThenScan, ThenProgram, ThenVerify} after_poll_e;

  phase_e phase_q, phase_d;
  after_poll_e after_poll_q;
  slot_t newest_q;
  logic [7:0] waited_q;  // all ones is 4.25 s, twice the slowest erase
  logic unsaved_q;

  logic last_slot, verified;
  assign last_slot = slot_o == '1;
  assign verified  = record_valid_i && !record_lower_i && !record_higher_i;

  always_comb begin
    phase_d = phase_q;
    unique case (phase_q)
      SpareClocks: if (done_i) phase_d = Wake;
      Wake: if (done_i) phase_d = WakeTime;
      WakeTime: if (done_i) phase_d = Poll;  // a reset may have come during an erase
      // Only a record's end shows that it is valid, so a valid one is read again to be merged.
      Scan: begin
        if (done_i && record_valid_i) phase_d = Adopt;
        else if (done_i && last_slot) phase_d = Rest;
      end
      Adopt: if (done_i) phase_d = last_slot ? Rest : Scan;

      Rest: if (frame_i && unsaved_q) phase_d = NextSlot;
      NextSlot: begin
        if (slot_o.page != '1) phase_d = AllowProgram;
        else if (slot_o.block == newest_q.block) phase_d = AllowErase;
        else phase_d = Offline;  // a whole block took no record; the next holds the only good one
      end
      AllowErase: if (done_i) phase_d = Erase;
      AllowProgram: if (done_i) phase_d = Program;
      Erase, Program: if (done_i) phase_d = Wait;
      Verify: if (done_i) phase_d = verified ? Rest : NextSlot;

      Wait: if (frame_i) phase_d = Poll;
      Poll: begin
        if (done_i && chip_busy_i) phase_d = chip_silent_i || waited_q == '1 ? Offline : Wait;
        else if (done_i && after_poll_q == ThenScan) phase_d = Scan;
        else if (done_i) phase_d = after_poll_q == ThenProgram ? AllowProgram : Verify;
      end
      default: ;
    endcase
  end

  always_comb begin
    unique case (phase_q)
      Wake:                     command_o = WakeUp;
      Poll:                     command_o = ReadStatus;
      Scan, Adopt, Verify:      command_o = ReadRecord;
      AllowErase, AllowProgram: command_o = WriteEnable;
      Erase:                    command_o = EraseBlock;
      Program:                  command_o = ProgramRecord;
      default:                  command_o = Pause;
    endcase
  end

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      phase_q      <= SpareClocks;
      after_poll_q <= ThenScan;
      slot_o       <= '0;
      newest_q     <= '1;  // so that an empty log begins by erasing the first block
      waited_q     <= '0;
      loaded_o     <= 1'b0;
    end else if (done_i || phase_d != phase_q) begin
      phase_q <= phase_d;

      if (phase_q == Rest) slot_o <= newest_q;
      else if (phase_q == NextSlot || (phase_q != Poll && phase_d == Scan)) slot_o <= slot_o + 1'b1;
      // Scores only rise, so the highest record is the newest.
      if (phase_q == Scan && record_valid_i && !record_lower_i) newest_q <= slot_o;
      if (phase_q == Verify && verified) newest_q <= slot_o;

      if (phase_q == Erase) after_poll_q <= ThenProgram;
      if (phase_q == Program) after_poll_q <= ThenVerify;
      if (phase_q == Wait) waited_q <= waited_q + 1'b1;
      else if (phase_q != Poll) waited_q <= '0;

      if (phase_d == Rest || phase_d == Offline) loaded_o <= 1'b1;
    end

    if (rst_i) unsaved_q <= 1'b0;
    else if (beaten_i) unsaved_q <= 1'b1;
    else if (phase_q == Verify) unsaved_q <= phase_d != Rest;
  end

  always_comb begin
    busy_o     = !(phase_q inside {Rest, Wait, Offline});
    run_o      = busy_o && phase_q != NextSlot;
    adopting_o = phase_q == Adopt;
  end

  assign saving_o = unsaved_q && phase_q != Offline;

  always_ff @(posedge clk_i) if (!rst_i && done_i) contract_done_ends_a_run : assert (run_o);

endmodule
