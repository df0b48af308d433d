// Keeps the best scores, in registers and in an SPI flash: the score log, the record format and the
// bus under them.
module saved_scores
  import pins_pkg::*;
  import game_pkg::*;
  import scores_pkg::*;
  import flash_pkg::*;
#(
    parameter logic [23:0] FlashBase = DefaultFlashBase  // of the 128 KiB that it may change
) (
    input  logic    clk_i,
    input  logic    rst_i,
    input  logic    frame_i,   // after each step, so that no result comes during a command
    input  result_t result_i,
    output saved_t  saved_o,
    output logic    busy_o,
    output spi_t    spi_o,
    input  logic    miso_i
);

  if (FlashBase[16:0] != '0) begin : gen_check_base
    $error("saved_scores: FlashBase must be a multiple of 128 KiB");
  end

  command_e command;
  slot_t slot;
  bit_index_t index;
  logic run, done, deselected, adopting, chip_busy, chip_silent;
  logic expected, score_bit, bit_valid, in_scores, score_ends, record_valid, lower, higher;

  bests_t bests;
  logic beaten, new_best, loaded, saving, log_busy;
  assign saved_o = '{bests: bests, new_best: new_best, loaded: loaded, saving: saving};

  best_scores u_best_scores (
      .clk_i,
      .rst_i,
      .merge_i     (adopting && bit_valid && in_scores),
      .bit_i       (score_bit),
      .score_ends_i(score_ends),
      .result_i,
      .bests_o     (bests),
      .beaten_o    (beaten),
      .new_best_o  (new_best)
  );

  score_log u_score_log (
      .clk_i,
      .rst_i,
      .frame_i,
      .beaten_i       (beaten),
      .loaded_o       (loaded),
      .saving_o       (saving),
      .busy_o         (log_busy),
      .run_o          (run),
      .command_o      (command),
      .slot_o         (slot),
      .adopting_o     (adopting),
      .done_i         (done),
      .chip_busy_i    (chip_busy),
      .chip_silent_i  (chip_silent),
      .record_valid_i (record_valid),
      .record_lower_i (lower),
      .record_higher_i(higher)
  );

  score_record u_score_record (
      .clk_i,
      .restart_i     (deselected),
      .bests_i       (bests),
      .index_i       (index),
      .expected_o    (expected),
      .in_scores_o   (in_scores),
      .score_ends_o  (score_ends),
      .bit_o         (score_bit),
      .bit_valid_i   (bit_valid),
      .sending_i     (command == ProgramRecord),
      .miso_i,
      .record_valid_o(record_valid),
      .lower_o       (lower),
      .higher_o      (higher)
  );

  flash_spi u_flash_spi (
      .clk_i,
      .rst_i,
      .run_i        (run),
      .command_i    (command),
      .address_i    ({FlashBase[23:17], slot, 8'h00}),
      .cut_short_i  (!record_valid),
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

  // The bus and the record clear their counters in the clock after a command.
  logic clearing_q;
  always_ff @(posedge clk_i) clearing_q <= done;
  assign busy_o = log_busy || clearing_q;

endmodule
