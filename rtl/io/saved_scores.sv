// The flash controller: the score log, the record format and the SPI bus under them.
module saved_scores
  import pins_pkg::*;
  import game_pkg::*;
  import flash_pkg::*;
#(
    parameter logic [23:0] FlashBase = 24'h3C0000  // of the 128 KiB that it may change
) (
    input  logic   clk_i,
    input  logic   rst_i,
    input  logic   frame_i,       // after each step, so that `bests_i` is steady during a command
    input  bests_t bests_i,
    input  logic   beaten_i,
    output logic   best_shift_o,  // while loading: shift `miso_i` into the best scores
    output logic   loaded_o,
    output logic   saving_o,
    output logic   busy_o,
    output spi_t   spi_o,
    input  logic   miso_i
);

  if (FlashBase[16:0] != '0) begin : gen_check_base
    $error("saved_scores: FlashBase must be a multiple of 128 KiB");
  end

  command_e command;
  slot_t slot;
  bit_index_t index;
  logic run, done, deselected, adopting, chip_busy, chip_silent;
  logic expected, bit_valid, in_scores, sound, lower, higher;

  score_log u_score_log (
      .clk_i,
      .rst_i,
      .frame_i,
      .beaten_i,
      .loaded_o,
      .saving_o,
      .busy_o,
      .run_o          (run),
      .command_o      (command),
      .slot_o         (slot),
      .adopting_o     (adopting),
      .done_i         (done),
      .chip_busy_i    (chip_busy),
      .chip_silent_i  (chip_silent),
      .record_sound_i (sound),
      .record_lower_i (lower),
      .record_higher_i(higher)
  );

  score_record u_score_record (
      .clk_i,
      .restart_i  (deselected),
      .bests_i,
      .index_i    (index),
      .expected_o (expected),
      .in_scores_o(in_scores),
      .valid_i    (bit_valid),
      .sending_i  (command == ProgramRecord),
      .miso_i,
      .sound_o    (sound),
      .lower_o    (lower),
      .higher_o   (higher)
  );

  flash_spi u_flash_spi (
      .clk_i,
      .rst_i,
      .run_i        (run),
      .command_i    (command),
      .address_i    ({FlashBase[23:17], slot, 8'h00}),
      .cut_short_i  (!sound),
      .done_o       (done),
      .deselected_o (deselected),
      .spi_o,
      .miso_i,
      .index_o      (index),
      .bit_i        (expected),
      .bit_valid_o  (bit_valid),
      .chip_busy_o  (chip_busy),
      .chip_silent_o(chip_silent)
  );

  assign best_shift_o = adopting && bit_valid && in_scores;

endmodule
