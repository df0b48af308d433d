// A test top: the flash controller with the two best scores that it loads and saves, and no game.
module score_keeper
  import pins_pkg::*;
  import game_pkg::*;
(
    input  logic   clk_i,
    input  logic   rst_i,
    input  logic   frame_i,
    input  logic   game_over_i,
    input  mode_e  mode_i,
    input  score_t score_i,
    output bests_t bests_o,
    output logic   new_best_o,
    output logic   loaded_o,
    output logic   saving_o,
    output logic   busy_o,
    output spi_t   spi_o,
    input  logic   miso_i
);

  logic shift, beaten;

  best_scores u_best_scores (
      .clk_i,
      .rst_i,
      .shift_i (shift),
      .bit_i   (miso_i),
      .game_over_i,
      .mode_i,
      .score_i,
      .bests_o,
      .beaten_o(beaten),
      .new_best_o
  );

  saved_scores u_saved_scores (
      .clk_i,
      .rst_i,
      .frame_i,
      .bests_i     (bests_o),
      .beaten_i    (beaten),
      .best_shift_o(shift),
      .loaded_o,
      .saving_o,
      .busy_o,
      .spi_o,
      .miso_i
  );

endmodule
