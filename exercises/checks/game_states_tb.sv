// Chapter 4: goes twice round the game's screens, a frame at a time.
module game_states_tb;
  import verdict_pkg::*;

  localparam logic [2:0] Title = 3'b100, Carve = 3'b000, Play = 3'b010, Win = 3'b001;

  logic clk = 0, rst, frame_tick, start, carved, at_exit, new_maze, on_title, playing, won;
  game_states dut (
      .clk, .rst, .frame_tick, .start, .carved, .at_exit, .new_maze, .on_title, .playing, .won
  );

  task automatic clock();
    #1 clk = 1;
    #1 clk = 0;
  endtask

  // `inputs` are start, carved and at_exit.
  task automatic frame(logic [2:0] inputs, logic [2:0] next, string rule);
    logic [2:0] screen;
    logic begins_maze;
    screen = {on_title, playing, won};
    {start, carved, at_exit} = inputs;
    repeat (3) clock();
    if ({on_title, playing, won} != screen) wrong("the state should change only with frame_tick");
    frame_tick = 1;
    #1 begins_maze = new_maze;
    clock();
    frame_tick = 0;
    if ({on_title, playing, won} != next) wrong(rule);
    if (begins_maze != (screen == Title && next == Carve)) wrong("new_maze should mark Title's end");
  endtask

  initial begin
    {rst, frame_tick} = 2'b10;
    clock();
    rst = 0;
    repeat (2) begin
      frame(3'b011, Title, "Title should wait for Start");
      frame(3'b100, Carve, "Start should lead from Title to Carve");
      frame(3'b001, Carve, "Carve should wait for carved");
      frame(3'b010, Play, "carved should lead from Carve to Play");
      frame(3'b010, Play, "Play should last until at_exit");
      frame(3'b011, Win, "at_exit should lead from Play to Win");
      frame(3'b011, Win, "Win should wait for Start");
      frame(3'b110, Title, "Start should lead from Win to Title");
      frame(3'b110, Title, "one long press of Start should count only once");
    end
    all_right();
  end

endmodule
