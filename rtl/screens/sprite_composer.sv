// After each step, fills the sprite table: each piece's look, and its place in pixels.
module sprite_composer
  import maze_pkg::*;
  import game_pkg::*;
  import video_pkg::*;
  import news_pkg::*;
  import looks_pkg::*;
(
    input  logic          clk_i,
    input  logic          rst_i,
    input  logic          start_i,
    input  scene_t        scene_i,
    input  news_t         news_i,
    input  logic          beat_i,   // alternates twice a second
    output sprite_write_t write_o
);

  logic busy_q;
  piece_t piece_q;

  // Once the exit is open, it and its arrows have the keys' slots.
  function automatic look_t look(logic exit_slot);
    if (piece_q == Marker) return marker_look(news_i);
    if (piece_q >= FirstMonster) return actor_look(piece_q, scene_i, news_i, beat_i);
    if (exit_slot) return exit_look(scene_i.maze_size, beat_i);
    if (scene_i.roster.exit_open && scene_i.state != Menu) begin
      return arrow_look(piece_q[1:0], scene_i.roster.exit_side, news_i);
    end
    return key_look(scene_i.roster.keys[piece_q[1:0]], beat_i);
  endfunction

  // On the menu, the cast stands beside the lines that explain it. Pieces with no part have x = 0.
  function automatic cell_t legend_cell();
    unique case (piece_q)
      FirstPlayer:         return '{x: 7'd3, y: 6'd6};
      FirstPlayer + 4'd1:  return '{x: 7'd4, y: 6'd6};
      FirstKey + 4'd1:     return '{x: 7'd4, y: 6'd7};
      Exit:                return '{x: 7'd4, y: 6'd8};
      FirstMonster:        return '{x: 7'd2, y: 6'd9};
      FirstMonster + 4'd1: return '{x: 7'd3, y: 6'd9};
      FirstMonster + 4'd2: return '{x: 7'd4, y: 6'd9};
      default:             return '0;
    endcase
  endfunction

  // The corner of the sprite that is centred in the corridor of cell 0, in sprite pixels.
  function automatic logic [9:0] origin(size_e size, int maze_edge);
    int centre = maze_edge + cell_pixels(size) * 5 / 8;
    return 10'((doubles_sprites(size) ? centre / 2 : centre) - SpriteSize / 2);
  endfunction

  function automatic logic [9:0] position(logic horizontal, column_t index, logic [4:0] lag,
                                          logic moving, logic forwards);
    logic [9:0] start = '0;
    logic [9:0] eighths = {index, 3'b000} + (!moving ? '0 : forwards ? -10'(lag) : 10'(lag));
    for (int i = 0; i < 4; i++) begin
      size_e size = size_e'(i);
      if (scene_i.maze_size == size) begin
        start = origin(size, horizontal ? int'(FirstPixel) + maze_left(size) : maze_top(size));
        // The line buffer is read one pixel early. Halving an odd x has seen to that already.
        if (horizontal && !doubles_sprites(size)) start -= 1'b1;
      end
    end
    return start + (scene_i.maze_size == Huge ? eighths : eighths << 1);
  endfunction

  always_ff @(posedge clk_i) begin
    if (busy_q) begin
      automatic logic legend = scene_i.state == Menu;
      automatic logic goal_is_exit = piece_q < FirstMonster && scene_i.roster.exit_open;
      automatic look_t it = look(piece_q == Exit && (legend || goal_is_exit));
      automatic cell_t at = legend ? legend_cell() : scene_i.places[goal_is_exit ? Exit : piece_q];
      automatic logic sideways = is_sideways(it.heading);
      it.figure.shown =
          legend ? legend_cell() != '0 : it.figure.shown && piece_q < piece_t'(Pieces);
      write_o.valid  <= 1'b1;
      write_o.slot   <= piece_q;
      write_o.sprite <= '{
          figure: it.figure,
          left: position(1'b1, at.x, it.lag, sideways, it.heading == Right),
          top: 9'(position(1'b0, column_t'(at.y), it.lag, !sideways, it.heading == Down))
      };
      piece_q <= piece_q + 1'b1;
      busy_q  <= piece_q != '1;
    end else begin
      write_o.valid <= 1'b0;
      piece_q       <= '0;
      busy_q        <= start_i;
    end
    if (rst_i) busy_q <= 1'b0;
  end

endmodule
