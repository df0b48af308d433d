// While `game_awake_o` is low, an edge of the game's clock changes no register and writes no RAM,
// whatever the inputs are. So a simulator may leave those edges out.
//
// The assertions are not written here: rest.techmap adds one for everything that is
// clocked by `game_edge`, so a new register is covered too.
module rest_proof
  import pins_pkg::*;
(
    input logic           clk_i,
    input logic [31:0]    seed_i,
    input edition_e       edition_i,
    input logic [8:0]     lottery_i,  // to the random search for covers, a rare tick
    input logic [13:0]    reload_i,   // and a rarer reload
    input logic           unranked_i,
    input buttons_t [1:0] pads_i,
    input logic           stalled_i,
    input logic [7:0]     miso_i      // and mostly no flash chip, whose reading is long
);

  logic rst, was_reset, game_edge;
  any_reset u_reset (.clk_i, .rst_o(rst), .was_reset_o(was_reset));

  /* verilator lint_off UNUSEDSIGNAL */  // only a part of the bundle matters here
  status_pkg::full_status_t status;
  /* verilator lint_on UNUSEDSIGNAL */

  /* verilator lint_off PINCONNECTEMPTY */  // no other output matters
  mazerunner_core u_core (
      .clk_pix_i   (clk_i),
      .clk_sys_i   (clk_i),
      .clk_game_i  (game_edge),
      .game_awake_o(game_edge),
      .rst_i       (rst),
      .seed_i,
      .edition_i,
      .rewind_i    ({unranked_i, reload_i == '1}),
      .extra_tick_i(1'b0),
      .poll_o      (),
      .pads_valid_i(lottery_i == '1),
      .pads_i,
      .vga_o       (),
      .audio_o     (),
      .flash_o     (),
      .flash_miso_i(miso_i != '0),
      .stalled_i,
      .saved_o     (),
      .signatures_o(),
      .status_o    (status),
      .pieces_o    (),
      .maze_write_o()
  );
  /* verilator lint_on PINCONNECTEMPTY */

  always_comb if (was_reset) rests_after_a_step : cover (!game_edge && status.released.frames != 0);

endmodule
