// After each step, chooses a line of the script for every text row and fills in the fields.
// It goes down the rows laying the panel, then through the script placing the lines that apply.
module text_composer
  import maze_pkg::*;
  import game_pkg::*;
  import video_pkg::*;
  import script_pkg::*;
  import news_pkg::*;
(
    input  logic        clk_i,
    input  logic        rst_i,
    input  logic        start_i,
    /* verilator lint_off UNUSEDSIGNAL */  // each reader of the scene needs only a part
    input  scene_t      scene_i,
    /* verilator lint_on UNUSEDSIGNAL */
    input  news_e       news_i,
    output text_write_t write_o
);

  // One counter serves both passes: it counts the rows in its last 32 values, then wraps to the lines.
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

  function automatic logic applies(when_e when);
    state_e state = scene_i.state;
    mode_e mode = scene_i.mode;
    logic in_game = !is_attract(state) && state != Level;
    logic before_game = state == Options || (state == Level && scene_i.level == 1);
    logic game_over = state == Win || state == Lose;
    logic out_of_time = scene_i.lives[0] != '0 && scene_i.lives[1] != '0;
    unique case (when)
      OnTitle:         return state == Title;
      OnMenu:          return state == Menu;
      OnOptions:       return state == Options;
      OnLevel:         return state == Level;
      OnGenerate:      return state == Generate;
      OnSolve:         return state == Solve;
      OnPause:         return state == Paused;
      OnWin:           return state == Win;
      OnLose:          return state == Lose;
      MenuProgression: return state == Menu && mode == Progression;
      MenuSingle:      return state == Menu && mode == Single;
      MenuPuzzle:      return state == Menu && mode == Puzzle;
      OptionsSingle:   return state == Options && mode == Single;
      OptionsPuzzle:   return state == Options && mode == Puzzle;
      OptionsSmall:    return state == Options && scene_i.setup.size == Small;
      OptionsMedium:   return state == Options && scene_i.setup.size == Medium;
      OptionsLarge:    return state == Options && scene_i.setup.size == Large;
      OptionsHuge:     return state == Options && scene_i.setup.size == Huge;
      OptionsClassic:  return state == Options && !scene_i.setup.quick;
      OptionsQuick:    return state == Options && scene_i.setup.quick;
      CodeRandom:      return before_game && !scene_i.code_entry.chosen;
      CodeChosen:      return before_game && scene_i.code_entry.chosen;
      CodeEditing:     return scene_i.code_entry.editing;
      BeforeGame:      return before_game;
      BetweenLevels:   return state == Level && !before_game;
      WonMaze:         return state == Win && mode != Progression;
      WonAllLevels:    return state == Win && mode == Progression;
      WonWithKeys:     return state == Win && mode != Puzzle;
      WonUnaided:      return state == Win && !scene_i.chalk_used;
      WonWithChalk:    return state == Win && scene_i.chalk_used;
      LostToMonsters:  return state == Lose && !out_of_time;
      LostToTime:      return state == Lose && out_of_time;
      GameOver:        return game_over;
      NewBest:         return game_over && scene_i.new_best;
      InGame:          return in_game;
      InProgression:   return in_game && mode == Progression;
      InTwoPlayers:    return in_game && scene_i.setup.two_players;
      InPuzzle:        return in_game && mode == Puzzle;
      Running:         return is_running(state);
      RunningPuzzle:   return is_running(state) && mode == Puzzle;
      NewsKey:         return news_i == KeyNews;
      NewsExit:        return news_i == ExitNews;
      NewsEaten:       return news_i == EatenNews;
      NewsEscaped:     return news_i == EscapeNews;
      default:         return 1'b0;
    endcase
  endfunction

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

  // In the order of FieldNames.
  function automatic field_t field(field_id_t id);
    logic level_ten = scene_i.level == 10;
    digit_t [63:0] digits = {
      scene_i.code,
      digit_t'(level_ten),
      level_ten ? 4'd0 : scene_i.level,
      digit_t'(scene_i.lives[0]),
      digit_t'(scene_i.lives[1]),
      digit_t'($countones(scene_i.roster.keys)),
      scene_i.clock,
      scene_i.score,
      scene_i.setup.two_players ? 4'd2 : 4'd1,
      digit_t'(scene_i.setup.monsters),
      digit_t'(scene_i.setup.keys),
      size_bonus(scene_i.setup.size),
      scene_i.time_points,
      scene_i.event_player ? 4'd2 : 4'd1,
      scene_i.bests,
      {64 - Fields{4'd0}}
    };
    return '{
        highlighted: scene_i.code_entry.editing && id == field_id_t'(scene_i.code_entry.digit),
        digit: digits[~id]
    };
  endfunction

  logic busy_q;
  line_id_t count_q;
  heading_t heading_q;  // of line `count_q`

  always_ff @(posedge clk_i) begin
    if (busy_q) begin
      automatic logic laying_panel = count_q >= PanelPass;
      automatic text_row_t row = laying_panel ? text_row_t'(count_q) : heading_q.row;
      write_o <= '{
          row_valid: laying_panel || applies(heading_q.when),
          row: row,
          style: '{
              line: laying_panel ? panel_line(row) : count_q,
              ink: heading_q.ink,
              selected: selected(row)
          },
          field_valid: 1'b1,
          field_id: field_id_t'(count_q),
          field: field(field_id_t'(count_q))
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
