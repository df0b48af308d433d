// Draws text with no screen buffer. Every 16 pixels it advances a chain of look-ups, three
// characters ahead of the beam: the row's line of the script, the field, the font.
module text_layer
  import video_pkg::*;
  import font_pkg::*;
  import script_pkg::*;
(
    input  logic        clk_sys_i,
    input  text_write_t write_i,
    input  logic        clk_pix_i,
    input  beam_t       x_i,
    input  logic [8:1]  y_i,               // the font's dots are two lines high
    input  logic        behind_sprites_i,
    output logic [3:0]  sprite_mask_o,     // 0 where the paper hides the sprites
    output logic        dot_o,
    output colour_e     ink_o,
    output logic        has_paper_o,
    output colour_e     paper_o
);

  localparam logic [5:0] FirstBlock = 6'((int'(FirstPixel) + TextLeft) / 16);

  row_style_t rows[32];
  field_t fields[64];
  always_ff @(posedge clk_sys_i) begin
    if (write_i.row_valid) rows[write_i.row] <= write_i.style;
    if (write_i.field_valid) fields[write_i.field_id] <= write_i.field;
  end

  character_t script[Lines*TextColumns];
  logic [7:0] font[Glyphs*8];
  initial begin
    for (int line = 0; line < Lines; line++) begin
      automatic character_t [TextColumns-1:0] characters = compile_line(Script[line].text);
      for (int i = 0; i < TextColumns; i++) script[line*TextColumns+i] = characters[i];
    end
    for (int i = 0; i < Glyphs * 8; i++) font[i] = glyph_row(i / 8, i % 8);
  end

  row_style_t style_q;
  character_t ahead_q, next_q;
  field_t field_q;
  logic [7:0] dots_q;

  assign dot_o = dots_q[x_i[3:1]];

  always_ff @(posedge clk_pix_i) begin
    if (ends_block(x_i)) begin
      automatic logic [5:0] column = x_i[9:4] + 1'b1 - FirstBlock;  // the one about to be shown
      automatic logic on_page = column < 6'(TextColumns);
      automatic logic highlighted = next_q.kind == Field && field_q.highlighted;
      automatic glyph_t glyph = next_q.kind == Field ? glyph_t'(field_q.digit) : next_q.code;
      automatic logic has_paper = on_page && next_q.kind != Bare;

      dots_q        <= font[{on_page ? glyph : Space, y_i[3:1]}];
      sprite_mask_o <= has_paper && !behind_sprites_i ? '0 : '1;

      has_paper_o <= has_paper;
      ink_o       <= highlighted ? Black : next_q.kind inside {Field, Frame} ? White : style_q.ink;
      paper_o     <= highlighted ? Yellow : style_q.selected && next_q.kind != Frame ? Navy : Black;

      next_q  <= ahead_q;
      field_q <= fields[ahead_q.code];
      ahead_q <= script[{style_q.line, 5'(column+6'd2)}];
      style_q <= rows[y_i[8:4]];
    end
  end

endmodule
