// Draws walls and chalk straight from a copy of their RAMs. The counters run one cell ahead of the
// beam: while one cell's slice is shown, the next is read.
module maze_layer
  import maze_pkg::*;
  import video_pkg::*;
(
    input  logic        clk_sys_i,
    input  maze_write_t write_i,
    input  logic        clk_pix_i,
    input  beam_t       x_i,
    input  beam_t       y_i,
    input  size_e       size_i,
    input  logic        maze_shown_i,
    input  logic        chalk_shown_i,
    output colour_e     colour_o        // one clock after the beam
);

  sides_t walls_copy[2**CellAddressBits];
  sides_t chalk_copy[2**CellAddressBits];

  always_ff @(posedge clk_sys_i) begin
    if (write_i.write_walls) walls_copy[cell_address(write_i.at)] <= write_i.walls;
    if (write_i.write_chalk) chalk_copy[cell_address(write_i.at)] <= write_i.chalk;
  end

  // What depends on the size is looked up once a line, off the critical path.
  logic line_starts;
  beam_t first_fetch_q;
  logic [2:0] stride_q;
  cell_t last_q;
  logic top_line_q;
  assign line_starts = x_i == '0;

  always_ff @(posedge clk_pix_i) begin
    if (line_starts) begin
      for (int i = 0; i < 4; i++) begin
        if (size_i == size_e'(i)) begin
          first_fetch_q <= HBlank + beam_t'(maze_left(size_e'(i)) - cell_pixels(size_e'(i)) - 1);
          stride_q      <= 3'(32 / cell_pixels(size_e'(i)));
          top_line_q    <= y_i == beam_t'(maze_top(size_e'(i)) - 1);
        end
      end
      last_q <= last_cell(size_i);
    end
  end

  cell_t at;
  logic [4:0] across, down;
  region_e column_region, row_region;
  logic cell_ends, unused_row_ends;

  cell_counter #(
      .Width($bits(column_t))
  ) u_columns (
      .clk_i      (clk_pix_i),
      .start_i    (x_i == first_fetch_q),
      .advance_i  (1'b1),
      .stride_i   (stride_q),
      .last_i     (last_q.x),
      .cell_o     (at.x),
      .fraction_o (across),
      .region_o   (column_region),
      .cell_ends_o(cell_ends)
  );

  cell_counter #(
      .Width($bits(row_t))
  ) u_rows (
      .clk_i      (clk_pix_i),
      .start_i    (line_starts && top_line_q),
      .advance_i  (line_starts),
      .stride_i   (stride_q),
      .last_i     (last_q.y),
      .cell_o     (at.y),
      .fraction_o (down),
      .region_o   (row_region),
      .cell_ends_o(unused_row_ends)
  );

  sides_t walls_q, chalk_q;
  cell_art_pkg::slice_t slice_q;

  always_ff @(posedge clk_pix_i) begin
    colour_o <= slice_q[across[4:1]];

    if (cell_ends) begin
      if (!maze_shown_i || column_region == Outside || row_region == Outside) slice_q <= '0;
      else begin
        slice_q <= cell_art_pkg::slice(
            walls_q, chalk_shown_i ? chalk_q : '0, 4'(down >> 1),
            column_region == InClosingStrip, row_region == InClosingStrip, size_i == Huge);
      end
    end

    if (across == '0) begin
      walls_q <= walls_copy[cell_address(at)];
      chalk_q <= chalk_copy[cell_address(at)];
    end
  end

endmodule
