// Chapter 2: a counter writes one winding corridor into the walls RAM, and the beam reads it.
module walls (
    input  logic        clk, rst,
    output logic        hsync, vsync,
    output logic [11:0] rgb
);

  logic [9:0] x, y;
  logic visible;
  vga_timing u_timing (.*);

  logic [7:0] write_address;
  always_ff @(posedge clk) write_address <= rst ? 0 : write_address + 1;

  // Even rows lead down at their right end, and odd rows at their left end.
  logic [3:0] row, column, way_down, write_data;
  assign {row, column} = write_address;
  assign way_down      = row[0] ? 0 : 15;
  assign write_data[0] = row != 0 && column == 15 - way_down;  // up
  assign write_data[1] = column != 15;  // right
  assign write_data[2] = row != 11 && column == way_down;  // down
  assign write_data[3] = column != 0;  // left

  logic [7:0] beam_address;
  logic [3:0] open_sides;
  logic [11:0] maze_colour;
  maze_ram u_walls (.write(1'b1), .read_address(beam_address), .read_data(open_sides), .*);
  maze_painter u_painter (.*);

  assign rgb = visible ? maze_colour : 0;

endmodule
