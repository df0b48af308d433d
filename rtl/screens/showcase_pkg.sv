// Three screens use the sprites for something other than the maze's pieces. This package says which
// sprites they show and where, in the cells of a medium maze.
//
//   Legend    On the menu, each piece stands beside the line that explains it.
//   Lesson    On Lasso's first card, the player and a monster act out a catch.
//   Confetti  After a level, a win or a new best score, every sprite is a falling scrap of paper.
package showcase_pkg;
  import maze_pkg::*;
  import game_pkg::*;
  import pieces_pkg::*;
  import scene_pkg::*;
  import video_pkg::*;
  import sprite_art_pkg::*;
  import sprite_select_pkg::*;

  typedef enum logic [1:0] {NoShowcase, Legend, Lesson, Confetti} showcase_e;

  function automatic showcase_e showcase_of(scene_t scene, logic new_best);
    if (scene.fsm.state == Win || (scene.fsm.state == Lose && new_best)) return Confetti;
    if (scene.fsm.state == Menu) return Legend;
    if (is_level_cleared(scene)) return Confetti;
    return is_lasso_lesson(scene) ? Lesson : NoShowcase;
  endfunction

  typedef struct packed {
    logic   shown;
    cell_t  at;
    glide_t glide;
  } spot_t;

  function automatic spot_t spot(column_t x, row_t y, side_e heading = Down);
    return '{shown: 1'b1, at: '{x: x, y: y}, glide: '{heading: heading, ahead: '0}};
  endfunction

  // ---- The legend. Only Lasso's monsters carry keys, only one mode has a second player, and a
  // puzzle has neither monsters nor keys.

  function automatic spot_t legend_spot(piece_t piece, logic second, mode_e mode);
    spot_t found;
    unique case (piece.kind)
      Player:  found = spot(piece.index[0] ? 7'd3 : 7'd4, 6'd6);
      Monster: found = spot(7'd2 + 7'(piece.index[1:0]), 6'd7);
      Key:     found = spot(7'd4, 6'd8);
      default: found = spot(7'd4, 6'd9);
    endcase
    unique case (piece.kind)
      Player:  found.shown = !piece.index[0] || mode == Single;
      Monster: found.shown = second ? mode == Lasso : mode != Puzzle;
      Key:     found.shown = mode != Puzzle;
      default: found.shown = piece.kind == Exit;
    endcase
    return found;
  endfunction

  // ---- The lesson has 16 steps of 16 frames. Both actors go along this path, a cell a step, with
  // the monster three cells behind. The script's lines draw the rope.
  //
  //                               10 <- 9 <- 8
  //                                v         ^
  //   0 -> 1 -> 2 -> 3 -> 4 -> 5, 11 -> 6 -> 7

  typedef logic [3:0] lesson_step_t;
  localparam lesson_step_t HeadStart = 3;
  localparam lesson_step_t CatchStep = 8;  // the player is at 11, and the two stand still
  localparam lesson_step_t KeyStep = 10;  // the monster has gone, and its key lies there

  function automatic spot_t on_path(lesson_step_t place);
    unique case (place)
      4'd7:    return spot(7'd12, 6'd5, Up);
      4'd8:    return spot(7'd12, 6'd4, Left);
      4'd9:    return spot(7'd11, 6'd4, Left);
      4'd10:   return spot(7'd10, 6'd4, Down);
      4'd11:   return spot(7'd10, 6'd5, Down);
      default: return spot(7'd5 + 7'(place[2:0]), 6'd5, Right);
    endcase
  endfunction

  function automatic spot_t lesson_spot(piece_t piece, lesson_step_t step, logic [3:0] frame);
    logic moving = step < CatchStep;
    lesson_step_t place = moving ? step : CatchStep;
    spot_t found = on_path(piece.kind == Player ? place + HeadStart : place);
    found.glide.ahead = moving ? 5'(frame) : '0;
    found.shown = piece.index == '0 &&
        (piece.kind == Player || piece.kind == (step < KeyStep ? Monster : Key));
    return found;
  endfunction

  // ---- Confetti. It falls behind the text, a cell in 16 frames. Slots 0 to 15 share the columns
  // beside a panel, which are 0, 1, 18 and 19, and each later slot has one of those between.
  // A slot's bits, taken in another order, say how far down it starts, so that neighbours do not
  // fall side by side.

  function automatic spot_t confetti_spot(sprite_slot_t slot, logic [7:0] frames);
    logic [3:0] row = frames[7:4] + {slot[0] ^ slot[3], slot[1], slot[2] ^ slot[4], slot[3]};
    column_t beside = (slot[1] ? 7'd18 : 7'd0) + 7'(slot[0]);
    column_t between = 7'd2 + 7'(slot[3:0]);
    spot_t found = spot(slot[4] ? between : beside, 6'(row));
    found.glide.ahead = 5'(frames[3:0]);
    return found;
  endfunction

  // The last eight colours are the bright ones.
  function automatic look_t confetti_look(logic [2:0] slot, glide_t glide);
    logic flutter = glide.ahead[3] ^ slot[1];
    look_t look = still(1'b1, ConfettiImages | image_t'(flutter), colour_e'({1'b1, slot}));
    look.glide  = glide;
    look.across = Before;
    return look;
  endfunction

endpackage
