// The top that the harness simulates: rtl/mazerunner.sv, but with the game's clock brought out, so
// that the fast engine can let it rest.
module mazerunner_sim
  import maze_pkg::*;
  import pins_pkg::*;
  import pieces_pkg::*;
  import status_pkg::*;
(
    input  logic            clk_pix_i,
    input  logic            clk_sys_i,
    input  logic            clk_game_i,
    output logic            game_awake_o,
    output logic            polling_o,     // else the next edge leaves SELECT as it is
    input  logic            rst_i,
    input  logic [31:0]     seed_i,
    input  edition_e        edition_i,
    input  rewind_t         rewind_i,
    input  logic            extra_tick_i,
    input  pad_pins_t [1:0] pad_pins_i,
    output logic            pad_select_o,
    input  buttons_t        board_buttons_i,
    output buttons_t [1:0]  pads_o,
    output vga_t            vga_o,
    output logic            audio_o,
    output spi_t            flash_o,
    input  logic            flash_miso_i,
    output signatures_t     signatures_o,  // as the last step began, like a board's
    output full_status_t    status_o,
    output pieces_t         pieces_o,
    output maze_write_t     maze_write_o,
    output probe_t          probe_o
);

  logic rst, poll_o, pads_valid_i;

  synchronizer #(.PowerUp(1'b1)) u_reset (.clk_i(clk_sys_i), .async_i(rst_i), .sync_o(rst));

  pad_reader u_pad_reader (
      .clk_i   (clk_sys_i),
      .rst_i   (rst),
      .poll_i  (poll_o),
      .pins_i  (pad_pins_i),
      .board_buttons_i,
      .select_o(pad_select_o),
      .pads_o,
      .done_o  (pads_valid_i)
  );

  assign polling_o = poll_o || !pad_select_o;

  signatures_t signatures;
  always_ff @(posedge clk_game_i) if (pads_valid_i) signatures_o <= signatures;

  /* verilator lint_off PINCONNECTEMPTY */  // the status port has the same
  mazerunner_core u_core (
      .rst_i       (rst),
      .pads_i      (pads_o),
      .stalled_i   (1'b0),
      .saved_o     (),
      .signatures_o(signatures),
      .*
  );
  /* verilator lint_on PINCONNECTEMPTY */

  assign probe_o = '{
          setup: u_core.scene.settings.setup,
          option: u_core.scene.settings.option,
          code_entry: u_core.scene.settings.code_entry,
          job: u_core.scene.maze.job,
          lfsr: u_core.scene.maze.lfsr,
          wave_passes: u_core.u_logic.u_game.u_playfield.u_lasso.u_wavefront.cell_ends,
          nearer: u_core.u_logic.u_game.u_playfield.u_lasso.u_wavefront.nearer_q
      };

endmodule
