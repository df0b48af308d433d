// Chapter 4: presses one button at a time, in cells with random sides.
module walker_tb;
  import verdict_pkg::*;

  localparam int Across[4] = '{0, 1, 0, -1};
  localparam int Down[4] = '{-1, 0, 1, 0};

  logic clk = 0, frame_tick, playing, up, right, down, left;
  logic [3:0] open_sides;
  logic [9:0] player_x, player_y;
  /* verilator lint_off PINCONNECTEMPTY */  // the start has these two
  walker dut (
      .clk, .frame_tick, .playing, .up, .right, .down, .left, .open_sides, .player_x, .player_y,
      .player_address(), .at_exit()
  );
  /* verilator lint_on PINCONNECTEMPTY */

  task automatic clock();
    #1 clk = 1;
    #1 clk = 0;
  endtask

  // The player is to move so many pixels towards that side.
  task automatic frame(logic [1:0] side, int pixels, string rule);
    logic [9:0] x, y;
    {x, y} = {player_x, player_y};
    repeat (3) clock();
    if (player_x != x || player_y != y) wrong("the player should move only with frame_tick");
    frame_tick = 1;
    clock();
    frame_tick = 0;
    if (player_x != x + 10'(pixels * Across[side]) || player_y != y + 10'(pixels * Down[side])) begin
      wrong($sformatf("%s; it went from %0d, %0d to %0d, %0d", rule, x, y, player_x, player_y));
    end
  endtask

  initial begin
    {frame_tick, playing} = 0;
    clock();
    playing = 1;
    for (int turn = 0; turn < 400; turn++) begin
      logic [1:0] side;
      side = 2'(turn < 40 ? 1 + turn % 2 : $urandom);  // first away from the corner
      open_sides = 4'($urandom);
      {left, down, right, up} = 4'b1 << side;
      if (!open_sides[side]) begin
        frame(side, 0, {"a closed ", side_name(int'(side)), " side should stop the player"});
        continue;
      end
      frame(side, 4, {"the player should move 4 pixels towards an open ", side_name(int'(side)), " side"});
      repeat (7) begin
        {left, down, right, up, open_sides} = 8'($urandom);
        frame(side, 4, "between two cells the player should keep going, whatever is pressed");
      end
    end
    playing = 0;
    clock();
    if (player_x != 0 || player_y != 0) wrong("while not playing, the player should be at 0, 0");
    all_right();
  end

endmodule
