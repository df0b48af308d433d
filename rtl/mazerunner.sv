// MazeRunner with two Genesis pads: the core, their reader, and a reset from any clock.
module mazerunner
  import maze_pkg::*;
  import pins_pkg::*;
  import status_pkg::*;
#(
    parameter logic [23:0] FlashBase          = DefaultFlashBase,  // of the best scores' 128 KiB
    parameter bit          SinglePortMazeCopy = 1'b0,              // see maze_copy
    parameter int          Edition            = 3                  // 1 lacks Lasso, and 2 its rope
) (
    input  logic            clk_pix_i,        // 25.2 MHz
    input  logic            clk_sys_i,        // a 32nd of that, in any phase
    input  logic            rst_i,            // asynchronous; hold for 8 system clocks
    input  logic [31:0]     seed_i,           // taken during reset
    input  logic            extra_tick_i,     // tie to 0; a rise stands in for vblank's start
    input  pad_pins_t [1:0] pad_pins_i,       // [0] is pad 1; pull all up
    output logic            pad_select_o,
    input  buttons_t        board_buttons_i,  // they count as pad 1's
    output buttons_t [1:0]  pads_o,           // as last read
    output vga_t            vga_o,            // the only output on the pixel clock
    output logic            audio_o,          // pulse density; 0 in silence
    output spi_t            flash_o,
    input  logic            flash_miso_i,
    output status_t         status_o,         // for logs and tests; leave unconnected
    output maze_write_t     maze_write_o      // for logs and tests, too
);

  if (Edition < 1 || Edition > 3) begin : gen_check_edition
    $error("mazerunner: Edition must be 1, 2 or 3");
  end

  full_status_t status;  // `status_o` keeps the width that it was released with
  assign status_o = status.released;

  logic rst;
  synchronizer #(
      .PowerUp(1'b1)
  ) u_reset_synchronizer (
      .clk_i  (clk_sys_i),
      .async_i(rst_i),
      .sync_o (rst)
  );

  logic poll, pads_valid;
  pad_reader u_pad_reader (
      .clk_i   (clk_sys_i),
      .rst_i   (rst),
      .poll_i  (poll),
      .pins_i  (pad_pins_i),
      .board_buttons_i,
      .select_o(pad_select_o),
      .pads_o,
      .done_o  (pads_valid)
  );

  // These are for simulators and the serial link.
  logic unused_awake;
  scores_pkg::saved_t unused_saved;
  signatures_t unused_signatures;
  pieces_pkg::pieces_t unused_pieces;

  mazerunner_core #(
      .FlashBase         (FlashBase),
      .SinglePortMazeCopy(SinglePortMazeCopy)
  ) u_core (
      .clk_pix_i,
      .clk_sys_i,
      .clk_game_i  (clk_sys_i),
      .game_awake_o(unused_awake),
      .rst_i       (rst),
      .seed_i,
      .edition_i   (edition_e'(Edition - 1)),
      .rewind_i    ('0),
      .extra_tick_i,
      .poll_o      (poll),
      .pads_valid_i(pads_valid),
      .pads_i      (pads_o),
      .vga_o,
      .audio_o,
      .flash_o,
      .flash_miso_i,
      .stalled_i   (1'b0),
      .saved_o     (unused_saved),
      .signatures_o(unused_signatures),
      .status_o    (status),
      .pieces_o    (unused_pieces),
      .maze_write_o
  );

  logic unused_fields;
  assign unused_fields = ^status;

endmodule
