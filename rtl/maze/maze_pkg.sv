// The maze's geometry, and the words in which modules talk about its cells.
package maze_pkg;

  typedef enum logic [1:0] {Up, Right, Down, Left} side_e;
  typedef logic [3:0] sides_t;  // one bit a side, indexed by side_e

  typedef enum logic [1:0] {Small, Medium, Large, Huge} size_e;

  //                                 small medium large huge
  localparam int MazeColumns[4] = '{12, 19, 38, 76};
  localparam int MazeRows[4] = '{8, 13, 26, 52};

  typedef logic [6:0] column_t;
  typedef logic [5:0] row_t;

  typedef struct packed {
    column_t x;
    row_t    y;
  } cell_t;

  typedef struct packed {
    logic bottom;
    logic right;
  } corner_t;

  localparam corner_t UpperLeft = '{bottom: 1'b0, right: 1'b0};
  localparam corner_t UpperRight = '{bottom: 1'b0, right: 1'b1};
  localparam corner_t LowerLeft = '{bottom: 1'b1, right: 1'b0};
  localparam corner_t LowerRight = '{bottom: 1'b1, right: 1'b1};

  typedef logic [15:0] code_t;
  typedef logic [15:0] random_t;  // one draw of the LFSR

  // A write to the walls RAM, the chalk RAM or both. Copies of the maze follow these.
  typedef struct packed {
    logic   write_walls;
    logic   write_chalk;
    cell_t  at;
    sides_t walls;  // 1 = open
    sides_t chalk;  // 1 = the line crosses that side
  } maze_write_t;

  // What a module may ask of maze_cursor. An idle module asks all zeros.
  typedef enum logic [2:0] {
    Stay,
    Jump,   // go to `target`
    Peek,   // read the neighbour at `side` without moving
    Step,   // go to the neighbour at `side`
    Wipe,   // clear this cell, then Step
    Mark,   // change `side` in this cell alone
    Cross   // Mark, Step, then Mark the same wall from behind
  } cursor_op_e;

  // Which of the two RAMs a request changes.
  typedef struct packed {
    logic walls;  // Mark and Cross knock the wall down; Wipe puts all four up
    logic chalk;  // Mark and Cross flip the chalk; Wipe erases it
  } layers_t;

  localparam layers_t NoLayer = '0;
  localparam layers_t WallsOnly = '{walls: 1'b1, chalk: 1'b0};
  localparam layers_t ChalkOnly = '{walls: 1'b0, chalk: 1'b1};
  localparam layers_t WallsAndChalk = '1;

  typedef struct packed {
    cursor_op_e op;
    side_e      side;
    layers_t    layers;
    cell_t      target;
  } cursor_request_t;

  typedef struct packed {
    cell_t  at;
    logic   in_maze;
    sides_t outer;     // the sides of `at` that are the outer wall
    logic   crossing;  // a Cross is under way, and requests are ignored
    logic   ready;     // the next two are those of `at`; after a Peek, the neighbour's
    sides_t open_sides;
    sides_t chalk;
  } cursor_t;

  // What the maze is busy with; a job takes many frames.
  typedef enum logic [2:0] {NoJob, WipeWalls, Carve, WipeChalk, Chalk, OpenLoops} job_e;

  // Whom a job is for, which sets its speed.
  typedef enum logic [1:0] {ForGame, ForPuzzle, ForBackdrop} job_speed_e;

  typedef struct packed {
    size_e       size;  // of the maze in the RAMs
    job_e        job;
    logic [31:0] lfsr;  // the low half is the next draw
  } maze_t;

  function automatic column_t last_column(size_e size);
    return size == Small ? 7'(MazeColumns[Small] - 1) :
        size == Medium ? 7'(MazeColumns[Medium] - 1) :
        size == Large ? 7'(MazeColumns[Large] - 1) : 7'(MazeColumns[Huge] - 1);
  endfunction

  function automatic row_t last_row(size_e size);
    return size == Small ? 6'(MazeRows[Small] - 1) :
        size == Medium ? 6'(MazeRows[Medium] - 1) :
        size == Large ? 6'(MazeRows[Large] - 1) : 6'(MazeRows[Huge] - 1);
  endfunction

  function automatic cell_t last_cell(size_e size);
    return '{x: last_column(size), y: last_row(size)};
  endfunction

  function automatic cell_t corner_cell(size_e size, corner_t corner);
    cell_t last = last_cell(size);
    return '{x: corner.right ? last.x : '0, y: corner.bottom ? last.y : '0};
  endfunction

  function automatic corner_t quarter_of(size_e size, cell_t at);
    unique case (size)
      Small:   return '{bottom: at.y >= 6'd4, right: at.x >= 7'd6};
      Medium:  return '{bottom: at.y >= 6'd6, right: at.x >= 7'd9};
      default: return '{bottom: at.y >= 6'd13, right: at.x >= 7'd19};  // huge has no monsters
    endcase
  endfunction

  // May lie outside the maze: callers draw again, which keeps every cell equally likely.
  function automatic cell_t drawn_cell(size_e size, random_t draw);
    return '{x: column_t'(draw) & (7'h7F >> ~size), y: row_t'(draw >> 8) & (6'h3F >> ~size)};
  endfunction

  function automatic side_e opposite(side_e side);
    return side_e'(side ^ 2'b10);
  endfunction

  function automatic logic is_sideways(side_e side);
    return side == Left || side == Right;
  endfunction

  function automatic sides_t only(side_e side);
    return 4'b0001 << side;
  endfunction

  // The first of up, right, down, left.
  function automatic side_e first_side(sides_t sides);
    priority casez (sides)
      4'b???1: return Up;
      4'b??1?: return Right;
      4'b?1??: return Down;
      default: return Left;
    endcase
  endfunction

  // The first of `ways` after `after`, which itself comes last.
  function automatic side_e next_clockwise(sides_t ways, side_e after);
    side_e found = after;
    for (int turn = 3; turn > 0; turn--) begin
      if (ways[after+2'(turn)]) found = side_e'(after + 2'(turn));
    end
    return found;
  endfunction

  // The sides by which an actor can leave the cursor's cell. An open exit is not one of them.
  function automatic sides_t ways_out(cursor_t cursor);
    logic unused_fields = ^cursor;
    return cursor.open_sides & ~cursor.outer;
  endfunction

  function automatic cursor_request_t jump_to(cell_t target);
    return '{op: Jump, side: Up, layers: NoLayer, target: target};
  endfunction

  function automatic cursor_request_t at_side(cursor_op_e op, side_e side, layers_t layers);
    return '{op: op, side: side, layers: layers, target: '0};
  endfunction

  // Folds 76 x 52 cells into 4,096 words with no multiplier: columns 64 to 75 are turned on their
  // side and stored as rows 63 to 52.
  localparam int CellAddressBits = 12;
  function automatic logic [CellAddressBits-1:0] cell_address(cell_t at);
    return at.x[6] ? {2'b11, ~at.x[3:0], at.y} : {at.y, at.x[5:0]};
  endfunction

endpackage
