// What a maze cell looks like, on a grid of 16 x 16 whatever its size on the screen.
//
//        0 1 2 3 4 . . . . 9 10 . . . . 15
//    0   P P P T T T T T T T T  T T T T T     P  the post, always there
//    3   L L L s s s s s s s s  s s s s s     T  the top wall    L  the left wall
//    4   L L L s           c c                s  their shaded sides
//    9   L L L s           c c  c c c c c     c  chalk, from the middle out through a side
//
// The right and bottom walls are drawn by the neighbours, or by the closing strip.
package cell_art_pkg;
  import maze_pkg::*;
  import video_pkg::*;

  typedef colour_e [15:0] slice_t;  // one line of a cell; 0 is leftmost

  function automatic slice_t slice(sides_t walls, sides_t chalk, logic [3:0] line,
                                   logic closing_column, logic closing_row, logic bold_chalk);
    // A closing strip has the last cell's far side as its near one, and nothing else.
    logic has_left = !closing_row && !walls[closing_column?Right : Left];
    logic has_top = !closing_column && !walls[closing_row?Down : Up];
    logic chalk_left = !closing_row && chalk[closing_column?Right : Left];
    logic chalk_up = !closing_column && chalk[closing_row?Down : Up];

    logic in_top_wall = line[3:2] == '0;
    logic in_shade = line == 4'd3;
    logic in_middle = line == 4'd9 || line == 4'd10 || (bold_chalk && line == 4'd8);
    logic below_middle = line > 4'd10;

    colour_e ground = walls == '0 ? WallSide : Floor;  // solid rock until it is carved
    colour_e wall, wall_edge, left, middle, right;

    if (in_top_wall) begin
      wall      = in_shade && !has_left ? WallSide : WallFace;
      wall_edge = in_shade || !has_top ? WallSide : WallFace;
      left      = !has_top ? Floor : in_shade ? WallSide : WallFace;
      middle    = chalk_up ? ChalkLine : left;
      right     = left;
    end else begin
      left      = in_middle && chalk_left ? ChalkLine : ground;
      right     = in_middle && chalk[Right] ? ChalkLine : ground;
      middle    = (in_middle ? chalk != '0 : below_middle ? chalk[Down] : chalk[Up]) ? ChalkLine : ground;
      wall      = has_left ? WallFace : left;
      wall_edge = has_left ? WallSide : left;
    end

    if (closing_row && !in_top_wall) return '0;
    if (closing_column) return {{12{Black}}, wall_edge, {3{wall}}};
    return {{5{right}}, {2{middle}}, bold_chalk ? middle : left, {4{left}}, wall_edge, {3{wall}}};
  endfunction

endpackage
