// A whole small maze as one value, and a little graph theory about it.
// Its size is `last_cell(Small)`, which generator.sby shrinks in a copy of maze_pkg.
package grid_pkg;
  import maze_pkg::*;

  localparam cell_t Last = last_cell(Small);
  localparam int Columns = int'(Last.x) + 1;
  localparam int Cells = Columns * (int'(Last.y) + 1);

  typedef sides_t [Cells-1:0] grid_t;  // row by row
  typedef logic [Cells-1:0] cells_t;  // a set
  typedef logic [$clog2(2*Cells):0] count_t;

  function automatic cell_t cell_number(int i);
    return '{x: column_t'(i % Columns), y: row_t'(i / Columns)};
  endfunction

  // The cells that are one step to `side` from one of `cells`.
  function automatic cells_t moved(cells_t cells, side_e side);
    cells_t first_column = {Cells / Columns{Columns'(1)}};
    unique case (side)
      Up:      return cells >> Columns;
      Down:    return cells << Columns;
      Left:    return (cells & ~first_column) >> 1;
      default: return (cells << 1) & ~first_column;
    endcase
  endfunction

  function automatic cells_t open_to(grid_t grid, side_e side);
    cells_t cells;
    for (int i = 0; i < Cells; i++) cells[i] = grid[i][side];
    return cells;
  endfunction

  function automatic cells_t touched(grid_t grid);
    return open_to(grid, Up) | open_to(grid, Right) | open_to(grid, Down) | open_to(grid, Left);
  endfunction

  // Every opening is one from the other side too, so none is in the outer wall.
  function automatic logic is_sound(grid_t grid);
    logic sound = 1'b1;
    for (int s = 0; s < 4; s++) begin
      sound &= moved(open_to(grid, side_e'(s)), side_e'(s)) == open_to(grid, opposite(side_e'(s)));
    end
    return sound;
  endfunction

  function automatic count_t passages(grid_t grid);
    return count_t'($countones({open_to(grid, Right), open_to(grid, Down)}));
  endfunction

  // A flood fill.
  function automatic cells_t reached(grid_t grid, cells_t from);
    for (int pass = 1; pass < Cells; pass++) begin
      for (int s = 0; s < 4; s++) from |= moved(from & open_to(grid, side_e'(s)), side_e'(s));
    end
    return from;
  endfunction

endpackage
