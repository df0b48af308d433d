// Chapter 2: moves the beam over cells with random sides, and looks at each pixel.
module maze_painter_tb;
  import verdict_pkg::*;

  localparam logic [11:0] Wall = 12'h48E;

  logic [9:0] x, y;
  logic [7:0] beam_address;
  logic [3:0] open_sides, cells[256];
  logic [11:0] maze_colour;
  maze_painter dut (.x, .y, .beam_address, .open_sides, .maze_colour);

  // The beam is so many pixels into the maze.
  task automatic look_at(int across, int down);
    logic [7:0] address;
    int distances[4], sides_near;
    bit is_wall;
    address = {4'(down / 32), 4'(across / 32)};

    {x, y} = {10'(64 + across - 1), 10'(48 + down)};
    #1;
    if (beam_address != address) begin
      wrong($sformatf("at x = %0d, y = %0d, beam_address should be 8'h%h, and it is 8'h%h: %s", x, y,
                      address, beam_address, "ask for the next pixel's cell, as {row, column}"));
    end

    x = x + 1;
    open_sides = cells[address];
    #1;
    distances = '{down % 32, 31 - across % 32, 31 - down % 32, across % 32};
    {is_wall, sides_near} = 0;
    for (int side = 0; side < 4; side++) begin
      if (distances[side] >= 3) continue;
      sides_near++;
      is_wall |= !open_sides[side] || sides_near == 2;
      if (!open_sides[side] && maze_colour != Wall) begin
        wrong($sformatf("the pixel at x = %0d, y = %0d should be wall: it is near a closed %s side",
                        x, y, side_name(side)));
      end
    end
    if (is_wall != (maze_colour == Wall)) begin
      wrong($sformatf("the pixel at x = %0d, y = %0d should %s", x, y,
                      is_wall ? "be wall: it is in a corner" : "not be wall"));
    end
  endtask

  initial begin
    foreach (cells[address]) cells[address] = 4'($urandom);
    for (int down = 0; down < 384; down++) begin
      for (int across = 0; across < 512; across++) look_at(across, down);
    end
    all_right();
  end

endmodule
