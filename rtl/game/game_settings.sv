// Everything that is settled before a maze starts: mode, options, level and code.
module game_settings
  import maze_pkg::*;
  import game_pkg::*;
(
    input  logic        clk_i,
    input  logic        rst_i,
    input  logic [31:0] seed_i,
    input  state_e      state_i,
    input  logic        decide_i,
    input  logic        enter_i,
    input  logic        state_changes_i,
    input  logic        any_pressed_i,
    input  sides_t      directions_pressed_i,  // only with `decide_i`
    output mode_e       mode_o,
    output option_e     option_o,
    output level_t      level_o,
    output setup_t      setup_o,
    output code_t       code_o,
    output code_t       drawn_code_o,
    output code_entry_t code_entry_o,
    output logic        menu_changed_o         // in this frame
);

  function automatic logic on_code_row();
    return state_i == Options ? option_o == CodeRow : state_i == Level && level_o == 1;
  endfunction

  // A nudge is a direction pressed on a screen that stays.
  logic nudge, code_nudge;
  side_e direction;
  always_comb begin
    nudge      = 1'b0;
    code_nudge = 1'b0;
    direction  = Up;
    if (directions_pressed_i != '0) begin
      nudge      = !state_changes_i;
      code_nudge = nudge && on_code_row();
      direction  = first_side(directions_pressed_i);
    end
  end

  always_ff @(posedge clk_i) begin
    if (rst_i || is_attract(state_i)) level_o <= '0;
    else if (enter_i && state_i == Level) level_o <= level_o + 1'b1;

    if (decide_i) menu_changed_o <= code_nudge || (nudge && state_i inside {Menu, Options});
  end

  setup_t chosen_setup, level_setup;
  assign setup_o = mode_o == Progression ? level_setup : chosen_setup;

  settings_menu u_settings_menu (
      .clk_i,
      .rst_i,
      .state_i,
      .enter_i,
      .nudge_i    (nudge),
      .direction_i(direction),
      .editing_i  (code_entry_o.editing),
      .mode_o,
      .option_o,
      .chosen_o   (chosen_setup)
  );

  level_table u_level_table (
      .level_i(level_o),
      .setup_o(level_setup)
  );

  code_source u_code_source (
      .clk_i,
      .rst_i,
      .seed_i,
      .frame_i  (decide_i),
      .pressed_i(any_pressed_i),
      .code_o   (drawn_code_o)
  );

  maze_code u_maze_code (
      .clk_i,
      .rst_i,
      .state_i,
      .enter_i,
      .level_i    (level_o),
      .nudge_i    (code_nudge),
      .direction_i(direction),
      .drawn_i    (drawn_code_o),
      .code_o,
      .entry_o    (code_entry_o)
  );

endmodule
