// The game and its saved scores, with no raster. Nothing here knows how many clocks a frame has,
// so it can be simulated alone, an hour of play in about a second.
module mazerunner_logic
  import maze_pkg::*;
  import pins_pkg::*;
  import game_pkg::*;
  import status_pkg::*;
#(
    parameter logic [23:0] FlashBase = 24'h3C0000
) (
    input  logic           clk_i,
    input  logic           rst_i,
    input  logic [31:0]    seed_i,        // taken during reset
    input  logic           tick_i,        // once a frame; no step until the saved scores are read
    input  buttons_t [1:0] pads_i,        // steady while busy
    output logic           busy_o,
    output spi_t           flash_o,
    input  logic           flash_miso_i,
    output logic           step_done_o,
    output scene_t         scene_o,
    output maze_write_t    maze_write_o,
    output status_t        status_o
);

  logic game_busy, flash_busy, loaded, saving, best_shift, best_beaten;

  game u_game (
      .clk_i,
      .rst_i,
      .seed_i,
      .tick_i       (tick_i && loaded),
      .pads_i,
      .busy_o       (game_busy),
      .step_done_o,
      .best_shift_i (best_shift),
      .best_bit_i   (flash_miso_i),
      .best_beaten_o(best_beaten),
      .saving_i     (saving),
      .scene_o,
      .maze_write_o,
      .status_o
  );

  saved_scores #(
      .FlashBase(FlashBase)
  ) u_saved_scores (
      .clk_i,
      .rst_i,
      .frame_i     (loaded ? step_done_o : tick_i),
      .bests_i     (scene_o.bests),
      .beaten_i    (best_beaten),
      .best_shift_o(best_shift),
      .loaded_o    (loaded),
      .saving_o    (saving),
      .busy_o      (flash_busy),
      .spi_o       (flash_o),
      .miso_i      (flash_miso_i)
  );

  assign busy_o = game_busy || flash_busy;

endmodule
