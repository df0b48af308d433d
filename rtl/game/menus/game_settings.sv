// Everything that is settled before a maze starts: edition, mode, options, level, rules and code.
//
// `settings_menu` and `maze_code` follow the d-pad on the menus, and `level_table` turns their
// choices into a setup and rules. This module keeps the edition and the level, and decides whether a
// press of a direction is for the menu or for the code's digits.
module game_settings
  import maze_pkg::*;
  import pins_pkg::*;
  import game_pkg::*;
  import scene_pkg::*;
(
    input  logic        clk_i,
    input  logic        rst_i,
    input  logic [31:0] seed_i,
    input  edition_e    edition_i,
    input  state_e      state_i,
    input  logic        after_game_i,     // the last frame was `win` or `lose`
    input  logic        decide_i,         // the step's first stage
    input  logic        enter_i,          // its second, if the state has changed
    input  logic        state_changes_i,  // with `decide_i`
    input  buttons_t    pressed_i,
    output settings_t   settings_o
);

  mode_e mode;
  option_e option;
  code_entry_t code_entry;
  code_t code, drawn_code;
  setup_t options, setup;
  rules_t rules;
  edition_e edition_q;
  level_t level_q, last_level;
  logic menu_changed_q;

  // A direction counts only if the screen stays.
  logic menu_move, on_code_row;
  side_e direction;
  assign menu_move   = decide_i && pressed_i.directions != '0 && !state_changes_i;
  assign direction   = first_side(pressed_i.directions);
  assign on_code_row = state_i == Options ? option == CodeRow : state_i == Level && level_q == 1;

  // The level that the next follows: none if the game is being played again.
  assign last_level = after_game_i ? '0 : level_q;

  always_ff @(posedge clk_i) begin
    if (rst_i) edition_q <= edition_i;

    if (rst_i || is_attract(state_i)) level_q <= '0;
    else if (enter_i && state_i == Level) level_q <= last_level + 1'b1;

    if (decide_i) menu_changed_q <= menu_move && (on_code_row || state_i inside {Menu, Options});
  end

  settings_menu u_settings_menu (
      .clk_i,
      .rst_i,
      .state_i,
      .enter_i,
      .opening_mode_i(edition_i == ThirdEdition ? Lasso : Progression),
      .last_mode_i   (rules.offers_lasso ? Lasso : Puzzle),
      .move_i        (menu_move),
      .direction_i   (direction),
      .editing_i     (code_entry.editing),
      .mode_o        (mode),
      .option_o      (option),
      .chosen_o      (options)
  );

  level_table u_level_table (
      .mode_i    (mode),
      .edition_i (edition_q),
      .level_i   (level_q),
      .options_i (options),
      .backdrop_i(is_attract(state_i)),
      .setup_o   (setup),
      .rules_o   (rules)
  );

  code_source u_code_source (
      .clk_i,
      .rst_i,
      .seed_i,
      .frame_i  (decide_i),
      .pressed_i(pressed_i != '0),
      .code_o   (drawn_code)
  );

  maze_code u_maze_code (
      .clk_i,
      .rst_i,
      .state_i,
      .enter_i,
      .level_i    (last_level),
      .forget_i   (state_i == Menu || (state_i == Level && after_game_i)),
      .move_i     (menu_move && on_code_row),
      .direction_i(direction),
      .drawn_i    (drawn_code),
      .code_o     (code),
      .entry_o    (code_entry)
  );

  assign settings_o = '{
          edition: edition_q,
          mode: mode,
          option: option,
          code_entry: code_entry,
          menu_changed: menu_changed_q,
          level: level_q,
          setup: setup,
          rules: rules,
          code: code,
          drawn_code: drawn_code
      };

endmodule
