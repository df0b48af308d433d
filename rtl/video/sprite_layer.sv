// Paints a line's sprites into a line buffer during its blanking, and wipes it as it shows it.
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
    input  logic          vblank_i,
    input  logic          doubled_i,
    output colour_e       colour_o    // a sprite pixel behind the beam; Black is transparent
);

  localparam beam_t PaintingEnds = 10 * 16 + 2;  // the pipeline is two deep

  sprite_t sprites[16];
  always_ff @(posedge clk_sys_i) if (write_i.valid) sprites[write_i.slot] <= write_i.sprite;

  logic [1:0] images[Images*SpriteSize*SpriteSize];
  initial begin
    for (int i = 0; i < Images * SpriteSize; i++) begin
      automatic logic [SpriteSize-1:0][1:0] pixels = image_row(i / SpriteSize, i % SpriteSize);
      for (int x = 0; x < SpriteSize; x++) images[i*SpriteSize+x] = pixels[x];
    end
  end

  // A place is never read in the clock in which it is written.
  (* no_rw_check *) colour_e line_buffer[1024];

  typedef struct packed {
    logic       valid;
    logic [9:0] place;
    colour_e    colour;
  } stroke_t;

  // The clocks of a slot, in which `sprite_q` is steady, have all 16 values of x's low bits.
  sprite_t sprite_q;
  logic [1:0] pen_q;
  stroke_t planned_q;  // goes with `pen_q`
  stroke_t stroke_q;
  logic painted_q;  // most lines have no sprite, and then the buffer rests

  always_ff @(posedge clk_pix_i) begin
    automatic stroke_t stroke = '0;

    if (x_i < PaintingEnds) begin
      automatic logic [8:0] row = 9'(y_i >> doubled_i) - sprite_q.top;

      if (planned_q.valid) begin
        stroke = '{pen_q != NoPen, planned_q.place, pen_colour(pen_q, planned_q.colour)};
      end

      if (row < 9'(SpriteSize)) begin
        automatic figure_t figure = sprite_q.figure;
        pen_q <= images[{
          figure.image, row[3:0] ^ {4{figure.upside_down}}, x_i[3:0] ^ {4{figure.mirrored}}
        }];
        planned_q <= '{figure.shown, sprite_q.left + 10'(x_i[3:0]), figure.colour};
        if (figure.shown) painted_q <= 1'b1;
      end else begin
        planned_q <= '0;
      end

      if (x_i[3:0] == '0) begin
        sprite_q <= sprites[x_i[7:4]];
        // The vertical blank wipes away whatever the buffer held at power-up.
        if (x_i == '0) painted_q <= vblank_i;
      end
    end else if (painted_q) begin
      if (!(doubled_i && x_i[0])) begin
        colour_o <= line_buffer[x_i>>doubled_i];
        stroke = '{1'b1, x_i >> doubled_i, Black};
      end
    end

    if (stroke_q.valid) line_buffer[stroke_q.place] <= stroke_q.colour;
    stroke_q <= stroke;
  end

endmodule
