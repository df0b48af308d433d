// Draws walls and chalk straight from a copy of their RAMs, one cell ahead of the beam.
//
// For each cell on each line, in clocks from the cell's first pixel:
//
//   -9     `step`    `u_across` moves on to the cell's column.
//   -8     `read_o`  The RAMs read the cell.
//   -7     runs_q    Takes the shades of this line of the cell, from its walls and chalk.
//   -1     slice_q   Takes those shades, spread out over the cell's width, at the next `step`.
//   0 on   colour_o  Is the lowest shade of slice_q, which shifts.
//
// The narrowest cell has eight pixels, so one cell is worked out while the last is shifted out.
//
// To light the inside of a loop, it counts the chalk's crossings along each line of the screen.
// After an odd number the beam is inside.
module maze_layer
  import maze_pkg::*;
  import video_pkg::*;
  import cell_art_pkg::*;
(
    input  logic    clk_i,
    input  block_t  block_i,
    input  pixel_t  pixel_i,
    input  y_t      y_i,
    input  size_e   size_i,
    input  logic    maze_shown_i,
    input  logic    chalk_shown_i,
    input  logic    loop_filled_i,
    input  logic    doubled_i,     // a cell is 32 pixels wide
    output logic    read_o,
    output cell_t   at_o,
    input  sides_t  open_sides_i,
    input  sides_t  chalk_i,
    output colour_e colour_o
);

  // Every cell's edge is at the same place in a run of eight pixels.
  localparam int Ahead = 8;
  localparam logic [2:0] StepPixel = 3'(FirstPixel + MazeLeft[Medium] - 1);

  for (genvar i = 0; i < 4; i++) begin : gen_sizes
    if (MazeLeft[i] % Ahead != MazeLeft[Medium] % Ahead) begin : gen_check_left
      $error("the values of video_pkg's MazeLeft must differ by multiples of 8");
    end
  end

  logic step;
  assign step = pixel_i[2:0] == StepPixel;

  column_t column;
  logic [1:0] across;
  logic in_columns, closing_column;
  maze_axis #(
      .IndexBits   ($bits(column_t)),
      .FractionBits(2),
      .Cells       (MazeColumns)
  ) u_across (
      .clk_i,
      .step_i    (step),
      .start_i   ({block_i, pixel_i} == x_t'(FirstPixel - 1 - Ahead + MazeLeft[size_i])),
      .size_i,
      .inside_o  (in_columns),
      .closing_o (closing_column),
      .index_o   (column),
      .fraction_o(across)
  );

  row_t row;
  logic [4:0] down;
  logic in_rows, closing_row;
  maze_axis #(
      .IndexBits   ($bits(row_t)),
      .FractionBits(5),
      .Cells       (MazeRows)
  ) u_down (
      .clk_i,
      .step_i    (block_i == '0 && pixel_i == pixel_t'(StepPixel)),
      .start_i   (y_i == y_t'(MazeTop[size_i])),
      .size_i,
      .inside_o  (in_rows),
      .closing_o (closing_row),
      .index_o   (row),
      .fraction_o(down)
  );

  logic cell_is_next;
  assign cell_is_next = maze_shown_i && in_rows && in_columns && across == '0;
  assign read_o       = cell_is_next && pixel_i[2:0] == StepPixel + 3'd1;
  assign at_o         = '{x: column, y: row};

  logic   in_loop_q;  // at the right edge of the last cell
  runs_t  runs_q;
  slice_t slice_q;

  always_ff @(posedge clk_i) begin
    if (cell_is_next && pixel_i[2:0] == StepPixel + 3'd2) begin
      automatic logic [3:0] line = 4'(down >> 1);
      automatic lit_t lit = '0;
      // The closing strip reads the last cell again, and must not count its chalk twice.
      if (loop_filled_i && !closing_column) begin
        lit = '{left: in_loop_q, right: in_loop_q != chalk_crosses(chalk_i, line)};
      end
      in_loop_q <= lit.right;
      runs_q <= cell_runs(size_i, open_sides_i, chalk_shown_i ? chalk_i : '0, lit, line,
                          closing_column, closing_row);
    end

    // In a cell of 32 pixels, each shade of the slice lasts for two.
    if (cell_is_next && step) slice_q <= slice(size_i, runs_q);
    else if (pixel_i[0] == StepPixel[0] || !doubled_i) slice_q <= slice_q >> $bits(shade_t);
  end

  assign colour_o = colour_e'(4'(slice_q[0]));

endmodule
