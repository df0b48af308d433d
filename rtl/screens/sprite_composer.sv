// After each step, turns every piece into a sprite: which picture, which way round, and where.
// The rules move whole cells; here a piece trails behind its cell and catches up in eight frames.
module sprite_composer
  import maze_pkg::*;
  import game_pkg::*;
  import video_pkg::*;
  import sprite_art_pkg::*;
  import news_pkg::*;
(
    input  logic          clk_i,
    input  logic          rst_i,
    input  logic          start_i,
    /* verilator lint_off UNUSEDSIGNAL */  // each reader of the scene needs only a part
    input  scene_t        scene_i,
    input  news_t         news_i,
    /* verilator lint_on UNUSEDSIGNAL */
    input  logic          beat_i,   // alternates twice a second
    output sprite_write_t write_o
);

  localparam colour_e ActorColours[Actors] = '{Cyan, Pink, Red, Purple, Orange};

  // What a slot shows, before it is put in pixels.
  typedef struct packed {
    logic       shown;
    image_t     image;
    colour_e    colour;
    logic       mirrored;
    logic       upside_down;
    side_e      heading;
    logic [4:0] lag;          // eighths of a cell behind its place
  } look_t;

  logic busy_q;
  piece_t piece_q;

  function automatic look_t still(logic shown, image_t image, colour_e colour);
    return '{shown: shown, image: image, colour: colour, heading: Up, default: '0};
  endfunction

  function automatic look_t actor_look();
    logic is_player = piece_q >= FirstPlayer;
    logic [2:0] actor = is_player ? 3'(piece_q[0]) : 3'(MaxPlayers) + 3'(piece_q[1:0]);
    logic [Actors-1:0] present = {scene_i.roster.monsters, scene_i.roster.players};
    gait_t gait = scene_i.gaits[actor];

    // Its turn comes every ten frames, so the period tells how long ago it moved.
    period_t turn = FirstActorPeriod + 4'(actor);
    period_t since = scene_i.period - turn + (scene_i.period < turn ? LastPeriod : '0);
    logic gliding = gait.moved && since < 8 && scene_i.state != Lose;
    logic other_step = is_player ? gliding && !since[2] : beat_i;

    logic sideways = gait.facing == Left || gait.facing == Right;
    pose_e pose = !sideways ? (gait.facing == Up ? Back : Front) :
        other_step ^ is_player ? OtherStride : Stride;
    logic tiny = scene_i.maze_size == Huge;
    logic just_back = is_player && news_i.kind == EatenNews && scene_i.event_player == piece_q[0];

    return '{
        shown: present[actor],
        image: tiny ? TinyPlayer : {actor, pose},
        colour: tiny ? Yellow : just_back && !news_i.age[4] ? White : ActorColours[actor],
        mirrored: sideways ? gait.facing == Left : other_step,
        upside_down: 1'b0,
        heading: gait.facing,
        lag: gliding ? {2'b00, ~since[2:0]} : '0
    };
  endfunction

  // The slots of the keys that are gone send arrows streaming to a new exit.
  function automatic look_t arrow_look();
    side_e side = scene_i.roster.exit_side;
    return '{
        shown: news_i.kind == ExitNews,
        image: side == Left || side == Right ? ArrowRight : ArrowUp,
        colour: Green,
        mirrored: side == Left,
        upside_down: side == Down,
        heading: side,
        lag: {piece_q[1:0], ~news_i.age[4:2]}
    };
  endfunction

  function automatic look_t look(logic exit_slot);
    logic fresh = news_i.kind != NoNews && !news_i.age[6];
    if (piece_q == Marker) begin
      if (news_i.kind == EatenNews) return still(fresh, BurstImages | 5'(news_i.age[5]), Red);
      return still(fresh, SparkleImages | 5'(news_i.age[4]), Yellow);
    end
    if (piece_q >= FirstMonster) return actor_look();
    if (exit_slot) begin
      return still(1'b1, scene_i.maze_size == Huge ? TinyExit : ExitImages | 5'(beat_i), Green);
    end
    if (scene_i.roster.exit_open && scene_i.state != Menu) return arrow_look();
    return still(scene_i.roster.keys[piece_q[1:0]], KeyImages | 5'(beat_i), Yellow);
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
      automatic cell_t at = legend ? legend_cell() : scene_i.places[goal_is_exit?Exit : piece_q];
      automatic logic sideways = it.heading == Left || it.heading == Right;
      write_o.valid  <= 1'b1;
      write_o.slot   <= piece_q;
      write_o.sprite <= '{
          shown: legend ? legend_cell() != '0 : it.shown && piece_q < piece_t'(Pieces),
          image: it.image,
          colour: it.colour,
          mirrored: it.mirrored,
          upside_down: it.upside_down,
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
