// Chapter 3: the carver fills the walls RAM while you watch. Start begins another maze.
module carving (
    input  logic        clk, rst,
    input  logic        start,
    output logic        hsync, vsync,
    output logic [11:0] rgb
);

  logic [9:0] x, y;
  logic visible;
  vga_timing u_timing (.*);

  logic write, carved, carve_tick;
  logic [7:0] write_address, read_address, beam_address, carver_address;
  logic [3:0] write_data, open_sides;
  logic [11:0] maze_colour;

  // The beam has the read port during the picture. Below it, the carver takes a turn each line.
  assign read_address = y < 480 ? beam_address : carver_address;
  assign carve_tick   = x == 0 && y > 480;

  maze_ram u_walls (.read_data(open_sides), .*);
  maze_painter u_painter (.*);
  maze_carver u_carver (.new_maze(start && carved), .*);

  assign rgb = visible ? maze_colour : 0;

endmodule
