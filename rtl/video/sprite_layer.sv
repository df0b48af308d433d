// Paints the next line's sprites into a line buffer while this line's are shown.
//
// Each sprite has one block of 16 clocks to be painted in. So the beam's own counters pick the sprite
// and its column, and no state machine is needed. The screen's top line can show none.
//
//   pixel            15       0     1     2    3    4    5   ...  15
//   sprite_q         is read
//   row_q                     is worked out
//   pen_q is read for column              2    3    4    5
//   its colour is looked up                    2    3    4
//   it is painted                                   2    3   ...  13
//
// The art is columns 2 to 13 of 16. A column's place is `left` plus the pixel at which its colour
// is looked up. That is one more than the column, so sprite_composer gives a `left` of one less.
module sprite_layer
  import video_pkg::*;
  import sprite_art_pkg::*;
(
    input  logic          clk_game_i,
    input  sprite_write_t write_i,
    input  logic          clk_pix_i,
    input  block_t        block_i,
    input  pixel_t        pixel_i,
    input  y_t            y_i,
    input  logic          doubled_i,
    output colour_e       colour_o     // Black is transparent
);

  if (MaxSprites >= HTotal / BlockPixels - 1) begin : gen_check_sprites
    $error("a line has too few blocks to paint MaxSprites sprites");
  end
  if (SheetRows % ArtSize != 0) begin : gen_check_sheet
    $error("each row of images in sprite_art_pkg needs 12 rows of art");
  end
  if (Images > MaxImages) begin : gen_check_images
    $error("sprite_art_pkg has more images than video_pkg's MaxImages");
  end

  sprite_t sprites[MaxSprites];
  always_ff @(posedge clk_game_i) if (write_i.valid) sprites[write_i.slot] <= write_i.sprite;

  // The art sits in the middle of its square.
  localparam int Margin = (SpriteSize - ArtSize) / 2;

  logic [$bits(pen_e)-1:0] images[MaxImages*SpriteSize*SpriteSize];
  initial begin
    for (int i = 0; i < MaxImages * SpriteSize * SpriteSize; i++) begin
      automatic int number = i / SpriteSize / SpriteSize;
      automatic int y = i / SpriteSize % SpriteSize - Margin;
      automatic int x = i % SpriteSize - Margin;
      automatic logic in_art = number < Images && y >= 0 && y < ArtSize && x >= 0 && x < ArtSize;
      images[i] = in_art ? Sheet[number/ImagesAcross*ArtSize+y][number%ImagesAcross][x] : NoPen;
    end
  end

  // ---- As a block begins: its sprite, and that sprite's row on the next line

  sprite_t sprite_q;
  figure_t figure;
  y_t row;
  assign figure = sprite_q.figure;
  assign row    = (y_t'(y_i + 1'b1) >> doubled_i) - y_t'(sprite_q.top);

  logic has_sprite_q, on_line_q;
  logic [3:0] row_q;
  colour_e trim_q;

  always_ff @(posedge clk_pix_i) begin
    if (pixel_i == '1) begin
      sprite_q     <= sprites[sprite_slot_t'(block_i)];
      has_sprite_q <= block_i < block_t'(MaxSprites);
    end
    if (pixel_i == '0) begin
      on_line_q <= 1'b0;
      if (has_sprite_q && figure.shown) begin
        on_line_q <= row < y_t'(SpriteSize);
        row_q     <= row[3:0] ^ {4{figure.upside_down}};
      end
    end
    if (pixel_i == 4'd1 && on_line_q) trim_q <= trim_for(figure.colour);
  end

  // ---- A column a clock: its pen, then its colour, then its place in the buffer. So the art's
  // twelve columns are painted in the block's last twelve clocks.

  logic [$bits(pen_e)-1:0] pen_q;
  colour_e paint_colour_q;
  x_t paint_at_q;

  always_ff @(posedge clk_pix_i) begin
    if (on_line_q) begin
      pen_q      <= images[{figure.image, row_q, pixel_i^{4{figure.mirrored}}}];
      paint_at_q <= sprite_q.left + x_t'(pixel_i);
      unique case (pen_e'(pen_q))
        NoPen:    paint_colour_q <= Black;
        MainPen:  paint_colour_q <= figure.colour;
        TrimPen:  paint_colour_q <= trim_q;
        WhitePen: paint_colour_q <= White;
      endcase
    end
  end

  line_buffer u_line_buffer (
      .clk_i         (clk_pix_i),
      .block_i,
      .pixel_i,
      .odd_line_i    (y_i[0]),
      .doubled_i,
      .paint_i       (on_line_q),
      .paint_at_i    (paint_at_q),
      .paint_colour_i(paint_colour_q),
      .colour_o
  );

endmodule
