// Draws text with no screen buffer. A character is one block of 16 pixels wide, and as each block
// begins, a chain of look-ups moves on by one:
//
//   block begins     n - 2               n - 1                    n
//   character n      is read from the    goes to `next_q`, and    its row of dots is read from the
//                    script's line       its digit is read        font, and shown in this block
//
// So the script is read two columns ahead. The dots come a clock after the block begins, which is why
// text starts one pixel into it.
module text_layer
  import video_pkg::*;
  import font_pkg::*;
(
    input  logic          clk_game_i,
    input  text_write_t   write_i,
    input  logic          clk_pix_i,
    input  block_t        block_i,
    input  pixel_t        pixel_i,
    input  logic [8:1]    y_i,             // the font's dots are two lines high
    output logic          script_read_o,
    output script_place_t script_place_o,
    input  character_t    character_i,
    output logic          dot_o,
    output colour_e       ink_o,
    output logic          has_paper_o,
    output colour_e       paper_o
);

  if (TextLeft % BlockPixels != 1) begin : gen_check_left
    $error("text starts one pixel into a block, so TextLeft must be 1 above a multiple of 16");
  end
  if (Glyphs > MaxGlyphs || Glyphs * 8 != SheetRows * GlyphsAcross) begin : gen_check_font
    $error("font_pkg needs a name and 8 rows of art for each glyph, up to MaxGlyphs");
  end

  localparam block_t FirstBlock = block_of(FirstPixel + TextLeft);
  localparam glyph_t Space = glyph_t'(glyph_named(" "));

  row_style_t rows[2**$bits(text_row_t)];
  shown_digit_t digits[MaxDigits];
  always_ff @(posedge clk_game_i) begin
    if (write_i.row_valid) rows[write_i.row] <= write_i.style;
    if (write_i.digit_valid) digits[write_i.digit_id] <= write_i.digit;
  end

  logic [7:0] font[MaxGlyphs*8];
  initial begin
    for (int i = 0; i < MaxGlyphs * 8; i++) begin
      font[i] = i < Glyphs * 8 ? Sheet[i/8/GlyphsAcross*8+i%8][i/8%GlyphsAcross] : '0;
    end
  end

  row_style_t style_q;
  character_t next_q;
  shown_digit_t digit_q;  // of `next_q`
  logic [7:0] dots_q;

  logic advance;
  block_t column;  // of `next_q`
  assign advance        = pixel_i == '0;
  assign column         = block_i - FirstBlock;
  assign script_read_o  = advance;
  assign script_place_o = '{style_q.line, text_column_t'(column + 6'd2)};

  logic on_page, highlighted;
  assign on_page     = column < block_t'(TextColumns);
  assign highlighted = next_q.kind == Digit && digit_q.highlighted;

  function automatic glyph_t glyph_of(character_t character, logic [3:0] digit);
    return character.kind == Digit ? glyph_t'(digit) : character.code;
  endfunction

  // A dot is two pixels square.
  always_ff @(posedge clk_pix_i) begin
    if (advance) begin
      // Counted from the text's top. The margins are then rows past the last, which are empty.
      automatic logic [8:1] y = y_i - 8'(TextTop / 2);
      if (block_i == '0) style_q <= rows[y[8:4]];
      next_q      <= character_i;
      digit_q     <= digits[character_i.code];
      dots_q      <= font[{on_page ? glyph_of(next_q, digit_q.value) : Space, y[3:1]}];
      has_paper_o <= on_page && next_q.kind != Bare;
      if (on_page) begin
        ink_o   <= highlighted ? Black : next_q.kind inside {Digit, Frame} ? White : style_q.ink;
        paper_o <= highlighted ? Yellow : style_q.selected && next_q.kind != Frame ? Navy : Black;
      end
    end
  end

  assign dot_o = dots_q[3'(pixel_t'(pixel_i-1'b1)>>1)];

endmodule
