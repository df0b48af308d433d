// The game and its saved scores, with no picture or sound. Nothing here knows how many clocks a
// frame has, so it can be simulated alone, an hour of play in about a second.
module mazerunner_logic
  import maze_pkg::*;
  import pins_pkg::*;
  import game_pkg::*;
  import pieces_pkg::*;
  import scene_pkg::*;
  import scores_pkg::*;
  import status_pkg::*;
#(
    parameter logic [23:0] FlashBase = DefaultFlashBase
) (
    input  logic           clk_i,
    input  logic           rst_i,
    input  logic [31:0]    seed_i,        // taken during reset
    input  edition_e       edition_i,     // taken during reset
    input  rewind_t        rewind_i,
    input  logic           tick_i,        // once a frame; no step until the saved scores are read
    input  buttons_t [1:0] pads_i,        // taken with `tick_i`
    output logic           busy_o,        // else only a tick or a reset changes anything
    output logic           stepping_o,    // from the tick to `step_done_o`
    output spi_t           flash_o,
    input  logic           flash_miso_i,
    output logic           step_done_o,
    output scene_t         scene_o,
    output saved_t         saved_o,
    output maze_write_t    maze_write_o,
    output full_status_t   status_o,
    output pieces_t        pieces_o
);

  result_t result;
  logic flash_busy;

  game u_game (
      .clk_i,
      .rst_i,
      .seed_i,
      .edition_i,
      .tick_i  (tick_i && saved_o.loaded),
      .pads_i,
      .busy_o  (stepping_o),
      .step_done_o,
      .scene_o,
      .result_o(result),
      .maze_write_o
  );

  saved_scores #(
      .FlashBase(FlashBase)
  ) u_saved_scores (
      .clk_i,
      .rst_i   (rst_i || rewind_i.reload),
      .frame_i (saved_o.loaded ? step_done_o : tick_i),
      .result_i(rewind_i.unranked ? '0 : result),
      .saved_o,
      .busy_o  (flash_busy),
      .spi_o   (flash_o),
      .miso_i  (flash_miso_i)
  );

  status_reporter u_status_reporter (
      .clk_i,
      .rst_i,
      .step_done_i(step_done_o),
      .scene_i    (scene_o),
      .saved_i    (saved_o),
      .status_o,
      .pieces_o
  );

  assign busy_o = stepping_o || flash_busy || rewind_i.reload;

endmodule
