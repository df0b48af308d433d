// After each step, chooses a line of the script for every text row and fills in the fields.
// It goes down the rows laying the panel, then through the script placing the lines that apply.
module text_composer
  import game_pkg::*;
  import video_pkg::*;
  import occasions_pkg::*;
  import fields_pkg::*;
  import script_pkg::*;
  import news_pkg::*;
(
    input  logic        clk_i,
    input  logic        rst_i,
    input  logic        start_i,
    input  scene_t      scene_i,
    input  news_e       news_i,
    output text_write_t write_o
);

  // One counter serves both passes: its last 32 values are the rows, then it wraps to the lines.
  localparam line_id_t PanelPass = 96;

  if (Lines > int'(PanelPass)) begin : gen_check_lines
    $error("text_composer: the script has too many lines");
  end

  typedef struct packed {
    when_e     when;
    text_row_t row;
    colour_e   ink;
  } heading_t;

  heading_t headings[128];
  initial begin
    for (int i = 0; i < 128; i++) begin
      headings[i] = i < Lines ? heading_t'(Script[i] >> 8 * TextColumns) : '0;
    end
  end

  function automatic line_id_t panel_line(text_row_t row);
    text_row_t top = scene_i.state == Paused ? 5'd11 : scene_i.state == Lose ? 5'd13 : 5'd4;
    text_row_t bottom = scene_i.state == Paused ? 5'd18 : 5'd26;
    if (!(scene_i.state inside {Menu, Options, Level, Paused, Win, Lose})) return NoLine;
    if (row < top || row > bottom) return NoLine;
    return row == top ? PanelTop : row == bottom ? PanelBottom : PanelMiddle;
  endfunction

  function automatic logic selected(text_row_t row);
    if (scene_i.state == Menu) return row == FirstModeRow + 5'({scene_i.mode, 1'b0});
    return scene_i.state == Options && row == FirstOptionRow + 5'({scene_i.option, 1'b0});
  endfunction

  logic busy_q;
  line_id_t count_q;
  heading_t heading_q;  // of line `count_q`

  always_ff @(posedge clk_i) begin
    if (busy_q) begin
      automatic logic laying_panel = count_q >= PanelPass;
      automatic text_row_t row = laying_panel ? text_row_t'(count_q) : heading_q.row;
      write_o <= '{
          row_valid: laying_panel || applies(heading_q.when, scene_i, news_i),
          row: row,
          style: '{
              line: laying_panel ? panel_line(row) : count_q,
              ink: heading_q.ink,
              selected: selected(row)
          },
          field_valid: 1'b1,
          field_id: field_id_t'(count_q),
          field: field(field_id_t'(count_q), scene_i)
      };
      heading_q <= headings[count_q+1'b1];
      count_q   <= count_q + 1'b1;
      busy_q    <= count_q != line_id_t'(Lines - 1);
    end else begin
      write_o.row_valid   <= 1'b0;
      write_o.field_valid <= 1'b0;
      count_q             <= PanelPass;
      busy_q              <= start_i;
    end
    if (rst_i) busy_q <= 1'b0;
  end

endmodule
