// Turns a line of the script into the words of its ROMs, and refuses one that cannot be shown.
//
// These functions run when the design is elaborated, and make no logic. A string is a vector of
// bytes, with its last character in the lowest. A letter becomes the number of its glyph, and each `_`
// becomes the number of one digit of a field, which the text layer looks up as it draws.
package script_line_pkg;
  import video_pkg::*;
  import font_pkg::*;
  import text_conditions_pkg::*;
  import fields_pkg::*;

  /* verilator lint_off LITENDIAN */  // tables are numbered in the order in which they are written
  typedef struct packed {
    when_e     when;
    text_row_t row;
    colour_e   ink;
  } heading_t;

  typedef struct packed {
    heading_t                     heading;
    character_t [0:TextColumns-1] text;
  } line_t;

  localparam character_t Unknown = '{Digit, '0};  // no name stands for a field's digit

  /* verilator coverage_off */  // runs at elaboration
  function automatic character_t [255:0] characters_by_name();
    character_t [255:0] characters = {256{Unknown}};
    character_kind_e kind = Plain;
    for (int i = 0; i < Glyphs; i++) begin
      logic [7:0] name = GlyphNames[8*(Glyphs-1-i)+:8];
      if (name == "|") kind = Frame;
      if (name == "#") kind = Bare;
      if (name == " ") characters["~"] = '{Bare, glyph_t'(i)};
      if (characters[name] != Unknown) $error("two glyphs of font_pkg have one name");
      characters[name] = '{kind, glyph_t'(i)};
    end
    return characters;
  endfunction

  // It goes from right to left, as both the text and the list of fields end in their lowest bits.
  function automatic line_t line(when_e when, int row, colour_e ink, logic [8*64-1:0] text,
                                 logic [TextColumns*$bits(field_e)-1:0] fields = '0);
    character_t [255:0] by_name = characters_by_name();
    character_t [0:TextColumns-1] characters = '0;
    int digits = 0;  // of this field, so far
    int used = 0;
    if (row < 0 || row >= TextRows) $error("a line's row is from 0 to 28");
    if (text >> 8 * TextColumns != '0) $error("a line has 32 characters; this one has more");
    if (text[8*TextColumns-1-:8] == '0) $error("a line has 32 characters; this one has fewer");
    for (int i = 0; i < TextColumns; i++) begin
      logic [7:0] name = text[8*i+:8];
      if (name != "_") begin
        if (by_name[name] == Unknown) $error("the font lacks a character of this line");
        characters[TextColumns-1-i] = by_name[name];
      end else begin
        field_e field = field_e'(fields[$bits(field_e)*used+:$bits(field_e)]);
        characters[TextColumns-1-i] = '{Digit, glyph_t'(digits_before(int'(field)) + digits)};
        digits += 1;
        if (text[8*i+8+:8] != "_") begin
          if (digits != digits_in(field)) $error("each run of _ needs a field with as many digits");
          digits = 0;
          used += 1;
        end
      end
    end
    if (fields >> $bits(field_e) * used != '0) $error("this line has more fields than runs of _");
    return '{heading: '{when: when, row: text_row_t'(row), ink: ink}, text: characters};
  endfunction
  /* verilator coverage_on */

endpackage
