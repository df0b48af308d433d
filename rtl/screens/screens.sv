// Stages the scene after each step: turns the game's state into what the pixel side draws from.
//
//   The view          The colours and the maze's size. It is chosen here, and sent in one clock.
//   sprite_composer   Fills the sprite table, a slot a clock, for 32 clocks.
//   text_composer     Meanwhile picks each row's line and each field's digits, for 160 clocks.
//
// All of it happens in the vertical blank. The few registers here only animate: the last event and its
// age, a count of frames, and the players' glides. Nothing here affects the game.
module screens
  import maze_pkg::*;
  import game_pkg::*;
  import pieces_pkg::*;
  import scene_pkg::*;
  import scores_pkg::*;
  import video_pkg::*;
  import last_event_pkg::*;
  import sprite_select_pkg::*;
  import showcase_pkg::*;
(
    input  logic     clk_i,
    input  logic     rst_i,
    input  logic     step_done_i,
    input  scene_t   scene_i,
    input  saved_t   saved_i,
    output logic     busy_o,
    output danger_e  danger_o,
    output staging_t staging_o
);

  state_e state;
  logic exit_open;
  assign state     = scene_i.fsm.state;
  assign exit_open = scene_i.playfield.pieces.present[Exit][0];

  last_event_t last_q;
  logic [7:0] frames_q;
  logic compose_q;  // a clock after the step, when `last_q` and the glides have taken it in

  always_ff @(posedge clk_i) begin
    compose_q <= step_done_i && !rst_i;
    if (rst_i) begin
      last_q   <= '0;
      frames_q <= '0;
    end else if (step_done_i) begin
      frames_q <= state == Level && scene_i.fsm.entered ? '0 : frames_q + 1'b1;
      unique case (state)
        KeyFound: last_q <= '{kind: exit_open ? ExitEvent : KeyEvent, age: '0};
        Eaten:    last_q <= '{kind: EatenEvent, age: '0};
        Escaped:  last_q <= '{kind: EscapeEvent, age: '0};
        Caught:   last_q <= '{kind: CatchEvent, age: '0};
        Play, Ready: begin
          if (last_q.age == '1) last_q <= '0;
          else last_q.age <= last_q.age + 1'b1;
        end
        default:  last_q <= '0;
      endcase
    end
  end

  // The walls change colour once, for half a second, so that nothing flashes.
  logic fresh;
  theme_t theme;
  assign fresh = last_q.age < 7'd32;

  logic [1:0] carriers;
  theme_t catch_theme;
  assign carriers    = scene_i.playfield.lasso.carriers;
  assign catch_theme = carriers == 3 ? TripleCatch : carriers == 2 ? DoubleCatch : SingleCatch;

  always_comb begin
    if (is_attract(state) || state inside {Level, Paused, Win}) theme = Dimmed;
    else if (state inside {Dying, Lose} || (last_q.kind == EatenEvent && fresh)) theme = Alarm;
    else if (state == Caught) theme = catch_theme;
    else if (last_q.kind == ExitEvent && fresh) theme = WayOut;
    else if (scene_i.maze.size == Huge) theme = Intricate;
    else if (has_levels(scene_i.settings.mode)) theme = theme_t'(scene_i.settings.level);
    else theme = theme_t'(scene_i.settings.code[2:0]) + 1'b1;  // one of the first eight levels'
  end

  // Confetti needs a medium maze's cells to fill the screen, so any other maze is hidden.
  showcase_e showcase;
  size_e size;
  assign showcase = showcase_of(scene_i, saved_i.new_best);
  assign size     = showcase == Confetti ? Medium : scene_i.maze.size;

  // A loop can be filled only if it is all the chalk. One that burns still has the line on it.
  logic loop_filled;
  assign loop_filled = state == Caught && !scene_i.settings.rules.lasso.loop_burns;

  view_t view;
  assign view = '{
          theme: theme,
          size: size,
          maze_shown: scene_i.shown.walls && size == scene_i.maze.size,
          chalk_shown: scene_i.shown.chalk,
          loop_filled: loop_filled,
          sprites_over_text: showcase inside {Legend, Lesson}
      };

  animation_t animation;
  assign animation.last   = last_q;
  assign animation.frames = frames_q;

  for (genvar i = 0; i < MaxPlayers; i++) begin : gen_player
    player_glide #(.Number(i)) u_glide (.clk_i, .step_done_i, .scene_i, .lag_o(animation.lags[i]));
  end

  sprite_write_t sprite_write;
  logic monster;
  cell_t monster_at;
  sprite_composer u_sprite_composer (
      .clk_i,
      .rst_i,
      .start_i    (compose_q),
      .scene_i,
      .animation_i(animation),
      .showcase_i (showcase),
      .size_i     (size),
      .write_o    (sprite_write),
      .monster_o  (monster),
      .at_o       (monster_at)
  );

  // The clock's lowest bit has it measure for the two players in turn.
  danger_meter u_danger_meter (
      .clk_i,
      .start_i  (compose_q),
      .player_i (scene_i.scores.clock_frames[0]),
      .monster_i(monster),
      .at_i     (monster_at),
      .pieces_i (scene_i.playfield.pieces),
      .danger_o
  );

  text_write_t text_write;
  logic text_busy;
  text_composer u_text_composer (
      .clk_i,
      .rst_i,
      .start_i     (compose_q),
      .scene_i,
      .saved_i,
      .last_event_i(last_q.kind),
      .step_i      (frames_q[7:4]),
      .busy_o      (text_busy),
      .write_o     (text_write)
  );

  assign staging_o = '{view_valid: compose_q, view: view, sprite: sprite_write, text: text_write};
  assign busy_o    = compose_q || sprite_write.valid || text_busy;

endmodule
