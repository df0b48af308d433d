// Chapter 5: sets each of the game's screens by force, and counts the colours of a frame.
module maze_game_tb;
  import verdict_pkg::*;

  localparam logic [11:0] Maze = 12'h48E, DimMaze = 12'h247, Yellow = 12'hFD2, Green = 12'h4E6;
  localparam int InACell = 32 * 32;  // a word has more pixels than this, and the other sprites fewer

  logic clk = 0, rst;
  logic [11:0] rgb;
  /* verilator lint_off PINCONNECTEMPTY */  // chapter 1 has checked the syncs
  maze_game dut (
      .clk, .rst, .up(1'b0), .right(1'b0), .down(1'b0), .left(1'b0), .start(1'b0), .rgb,
      .hsync(), .vsync()
  );
  /* verilator lint_on PINCONNECTEMPTY */

  task automatic clock();
    #1 clk = 1;
    #1 clk = 0;
  endtask

  int pixels[4096];  // by colour

  task automatic count_colours();
    foreach (pixels[colour]) pixels[colour] = 0;
    repeat (800 * 525) begin
      clock();
      if (dut.visible) pixels[rgb]++;
      else if (rgb != 0) wrong("in the blank, rgb should be 0");
    end
  endtask

  initial begin
    rst = 1;
    clock();
    rst = 0;
    force dut.maze_colour = Maze;

    count_colours();
    if (pixels[Yellow] <= InACell) wrong("the title should have its name, in 12'hFD2");
    if (pixels[Maze] != 0 || pixels[DimMaze] == 0) wrong("behind the title, 12'h48E should be 12'h247");

    force dut.on_title = 0;
    count_colours();
    if (pixels[Maze] != 640 * 480) wrong("while the maze is carved, it should be all that shows");

    force dut.playing = 1;
    count_colours();
    if (!(pixels[Yellow] inside {[1 : InACell]})) wrong("in play, only the runner should be 12'hFD2");
    if (!(pixels[Green] inside {[1 : InACell]})) wrong("in play, only the flag should be 12'h4E6");
    if (pixels[Maze] == 0) wrong("in play, the maze should have its own colours");

    force dut.playing = 0;
    force dut.won = 1;
    count_colours();
    if (pixels[Green] <= InACell) wrong("a win should have its cheer, in 12'h4E6");
    if (pixels[Yellow] != 0) wrong("a win should show neither the name nor the runner");
    if (pixels[Maze] != 0 || pixels[DimMaze] == 0) wrong("behind a win, 12'h48E should be 12'h247");
    all_right();
  end

endmodule
