// Paints a line's sprites into a line buffer during its blanking, and wipes the buffer as it shows it.
//
// The blanking is 160 clocks: ten sprites of 16 pixels. So the beam's own counter picks the sprite
// and the column, and no state machine is needed.
module sprite_layer
  import video_pkg::*;
  import sprite_art_pkg::*;
(
    input  logic          clk_sys_i,
    input  sprite_write_t write_i,
    input  logic          clk_pix_i,
    input  beam_t         x_i,
    input  beam_t         y_i,
    input  logic          doubled_i,
    output colour_e       colour_o    // one clock after the beam; Black is transparent
);

  localparam beam_t PaintingEnds = HBlank + 2;  // the pipeline is two deep

  sprite_t sprites[16];
  always_ff @(posedge clk_sys_i) if (write_i.valid) sprites[write_i.slot] <= write_i.sprite;

  logic [1:0] images[Images*SpriteSize*SpriteSize];
  initial begin
    for (int i = 0; i < Images * SpriteSize; i++) begin
      automatic logic [SpriteSize-1:0][1:0] pixels = image_row(i / SpriteSize, i % SpriteSize);
      for (int column = 0; column < SpriteSize; column++) images[i*SpriteSize+column] = pixels[column];
    end
  end

  // A place is never read in the clock in which it is written.
  (* no_rw_check *) colour_e line_buffer[1024];

  sprite_t sprite_q;
  logic [1:0] pen_q;
  logic on_line_q;
  colour_e main_q;
  logic [9:0] pen_place_q;

  logic write_q;
  logic [9:0] write_place_q;
  colour_e write_colour_q;

  always_ff @(posedge clk_pix_i) begin
    if (write_q) line_buffer[write_place_q] <= write_colour_q;

    if (x_i < PaintingEnds) begin
      automatic logic [8:0] row = 9'(y_i >> doubled_i) - sprite_q.top;

      write_q        <= on_line_q && pen_q != NoPen;
      write_place_q  <= pen_place_q;
      write_colour_q <= pen_colour(pen_q, main_q);

      pen_q <= images[{
        sprite_q.image, row[3:0] ^ {4{sprite_q.upside_down}}, x_i[3:0] ^ {4{sprite_q.mirrored}}
      }];
      on_line_q   <= sprite_q.shown && row[8:4] == '0;
      main_q      <= sprite_q.colour;
      pen_place_q <= sprite_q.left + 10'(x_i[3:0]);

      sprite_q    <= sprites[x_i[7:4]];
    end else begin
      colour_o       <= line_buffer[x_i>>doubled_i];
      write_q        <= !doubled_i || x_i[0];  // a doubled pixel is read twice
      write_place_q  <= x_i >> doubled_i;
      write_colour_q <= Black;
    end
  end

endmodule
