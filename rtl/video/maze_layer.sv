// Draws walls and chalk straight from a copy of their RAMs. At each cell's edge it loads that
// cell's slice of the line into a shift register, and reads the cell after it.
module maze_layer
  import maze_pkg::*;
  import video_pkg::*;
  import cell_art_pkg::*;
(
    input  logic        clk_sys_i,
    input  maze_write_t write_i,
    input  logic        clk_pix_i,
    input  beam_t       x_i,
    input  beam_t       y_i,
    input  size_e       size_i,
    input  logic        maze_shown_i,
    input  logic        chalk_shown_i,
    output colour_e     colour_o
);

  sides_t walls_copy[2**CellAddressBits];
  sides_t chalk_copy[2**CellAddressBits];

  always_ff @(posedge clk_sys_i) begin
    // A call inside the target's index would stop Verilator 5.032.
    automatic logic [CellAddressBits-1:0] address = cell_address(write_i.at);
    if (write_i.write_walls) walls_copy[address] <= write_i.walls;
    if (write_i.write_chalk) chalk_copy[address] <= write_i.chalk;
  end

  typedef enum logic [1:0] {Outside, InCells, InClosingStrip} region_e;

  // ---- Down the screen, once a line

  typedef struct packed {
    region_e    region;
    row_t       row;       // stays at the last in the closing strip
    logic [4:0] fraction;  // in 32nds of a cell
  } descent_t;

  function automatic descent_t next_line(descent_t now);
    logic [5:0] stride = size_i == Huge ? 6'd4 : size_i == Large ? 6'd2 : 6'd1;
    logic [5:0] fraction = 6'(now.fraction) + stride;
    if (y_i == beam_t'(maze_top(size_i))) return '{InCells, '0, '0};
    if (!fraction[5]) return '{now.region, now.row, fraction[4:0]};
    if (now.region != InCells) return '{Outside, now.row, '0};
    if (now.row == last_row(size_i)) return '{InClosingStrip, now.row, '0};
    return '{InCells, now.row + 1'b1, '0};
  endfunction

  // ---- Along the line, once a cell

  typedef struct packed {
    region_e region;   // of the cell last read
    logic    no_more;
    column_t column;   // to be read next
  } sweep_t;

  descent_t down_q;
  sweep_t across_q;
  beam_t next_stop_q;  // the last x before the next cell
  sides_t walls_q, chalk_q;
  slice_t slice_q;

  assign colour_o = colour_e'(4'(slice_q[0]));

  always_ff @(posedge clk_pix_i) begin
    slice_q <= slice_q >> $bits(shade_t);

    if (x_i == LineSetUp) begin
      down_q      <= next_line(down_q);
      across_q    <= '{Outside, 1'b0, '0};
      next_stop_q <= FirstPixel + beam_t'(maze_left(size_i) - cell_pixels(size_i) - 1);
    end else if (x_i == next_stop_q) begin
      if (maze_shown_i && down_q.region != Outside) begin
        automatic cell_t at = '{x: across_q.column, y: down_q.row};

        if (across_q.region != Outside) begin
          slice_q <= slice(size_i, walls_q, chalk_shown_i ? chalk_q : '0, down_q.fraction[4:1],
                           across_q.region == InClosingStrip, down_q.region == InClosingStrip);
        end

        if (across_q.region != InClosingStrip) begin
          next_stop_q <= next_stop_q + beam_t'(cell_pixels(size_i));
        end

        if (across_q.no_more) begin
          across_q.region <= InClosingStrip;
        end else begin
          walls_q  <= walls_copy[cell_address(at)];
          chalk_q  <= chalk_copy[cell_address(at)];
          across_q <= '{InCells, at.x == last_column(size_i), at.x + 1'b1};
        end
      end
    end
  end

endmodule
