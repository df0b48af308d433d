// How each piece looks in a frame: which image, in what colour, which way round, and how far from
// the middle of its cell.
package sprite_select_pkg;
  import maze_pkg::*;
  import game_pkg::*;
  import pieces_pkg::*;
  import scene_pkg::*;
  import video_pkg::*;
  import sprite_art_pkg::*;
  import last_event_pkg::*;

  typedef struct packed {
    side_e             heading;
    logic signed [4:0] ahead;    // in sixteenths of a cell
  } glide_t;

  typedef enum logic [1:0] {Centred, Before, After} shift_e;  // by half an image

  typedef struct packed {
    figure_t figure;
    glide_t  glide;
    shift_e  across;
    shift_e  down;
  } look_t;

  // What the looks depend on besides the scene.
  typedef struct packed {
    last_event_t                last;
    logic [7:0]                 frames;  // counts on and on, and from 0 on a level's card
    logic [MaxPlayers-1:0][3:0] lags;    // from player_glide
  } animation_t;

  localparam colour_e ActorColours[Actors] = '{Cyan, Pink, Red, Purple, Orange};

  // The second is the key that a monster carries, or the end of a number.
  function automatic logic has_two_sprites(piece_kind_e kind);
    return kind == Monster || kind == Marker;
  endfunction

  function automatic look_t still(logic shown, image_t picture, colour_e colour);
    figure_t figure = '{shown: shown, image: picture, colour: colour, default: '0};
    return '{figure: figure, glide: '0, across: Centred, down: Centred};
  endfunction

  // A classic monster's lag, by the frames since its turn: it falls evenly from 14 sixteenths to 0.
  typedef logic [int'(LastPeriod)-1:0][3:0] lags_t;

  /* verilator coverage_off */  // runs at elaboration
  function automatic lags_t even_lags();
    localparam int Last = int'(LastPeriod) - 1;
    lags_t lags = '0;
    for (int i = 0; i <= Last; i++) lags[i] = 4'((14 * (Last - i) + Last / 2) / Last);
    return lags;
  endfunction
  /* verilator coverage_on */

  localparam lags_t MonsterLags = even_lags();

  /* verilator lint_off UNUSEDSIGNAL */  // each look needs only a part of what it is given

  // Alternates about four times a second.
  function automatic logic beat_of(animation_t animation);
    return animation.frames[4];
  endfunction

  function automatic logic [2:0] actor_of(piece_t piece);
    return piece.kind == Player ? 3'(piece.index[0]) : 3'(MaxPlayers) + 3'(piece.index[1:0]);
  endfunction

  // The classic rules move whole cells, so there an actor trails behind its cell and catches up.
  function automatic glide_t glide_of(piece_t piece, scene_t scene, animation_t animation);
    lasso_t lasso = scene.playfield.lasso;
    logic is_player = piece.kind == Player;
    progress_t progress = is_player ? lasso.runner.progress : lasso.progress;
    side_e facing = is_player ? lasso.runner.facing : lasso.facing[piece.index[1:0]];

    motion_t motion = scene.playfield.cycle.motion[actor_of(piece)];
    period_t period = scene.playfield.cycle.period;
    period_t turn = FirstActorPeriod + 4'(actor_of(piece));
    period_t since = period - turn + (period < turn ? LastPeriod : '0);
    logic [3:0] lag = is_player ? animation.lags[piece.index[0]] :
        motion.moved && scene.fsm.state != Lose ? MonsterLags[since] : '0;

    // Past halfway, Lasso's actor counts as in the next cell, so as a signed number its progress
    // is how far it still is behind that cell's middle.
    logic signed [4:0] sixteenths = {progress[8], progress[8:5]};

    if (is_attract(scene.fsm.state)) return '{heading: Down, ahead: '0};
    if (scene.settings.rules.movement == LassoMovement) begin
      return '{heading: facing, ahead: sixteenths};
    end
    return '{heading: motion.facing, ahead: -5'(lag)};
  endfunction

  function automatic look_t actor_look(piece_t piece, logic present, glide_t glide, scene_t scene,
                                       animation_t animation);
    logic is_player = piece.kind == Player;
    logic sideways = is_sideways(glide.heading);
    // The player's legs change with the way that it has come, and a monster's with time.
    logic other_step = is_player ? glide.ahead[3] : beat_of(animation);
    pose_e pose = !sideways ? (glide.heading == Up ? Back : Front) :
        other_step ^ is_player ? OtherStride : Stride;

    logic tiny = scene.maze.size == Huge;
    logic caught = !is_player && scene.playfield.lasso.caught[piece.index[1:0]];
    logic just_back = animation.last.kind == EatenEvent && !animation.last.age[4] &&
        piece == player_piece(scene.playfield.event_player);
    // A dying player blinks, so that the monster underneath is seen.
    logic dying = is_player && scene.fsm.state == Dying;

    figure_t figure = '{
        shown: (present || caught) && !(dying && scene.fsm.age[3]),
        image: tiny ? TinyPlayer : image_t'({actor_of(piece), pose}),
        colour: tiny ? Yellow : just_back || caught || dying ? White : ActorColours[actor_of(piece)],
        mirrored: sideways ? glide.heading == Left : other_step,
        upside_down: 1'b0
    };
    return '{figure: figure, glide: glide, across: Centred, down: Centred};
  endfunction

  function automatic look_t carried_key_look(piece_t piece, logic present, glide_t glide,
                                             scene_t scene);
    logic carried = scene.playfield.lasso.carrying[piece.index[1:0]];
    look_t look = still(present && carried, SmallKey, Yellow);
    look.glide = glide;
    look.down  = Before;
    return look;
  endfunction

  // A knot, which begins to spark when fewer than eight cells of rope are left.
  function automatic look_t rope_end_look(logic present, rope_t spare, animation_t animation);
    if (spare >= 8) return still(present, RopeEndImages, White);
    return still(present, RopeEndImages | image_t'(animation.frames[2]), spare == '0 ? Red : Orange);
  endfunction

  // For a second: a burst or a sparkle where the last event happened, or a catch's points.
  function automatic look_t marker_look(logic second, cell_t at, logic [1:0] carriers,
                                        last_event_t last);
    logic fresh = last.kind != NoEvent && !last.age[6];
    look_t points = still(fresh, PointsImages | (second ? '0 : image_t'(carriers)), Purple);
    points.glide  = '{heading: at.y[3:0] == '0 ? Down : Up, ahead: 5'sd12};  // clear of the status bar
    points.across = second ? After : Before;

    if (last.kind == CatchEvent && carriers != '0) return points;
    if (last.kind == EatenEvent) return still(fresh, BurstImages | image_t'(last.age[5]), Red);
    return still(fresh, SparkleImages | image_t'(last.age[4]), Yellow);
  endfunction

  function automatic look_t look_of(piece_t piece, logic second, logic present, cell_t at,
                                    glide_t glide, scene_t scene, animation_t animation);
    image_t beat = image_t'(beat_of(animation));
    unique0 case (piece.kind)  // with no default, a kind that is left out gets a warning
      Exit:    return still(present, scene.maze.size == Huge ? TinyExit : ExitImages | beat, Green);
      Key:     return still(present, KeyImages | beat, Yellow);
      RopeEnd: return rope_end_look(present, scene.playfield.lasso.spare, animation);
      Marker:  return marker_look(second, at, scene.playfield.lasso.carriers, animation.last);
      Monster, Player: begin
        if (second) return carried_key_look(piece, present, glide, scene);
        return actor_look(piece, present, glide, scene, animation);
      end
    endcase
    return '0;
  endfunction

  // A monster that shares its cell with an earlier one stands aside, so that both are seen.
  function automatic shift_e shift_in_crowd(piece_t piece, cell_t at, pieces_t pieces);
    logic on_first = pieces.present[Monster][0] && at == pieces.at[Monster][0];
    logic on_second = pieces.present[Monster][1] && at == pieces.at[Monster][1];
    if (piece.index[1:0] == 2'd1 && on_first) return After;
    if (piece.index[1:0] == 2'd2 && (on_first || on_second)) return Before;
    return Centred;
  endfunction

  // ---- A ring of four sprites shows a new exit, or a player who is starting, back or tiny.
  // They are one image of a quarter circle, mirrored both ways.

  function automatic piece_t ringed_piece(scene_t scene, last_event_t last);
    if (last.kind == ExitEvent) return '{kind: Exit, index: '0};
    return player_piece(last.kind == EatenEvent && scene.playfield.event_player);
  endfunction

  function automatic look_t ring_look(look_t piece, corner_t quarter, scene_t scene,
                                      animation_t animation);
    logic wanted = animation.last.kind inside {ExitEvent, EatenEvent} ||
        scene.fsm.state == Ready || scene.maze.size == Huge;
    figure_t figure = '{
        shown: wanted && piece.figure.shown,
        image: RingImages | image_t'(beat_of(animation)),
        colour: Yellow,
        mirrored: quarter.right,
        upside_down: quarter.bottom
    };
    return '{
        figure: figure,
        glide: piece.glide,
        across: quarter.right ? After : Before,
        down: quarter.bottom ? After : Before
    };
  endfunction

  /* verilator lint_on UNUSEDSIGNAL */

endpackage
