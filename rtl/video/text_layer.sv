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
    input  logic [8:1]  y_i,      // the font's dots are two lines high
    output text_pixel_t pixel_o   // one clock after the beam
);

  localparam logic [5:0] FirstBlock = 6'((int'(HBlank) + TextLeft) / 16);
  localparam text_pixel_t Clear = '{opaque: 1'b0, colour: Black};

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
  text_pixel_t ink_q, paper_q;

  always_ff @(posedge clk_pix_i) begin
    pixel_o <= dots_q[x_i[3:1]] ? ink_q : paper_q;

    if (x_i[3:0] == '1) begin
      automatic logic [5:0] block = x_i[9:4];
      automatic logic highlighted = next_q.kind == Field && field_q.highlighted;

      dots_q <= font[{next_q.kind==Field ? glyph_t'(field_q.digit) : next_q.code, y_i[3:1]}];
      if (block < FirstBlock - 1'b1 || block >= FirstBlock - 1'b1 + 6'(TextColumns)) begin
        ink_q   <= Clear;
        paper_q <= Clear;
      end else begin
        ink_q.opaque <= 1'b1;
        ink_q.colour <= highlighted ? Black : next_q.kind inside {Field, Frame} ? White : style_q.ink;
        paper_q.opaque <= next_q.kind != Bare;
        paper_q.colour <= highlighted ? Yellow : style_q.selected && next_q.kind != Frame ? Navy : Black;
      end

      next_q  <= ahead_q;
      field_q <= fields[ahead_q.code];
      ahead_q <= script[{style_q.line, 5'(block+6'd3-FirstBlock)}];
      style_q <= rows[y_i[8:4]];
    end
  end

endmodule
