// How each piece looks in a frame: which picture, in what colour, and which way round.
// The rules move whole cells; here a piece trails behind its cell and catches up in eight frames.
package looks_pkg;
  import maze_pkg::*;
  import game_pkg::*;
  import video_pkg::*;
  import sprite_art_pkg::*;
  import news_pkg::*;

  typedef struct packed {
    figure_t    figure;
    side_e      heading;
    logic [4:0] lag;      // eighths of a cell behind its place
  } look_t;

  localparam colour_e ActorColours[Actors] = '{Cyan, Pink, Red, Purple, Orange};

  function automatic look_t still(logic shown, image_t image, colour_e colour);
    figure_t figure = '{shown: shown, image: image, colour: colour, default: '0};
    return '{figure: figure, heading: Up, lag: '0};
  endfunction

  /* verilator lint_off UNUSEDSIGNAL */  // each look needs only a part of the scene and the news

  // `beat` alternates twice a second.
  function automatic look_t actor_look(piece_t piece, scene_t scene, news_t news, logic beat);
    logic is_player = piece >= FirstPlayer;
    logic [2:0] actor = is_player ? 3'(piece[0]) : 3'(MaxPlayers) + 3'(piece[1:0]);
    logic [Actors-1:0] present = {scene.roster.monsters, scene.roster.players};
    gait_t gait = scene.gaits[actor];

    // Its turn comes every ten frames, so the period tells how long ago it moved.
    period_t turn = FirstActorPeriod + 4'(actor);
    period_t since = scene.period - turn + (scene.period < turn ? LastPeriod : '0);
    logic gliding = gait.moved && since < 8 && scene.state != Lose;
    logic other_step = is_player ? gliding && !since[2] : beat;

    logic sideways = is_sideways(gait.facing);
    pose_e pose = !sideways ? (gait.facing == Up ? Back : Front) :
        other_step ^ is_player ? OtherStride : Stride;
    logic tiny = scene.maze_size == Huge;
    logic just_back = is_player && news.kind == EatenNews && scene.event_player == piece[0];

    figure_t figure = '{
        shown: present[actor],
        image: tiny ? TinyPlayer : {actor, pose},
        colour: tiny ? Yellow : just_back && !news.age[4] ? White : ActorColours[actor],
        mirrored: sideways ? gait.facing == Left : other_step,
        upside_down: 1'b0
    };
    return '{figure: figure, heading: gait.facing, lag: gliding ? {2'b00, ~since[2:0]} : '0};
  endfunction

  // A burst or a sparkle where the last event happened, for a second.
  function automatic look_t marker_look(news_t news);
    logic fresh = news.kind != NoNews && !news.age[6];
    if (news.kind == EatenNews) return still(fresh, BurstImages | 5'(news.age[5]), Red);
    return still(fresh, SparkleImages | 5'(news.age[4]), Yellow);
  endfunction

  // One of the arrows that stream to a new exit.
  function automatic look_t arrow_look(logic [1:0] cells_away, side_e side, news_t news);
    figure_t figure = '{
        shown: news.kind == ExitNews,
        image: is_sideways(side) ? ArrowRight : ArrowUp,
        colour: Green,
        mirrored: side == Left,
        upside_down: side == Down
    };
    return '{figure: figure, heading: side, lag: {cells_away, ~news.age[4:2]}};
  endfunction

  /* verilator lint_on UNUSEDSIGNAL */

  function automatic look_t exit_look(size_e size, logic beat);
    return still(1'b1, size == Huge ? TinyExit : ExitImages | 5'(beat), Green);
  endfunction

  function automatic look_t key_look(logic shown, logic beat);
    return still(shown, KeyImages | 5'(beat), Yellow);
  endfunction

endpackage
