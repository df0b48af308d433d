// The pixel-clock side: three layers, stacked and coloured. It has no frame buffer. The system side
// reaches it only through dual-clock RAMs and the synchronised view, in the vertical blank.
module video
  import maze_pkg::*;
  import pins_pkg::*;
  import video_pkg::*;
(
    input  logic          clk_sys_i,
    input  view_t         view_i,
    input  maze_write_t   maze_write_i,
    input  sprite_write_t sprite_write_i,
    input  text_write_t   text_write_i,
    input  logic          clk_pix_i,
    input  logic          rst_i,           // on any clock
    output logic          vblank_o,
    output vga_t          vga_o
);

  beam_t x, y;
  sync_t sync;
  raster u_raster (
      .clk_i (clk_pix_i),
      .rst_i,
      .x_o   (x),
      .y_o   (y),
      .sync_o(sync),
      .vblank_o
  );

  // Two stages, a line apart. The bits may arrive in different lines, but all within the blank.
  // In reset the beam stays in its first block, so the blanked view gets through then too.
  view_t view_unsettled_q, view_q;
  theme_t theme_q;
  logic doubled_q;
  always_ff @(posedge clk_pix_i) begin
    if (x == LineSetUp) begin
      theme_q          <= y < VVisible ? view_q.theme : ScreenOff;
      doubled_q        <= doubles_sprites(view_q.size);
      view_q           <= view_unsettled_q;
      view_unsettled_q <= view_i;
    end
  end

  colour_e maze_colour;
  maze_layer u_maze_layer (
      .clk_sys_i,
      .write_i      (maze_write_i),
      .clk_pix_i,
      .x_i          (x),
      .y_i          (y),
      .size_i       (view_q.size),
      .maze_shown_i (view_q.maze_shown),
      .chalk_shown_i(view_q.chalk_shown),
      .colour_o     (maze_colour)
  );

  colour_e sprite_colour;
  sprite_layer u_sprite_layer (
      .clk_sys_i,
      .write_i  (sprite_write_i),
      .clk_pix_i,
      .x_i      (x),
      .y_i      (y),
      .vblank_i (vblank_o),
      .doubled_i(doubled_q),
      .colour_o (sprite_colour)
  );

  logic dot, has_paper;
  logic [3:0] sprite_mask;
  colour_e ink, paper;
  text_layer u_text_layer (
      .clk_sys_i,
      .write_i         (text_write_i),
      .clk_pix_i,
      .x_i             (x),
      .y_i             (y[8:1]),
      .dot_o           (dot),
      .ink_o           (ink),
      .has_paper_o     (has_paper),
      .paper_o         (paper),
      .behind_sprites_i(view_q.sprites_over_text),
      .sprite_mask_o   (sprite_mask)
  );

  // No layer draws near the left or right edge, so a line's blanking is black with no gate.
  colour_e scenery, topmost;
  assign scenery = dot ? ink : has_paper ? paper : maze_colour;
  assign topmost = (sprite_colour & sprite_mask) != Black ? sprite_colour : scenery;

  rgb_t rgb;
  palette u_palette (
      .clk_i   (clk_pix_i),
      .theme_i (theme_q),
      .colour_i(topmost),
      .rgb_o   (rgb)
  );

  assign vga_o = {sync, rgb};

endmodule
