// Two lines of sprite pixels in one RAM: the next is painted while this one is shown and wiped.
//
// A word holds four pixels, so a block of 16 takes four reads to show and four writes to wipe:
//
//   pixel        0  1  2  3  4  5  6  7  8  9  10 11 12 13 14 15
//   read port          R           R           R           R        this line
//   write port   W  W  W  W  P  P  P  P  P  P  P  P  P  P  P  P     W wipes the last block; P paints
//
// A word that is read at pixel 2 goes into `pixels_q` at pixel 3, and is shown from pixel 4. That
// is video_pkg's SpriteDelay.
module line_buffer
  import video_pkg::*;
(
    input  logic    clk_i,
    input  block_t  block_i,
    input  pixel_t  pixel_i,
    input  logic    odd_line_i,
    input  logic    doubled_i,       // each pixel is shown twice
    input  logic    paint_i,         // ignored in a block's first four clocks
    input  x_t      paint_at_i,      // as the beam's x less SpriteDelay, halved if doubled
    input  colour_e paint_colour_i,  // Black paints nothing
    output colour_e colour_o
);

  typedef logic [3:0][$bits(colour_e)-1:0] word_t;
  typedef logic [$bits(x_t)-3:0] address_t;  // within a line

  // The word that is being read is never written.
  (* no_rw_check *) word_t words[2*2**$bits(address_t)];

  word_t word_q, pixels_q;
  block_t last_block_q;
  logic last_odd_q;

  // If pixels are doubled, every second word that is read is the same one, and is let go.
  logic takes_word, shifts;
  assign takes_word = pixel_i[1:0] == 2'd3 && !(doubled_i && pixel_i[2]);
  assign shifts     = pixel_i[0] || !doubled_i;
  assign colour_o   = colour_e'(pixels_q[0]);

  always_ff @(posedge clk_i) begin
    if (pixel_i[1:0] == 2'd2) word_q <= words[{odd_line_i, {block_i, pixel_i[3:2]} >> doubled_i}];
    if (takes_word) pixels_q <= word_q;
    else if (shifts) pixels_q <= pixels_q >> $bits(colour_e);

    if (pixel_i == '1) {last_odd_q, last_block_q} <= {odd_line_i, block_i};
    if (pixel_i < 4) begin
      words[{last_odd_q, {last_block_q, pixel_i[1:0]} >> doubled_i}] <= '0;
    end else if (paint_i) begin
      if (paint_colour_i != Black) begin
        words[{!odd_line_i, paint_at_i[9:2]}][paint_at_i[1:0]] <= paint_colour_i;
      end
    end
  end

endmodule
