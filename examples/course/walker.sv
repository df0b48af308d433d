// Moves the player from the upper left cell, four pixels a frame, through open sides only.
module walker (
    input  logic       clk,
    input  logic       frame_tick, playing,
    input  logic       up, right, down, left,
    output logic [7:0] player_address,
    input  logic [3:0] open_sides,          // of that cell
    output logic [9:0] player_x, player_y,  // in pixels, from the maze's corner
    output logic       at_exit
);

  logic in_a_cell;  // and not between two
  assign in_a_cell      = player_x[4:0] == 0 && player_y[4:0] == 0;
  assign player_address = {player_y[8:5], player_x[8:5]};
  assign at_exit        = in_a_cell && player_address == {4'd11, 4'd15};

  // In a cell the buttons choose the way. Between two, the player keeps going.
  logic [3:0] heading, last_heading;
  assign heading = in_a_cell ? {left, down, right, up} & open_sides : last_heading;

  always_ff @(posedge clk) begin
    if (!playing) begin
      player_x <= 0;
      player_y <= 0;
    end else if (frame_tick) begin
      last_heading <= heading;
      if (heading[0]) player_y <= player_y - 4;
      else if (heading[1]) player_x <= player_x + 4;
      else if (heading[2]) player_y <= player_y + 4;
      else if (heading[3]) player_x <= player_x - 4;
    end
  end

endmodule
