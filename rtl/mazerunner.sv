// The MazeRunner core, the same on every board and on the desktop.
// Each vertical blank reads the pads, steps the game and stages the next picture.
module mazerunner
  import maze_pkg::*;
  import pins_pkg::*;
  import game_pkg::*;
  import status_pkg::*;
  import video_pkg::*;
#(
    parameter logic [23:0] FlashBase = 24'h3C0000  // of the 128 KiB that keep the best scores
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
    output maze_write_t     maze_write_o      // likewise
);

  logic rst_sys;
  synchronizer u_reset_synchronizer (
      .clk_i  (clk_sys_i),
      .async_i(rst_i),
      .sync_o (rst_sys)
  );

  logic vblank;
  logic [1:0] ticks, ticks_before_q;
  synchronizer #(
      .Width(2)
  ) u_tick_synchronizer (
      .clk_i  (clk_sys_i),
      .async_i({vblank, extra_tick_i}),
      .sync_o (ticks)
  );

  logic [31:0] seed_q;
  always_ff @(posedge clk_sys_i) begin
    ticks_before_q <= ticks;
    seed_q         <= seed_i;
  end

  logic pads_read;
  pad_reader u_pad_reader (
      .clk_i   (clk_sys_i),
      .rst_i   (rst_sys),
      .poll_i  ((ticks & ~ticks_before_q) != '0),
      .pins_i  (pad_pins_i),
      .board_buttons_i,
      .select_o(pad_select_o),
      .pads_o,
      .done_o  (pads_read)
  );

  scene_t scene;
  logic step_done, unused_busy;
  mazerunner_logic #(
      .FlashBase(FlashBase)
  ) u_logic (
      .clk_i      (clk_sys_i),
      .rst_i      (rst_sys),
      .seed_i     (seed_q),
      .tick_i     (pads_read),
      .pads_i     (pads_o),
      .busy_o     (unused_busy),
      .flash_o,
      .flash_miso_i,
      .step_done_o(step_done),
      .scene_o    (scene),
      .maze_write_o,
      .status_o
  );

  view_t view;
  sprite_write_t sprite_write;
  text_write_t text_write;
  screens u_screens (
      .clk_i         (clk_sys_i),
      .rst_i         (rst_sys),
      .step_done_i   (step_done),
      .scene_i       (scene),
      .view_o        (view),
      .sprite_write_o(sprite_write),
      .text_write_o  (text_write)
  );

  video u_video (
      .clk_sys_i,
      .view_i        (view),
      .maze_write_i  (maze_write_o),
      .sprite_write_i(sprite_write),
      .text_write_i  (text_write),
      .clk_pix_i,
      .rst_i         (rst_sys),
      .vblank_o      (vblank),
      .vga_o
  );

  sound u_sound (
      .clk_i         (clk_sys_i),
      .rst_i         (rst_sys),
      .step_done_i   (step_done),
      .state_i       (scene.state),
      .entered_i     (scene.entered),
      .menu_changed_i(scene.menu_changed),
      .exit_open_i   (scene.roster.exit_open),
      .first_level_i (scene.level == 1),
      .audio_o
  );

endmodule
