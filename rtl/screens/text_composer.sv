// After each step, chooses a line of the script for every text row, and fills in the fields' digits.
// No character is copied: the pixel side keeps each row's line number, and reads the script itself.
//
//   clocks      count_q     writes
//   32          96 to 127   each row in turn: a piece of the panel, or the empty line
//   128         0 to 127    each line of the script whose condition holds, into its own row
//
// So a later line replaces an earlier one, and the panel. In each of those clocks the low bits of the
// same count also pick one digit of a field to write.
module text_composer
  import game_pkg::*;
  import scene_pkg::*;
  import scores_pkg::*;
  import video_pkg::*;
  import last_event_pkg::*;
  import text_conditions_pkg::*;
  import fields_pkg::*;
  import script_line_pkg::*;
  import script_pkg::*;
(
    input  logic        clk_i,
    input  logic        rst_i,
    input  logic        start_i,
    input  scene_t      scene_i,
    input  saved_t      saved_i,
    input  event_e      last_event_i,
    input  logic [3:0]  step_i,        // of Lasso's lesson
    output logic        busy_o,
    output text_write_t write_o
);

  // One counter serves both passes: its last 32 values are the rows, then it wraps to the lines.
  logic laying_panel_q;
  line_id_t count_q, next_count;
  assign next_count = count_q + 1'b1;

  // Each line's condition, row and ink, in a ROM that is read a clock ahead.
  heading_t headings[MaxLines];
  initial for (int i = 0; i < MaxLines; i++) headings[i] = i < Lines ? Script[i].heading : '0;

  heading_t heading_q;  // of line `count_q`

  always_ff @(posedge clk_i) begin
    if (rst_i) busy_o <= 1'b0;
    else busy_o <= start_i || (busy_o && (laying_panel_q || count_q != '1));
  end

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      laying_panel_q <= 1'b1;
      count_q        <= line_id_t'(MaxLines - 2 ** $bits(text_row_t));
    end else if (busy_o) begin
      if (count_q == '1) laying_panel_q <= 1'b0;
      count_q <= next_count;
    end
    if (busy_o) heading_q <= headings[next_count];
  end

  // ---- Rows. Some screens have a panel, a framed box from row `top` to row `bottom`.

  state_e state;
  text_row_t row, top, bottom;
  assign state  = scene_i.fsm.state;
  assign row    = laying_panel_q ? text_row_t'(count_q) : heading_q.row;
  assign top    = state == Paused ? 5'd10 : state == Lose ? 5'd13 : state == Win ? 5'd7 : 5'd2;
  assign bottom = state == Paused ? 5'd18 : 5'd27;

  line_id_t panel_line;
  always_comb begin
    if (!(state inside {Menu, Options, Level, Paused, Win, Lose})) panel_line = NoLine;
    else if (row < top || row > bottom) panel_line = NoLine;
    else panel_line = row == top ? PanelTop : row == bottom ? PanelBottom : PanelMiddle;
  end

  // The menu's entries are on every second row. Lasso is the last mode, but the menu wraps round,
  // so it can stand at the top.
  logic [1:0] menu_entry;
  assign menu_entry = scene_i.settings.mode + 1'b1;

  logic selected, line_applies;
  assign selected = state == Menu ? row == 5'(FirstModeRow) + 5'({menu_entry, 1'b0}) :
      state == Options && row == 5'(FirstOptionRow) + 5'({scene_i.settings.option, 1'b0});
  assign line_applies = applies(heading_q.when, scene_i, last_event_i, saved_i.new_best, step_i);

  // ---- Digits

  localparam int Digits = digits_before(Fields);
  localparam int FirstCodeDigit = digits_before(int'(MazeCode));

  if (Digits > MaxDigits) begin : gen_check_digits
    $error("fields_pkg has more digits than video_pkg's MaxDigits");
  end

  digit_t digits[MaxDigits];
  for (genvar f = 1; f < Fields; f++) begin : gen_fields
    localparam int First = digits_before(f);
    localparam int Count = digits_in(field_e'(f));

    digit_t [Count-1:0] value;
    assign value = (4 * Count)'(value_of(field_e'(f), scene_i, saved_i.bests));
    for (genvar i = 0; i < Count; i++) begin : gen_digits
      assign digits[First+i] = value[i];
    end
  end
  for (genvar i = Digits; i < MaxDigits; i++) begin : gen_unused_digits
    assign digits[i] = '0;
  end

  digit_id_t digit_id, edited_id;
  assign digit_id  = digit_id_t'(count_q);
  assign edited_id = digit_id_t'(FirstCodeDigit + 3) -
      digit_id_t'(scene_i.settings.code_entry.digit);

  line_id_t shown_line;
  logic is_edited;
  assign shown_line = laying_panel_q ? panel_line : count_q;
  assign is_edited  = scene_i.settings.code_entry.editing && digit_id == edited_id;

  assign write_o = '{
          row_valid: busy_o && (laying_panel_q || line_applies),
          row: row,
          style: '{line: shown_line, ink: heading_q.ink, selected: selected},
          digit_valid: busy_o,
          digit_id: digit_id,
          digit: '{highlighted: is_edited, value: digits[digit_id]}
      };

  logic unused_fields;
  assign unused_fields = ^{saved_i.loaded, saved_i.saving};

endmodule
