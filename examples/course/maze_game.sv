// Chapter 5: the whole game. Press Start, then steer the runner to the flag.
module maze_game (
    input  logic        clk, rst,
    input  logic        up, right, down, left, start,
    output logic        hsync, vsync,
    output logic [11:0] rgb
);

  logic [9:0] x, y, player_x, player_y;
  logic [11:0] maze_colour;
  logic visible, on_title, playing, won, on_runner, on_flag, on_name, on_cheer;
  vga_timing u_timing (.*);
  game_core u_core (.*);

  // The maze begins at (64, 48), and the runner 6 pixels into its cell.
  sprite #(.Width(10), .Height(10), .Zoom(2), .Art({
      "..######..|",
      ".########.|",
      "###.##.###|",
      "###.##.###|",
      "##########|",
      "##.####.##|",
      "###....###|",
      ".########.|",
      "..#....#..|",
      ".##....##.|"
  })) u_runner (.x, .y, .left(player_x + 10'd70), .top(player_y + 10'd54), .hit(on_runner));

  sprite #(.Width(4), .Height(5), .Zoom(4), .Art({
      "####|",
      "###.|",
      "####|",
      "#...|",
      "#...|"
  })) u_flag (.x, .y, .left(10'd552), .top(10'd406), .hit(on_flag));

  sprite #(.Width(23), .Height(5), .Zoom(16), .Art({
      "#...#..###..#####.#####|",
      "##.##.#...#....#..#....|",
      "#.#.#.#####...#...####.|",
      "#...#.#...#..#....#....|",
      "#...#.#...#.#####.#####|"
  })) u_name (.x, .y, .left(10'd136), .top(10'd200), .hit(on_name));

  sprite #(.Width(17), .Height(5), .Zoom(16), .Art({
      "#...#.###.#...#.#|",
      "#...#..#..##..#.#|",
      "#.#.#..#..#.#.#.#|",
      "##.##..#..#..##..|",
      "#...#.###.#...#.#|"
  })) u_cheer (.x, .y, .left(10'd184), .top(10'd200), .hit(on_cheer));

  // The layers, from the front to the back.
  always_comb begin
    if (!visible) rgb = 0;
    else if (on_title && on_name) rgb = 12'hFD2;
    else if (won && on_cheer) rgb = 12'h4E6;
    else if (on_title || won) rgb = (maze_colour >> 1) & 12'h777;  // half as bright
    else if (playing && on_runner) rgb = 12'hFD2;
    else if (playing && on_flag) rgb = 12'h4E6;
    else rgb = maze_colour;
  end

endmodule
