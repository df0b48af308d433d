// Chapter 4: the game can be played. The player is a square, and a tint shows the title and a win.
module walking (
    input  logic        clk, rst,
    input  logic        up, right, down, left, start,
    output logic        hsync, vsync,
    output logic [11:0] rgb
);

  logic [9:0] x, y, player_x, player_y;
  logic [11:0] maze_colour;
  logic visible, on_title, playing, won;
  vga_timing u_timing (.*);
  game_core u_core (.*);

  // The maze begins at (64, 48), and the square 8 pixels into its cell.
  logic on_player;
  assign on_player = x - player_x - 10'd72 < 10'd16 && y - player_y - 10'd56 < 10'd16;

  always_comb begin
    if (!visible) rgb = 0;
    else if (on_title) rgb = maze_colour & 12'h00F;
    else if (won) rgb = maze_colour & 12'h0F0;
    else if (playing && on_player) rgb = 12'hFD2;
    else rgb = maze_colour;
  end

endmodule
