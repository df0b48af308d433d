// The pixel side: three layers, stacked and coloured. It has no frame buffer. The game's side
// reaches it only in the vertical blank, through RAMs and a handshake.
module video
  import maze_pkg::*;
  import pins_pkg::*;
  import video_pkg::*;
#(
    parameter bit SinglePortMazeCopy = 1'b0
) (
    input  logic          clk_pix_i,
    input  logic          clk_sys_i,
    input  logic          clk_game_i,
    input  logic          rst_i,           // these three are not on the pixel clock
    input  maze_write_t   maze_write_i,
    input  staging_t      staging_i,
    output logic          script_read_o,
    output script_place_t script_place_o,
    input  character_t    character_i,
    output logic          vblank_o,
    output vga_t          vga_o
);

  logic rst_pix;
  synchronizer u_reset_synchronizer (
      .clk_i  (clk_pix_i),
      .async_i(rst_i),
      .sync_o (rst_pix)
  );

  block_t block;
  pixel_t pixel;
  y_t y;
  sync_t sync;
  logic visible;
  raster u_raster (
      .clk_i    (clk_pix_i),
      .rst_i    (rst_pix),
      .block_o  (block),
      .pixel_o  (pixel),
      .y_o      (y),
      .visible_o(visible),
      .sync_o   (sync),
      .vblank_o
  );

  // A new view is taken as a line begins. Its sender needs a clock that never rests.
  view_t sent_view, view_q;
  logic take_view;
  handshake #(
      .Width($bits(view_t))
  ) u_view_handshake (
      .clk_send_i   (clk_sys_i),
      .rst_send_i   (rst_i),
      .send_i       (staging_i.view_valid),
      .word_i       (staging_i.view),
      .clk_receive_i(clk_pix_i),
      .rst_receive_i(rst_pix),
      .ready_i      (block == '0 && pixel == '0),
      .take_o       (take_view),
      .word_o       (sent_view)
  );

  always_ff @(posedge clk_pix_i) begin
    if (rst_pix) view_q <= '{theme: ScreenOff, size: Medium, default: '0};
    else if (take_view) view_q <= sent_view;
  end

  logic doubled;
  assign doubled = doubles_sprites(view_q.size);

  logic read_cell;
  cell_t at;
  sides_t open_sides, chalk;
  maze_copy #(
      .SinglePort(SinglePortMazeCopy)
  ) u_maze_copy (
      .clk_game_i,
      .write_i     (maze_write_i),
      .clk_pix_i,
      .rst_game_i  (rst_i),
      .rst_pix_i   (rst_pix),
      .read_i      (read_cell),
      .at_i        (at),
      .open_sides_o(open_sides),
      .chalk_o     (chalk)
  );

  colour_e maze_colour;
  maze_layer u_maze_layer (
      .clk_i        (clk_pix_i),
      .block_i      (block),
      .pixel_i      (pixel),
      .y_i          (y),
      .size_i       (view_q.size),
      .maze_shown_i (view_q.maze_shown),
      .chalk_shown_i(view_q.chalk_shown),
      .loop_filled_i(view_q.loop_filled),
      .doubled_i    (doubled),
      .read_o       (read_cell),
      .at_o         (at),
      .open_sides_i (open_sides),
      .chalk_i      (chalk),
      .colour_o     (maze_colour)
  );

  colour_e sprite_colour;
  sprite_layer u_sprite_layer (
      .clk_game_i,
      .write_i  (staging_i.sprite),
      .clk_pix_i,
      .block_i  (block),
      .pixel_i  (pixel),
      .y_i      (y),
      .doubled_i(doubled),
      .colour_o (sprite_colour)
  );

  logic dot, has_paper;
  colour_e ink, paper;
  text_layer u_text_layer (
      .clk_game_i,
      .write_i    (staging_i.text),
      .clk_pix_i,
      .block_i    (block),
      .pixel_i    (pixel),
      .y_i        (y[8:1]),
      .script_read_o,
      .script_place_o,
      .character_i,
      .dot_o      (dot),
      .ink_o      (ink),
      .has_paper_o(has_paper),
      .paper_o    (paper)
  );

  // Text and its paper cover the sprites, except on the menu and in Lasso's lesson.
  colour_e topmost;
  always_comb begin
    if (!visible) topmost = Black;
    else if (sprite_colour == Black) topmost = dot ? ink : has_paper ? paper : maze_colour;
    else if (has_paper && !view_q.sprites_over_text) topmost = dot ? ink : paper;
    else topmost = sprite_colour;
  end

  rgb_t rgb;
  palette u_palette (
      .clk_i   (clk_pix_i),
      .theme_i (view_q.theme),
      .colour_i(topmost),
      .rgb_o   (rgb)
  );

  assign vga_o = {sync, rgb};

endmodule
