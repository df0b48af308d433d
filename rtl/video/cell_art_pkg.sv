// What a maze cell looks like, on a grid of 16 x 16 whatever its size on the screen.
//
//        0 1 2 3 4 . . . . 9 10 . . . . 15
//    0   P P P T T T T T T T T  T T T T T     P  the post, always there
//    3   L L L s s s s s s s s  s s s s s     T  the top wall    L  the left wall
//    4   L L L s           c c                s  their shaded sides
//    9   L L L s           c c  c c c c c     c  chalk, from the middle out through a side
//
// The right and bottom walls are drawn by the neighbours, or by the closing strip. A lit floor has
// the shade of the walls' sides, which a catch's theme makes bright.
package cell_art_pkg;
  import maze_pkg::*;
  import video_pkg::*;

  typedef logic [1:0] shade_t;  // the first four colours
  localparam shade_t Floor = shade_t'(Black);
  localparam shade_t Side = shade_t'(WallSide);
  localparam shade_t Face = shade_t'(WallFace);
  localparam shade_t Line = shade_t'(ChalkLine);

  // One line of a cell has at most five runs of one shade.
  typedef struct packed {
    shade_t wall;
    shade_t wall_edge;
    shade_t left;
    shade_t middle;
    shade_t right;
  } runs_t;

  // Whether the floor is lit, on each side of the cell's middle.
  typedef struct packed {
    logic left;
    logic right;
  } lit_t;

  // Whether chalk that runs up or down the cell crosses this line of it.
  function automatic logic chalk_crosses(sides_t chalk, logic [3:0] line);
    side_e towards = line > 4'd10 ? Down : Up;
    return chalk[towards];
  endfunction

  function automatic runs_t cell_runs(size_e size, sides_t open_sides, sides_t chalk, lit_t lit,
                                      logic [3:0] line, logic closing_column, logic closing_row);
    // A closing strip has the last cell's far side as its near one, and nothing else.
    logic has_left = !closing_row && !open_sides[closing_column?Right : Left];
    logic has_top = !closing_column && !open_sides[closing_row?Down : Up];
    logic chalk_left = !closing_row && chalk[closing_column?Right : Left];
    logic chalk_up = !closing_column && chalk[closing_row?Down : Up];

    logic in_top_wall = line[3:2] == '0;
    logic in_shade = line == 4'd3;
    logic in_middle = line == 4'd9 || line == 4'd10 || (size == Huge && line == 4'd8);
    logic chalk_middle = in_middle ? chalk != '0 : chalk_crosses(chalk, line);

    logic is_rock = open_sides == '0;  // solid until it is carved
    shade_t left_floor = is_rock || lit.left ? Side : Floor;
    shade_t right_floor = is_rock || lit.right ? Side : Floor;
    shade_t top_wall = in_shade ? Side : Face;
    shade_t wall, wall_edge, left, middle, right;

    if (in_top_wall) begin
      wall      = in_shade && !has_left ? Side : Face;
      wall_edge = in_shade || !has_top ? Side : Face;
      left      = has_top ? top_wall : left_floor;
      middle    = chalk_up ? Line : left;
      right     = has_top ? top_wall : right_floor;
    end else begin
      left      = in_middle && chalk_left ? Line : left_floor;
      right     = in_middle && chalk[Right] ? Line : right_floor;
      middle    = chalk_middle ? Line : left_floor;
      wall      = has_left ? Face : left;
      wall_edge = has_left ? Side : left;
    end

    if (closing_row && !in_top_wall) return '0;
    if (closing_column) {left, middle, right} = '0;
    return '{wall, wall_edge, left, middle, right};
  endfunction

  typedef shade_t [15:0] slice_t;  // 0 is leftmost

  // A huge maze's cell has only eight pixels.
  function automatic slice_t slice(size_e size, runs_t runs);
    if (size == Huge) begin
      return slice_t'({{2{runs.right}}, {2{runs.middle}}, {2{runs.left}}, {2{runs.wall}}});
    end
    return {{5{runs.right}}, {2{runs.middle}}, {5{runs.left}}, runs.wall_edge, {3{runs.wall}}};
  endfunction

endpackage
