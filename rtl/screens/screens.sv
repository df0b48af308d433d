// Stages the scene after each step: colours, sprites and text. Nothing here affects the game.
module screens
  import maze_pkg::*;
  import game_pkg::*;
  import video_pkg::*;
  import news_pkg::*;
(
    input  logic          clk_i,
    input  logic          rst_i,
    input  logic          step_done_i,
    input  scene_t        scene_i,
    output view_t         view_o,
    output sprite_write_t sprite_write_o,
    output text_write_t   text_write_o
);

  news_t news_q;
  logic [4:0] frames_q;
  logic compose_q;

  always_ff @(posedge clk_i) begin
    compose_q <= step_done_i && !rst_i;
    if (rst_i) begin
      news_q   <= '0;
      frames_q <= '0;
    end else if (step_done_i) begin
      frames_q <= frames_q + 1'b1;
      unique case (scene_i.state)
        KeyFound: news_q <= '{kind: scene_i.roster.exit_open ? ExitNews : KeyNews, age: '0};
        Eaten:    news_q <= '{kind: EatenNews, age: '0};
        Escaped:  news_q <= '{kind: EscapeNews, age: '0};
        Play:     news_q <= news_q.age == '1 ? '0 : {news_q.kind, news_q.age + 1'b1};
        default:  news_q <= '0;
      endcase
    end
  end

  // The walls change colour once, for half a second, so that nothing flashes.
  function automatic theme_t theme();
    logic fresh = news_q.age[6:5] == '0;
    if (is_attract(scene_i.state) || scene_i.state inside {Level, Paused, Win}) return Dimmed;
    if (scene_i.state == Lose || (news_q.kind == EatenNews && fresh)) return Alarm;
    if (news_q.kind == ExitNews && fresh) return Spotlight;
    if (scene_i.maze_size == Huge) return Intricate;
    if (scene_i.mode == Progression) return scene_i.level;
    return theme_t'(scene_i.code[2:0]) + 1'b1;
  endfunction

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      view_o <= '0;
    end else if (compose_q) begin
      view_o <= '{
          theme: theme(),
          size: scene_i.maze_size,
          maze_shown: scene_i.maze_shown,
          chalk_shown: scene_i.chalk_shown,
          sprites_over_text: scene_i.state == Menu
      };
    end
  end

  sprite_composer u_sprite_composer (
      .clk_i,
      .rst_i,
      .start_i(compose_q),
      .scene_i,
      .news_i (news_q),
      .beat_i (frames_q[4]),
      .write_o(sprite_write_o)
  );

  text_composer u_text_composer (
      .clk_i,
      .rst_i,
      .start_i(compose_q),
      .scene_i,
      .news_i (news_q.kind),
      .write_o(text_write_o)
  );

endmodule
