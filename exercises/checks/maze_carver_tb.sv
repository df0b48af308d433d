// Chapter 3: has the carver make 20 mazes in an array, and judges each one.
module maze_carver_tb;
  import verdict_pkg::*;

  localparam int Columns = 16, Rows = 12, Cells = Columns * Rows;
  localparam int Steps[4] = '{-Columns, 1, Columns, -1};

  logic clk = 0, rst, new_maze, carve_tick, carved, write;
  logic [7:0] carver_address, write_address;
  logic [3:0] open_sides, write_data, walls[256];
  maze_carver dut (
      .clk, .rst, .new_maze, .carve_tick, .carved, .carver_address, .open_sides,
      .write, .write_address, .write_data
  );

  always @(posedge clk) begin
    if (write) walls[write_address] <= write_data;
    open_sides <= walls[carver_address];
  end

  task automatic clock();
    #1 clk = 1;
    #1 clk = 0;
  endtask

  function automatic string name_of(int place);
    return $sformatf("the cell in row %0d, column %0d", place / Columns, place % Columns);
  endfunction

  function automatic bit is_outer(int place, int side);
    case (side)
      0: return place < Columns;
      1: return place % Columns == Columns - 1;
      2: return place >= Cells - Columns;
      default: return place % Columns == 0;
    endcase
  endfunction

  // Returns how many openings there are.
  function automatic int check_sides();
    int open = 0;
    for (int place = 0; place < Cells; place++) begin
      for (int side = 0; side < 4; side++) begin
        string what;
        if (!walls[place][side]) continue;
        open++;
        what = {"the ", side_name(side), " side of ", name_of(place), " is open"};
        if (is_outer(place, side)) wrong({what, ", and leads out of the maze"});
        else if (!walls[place+Steps[side]][side^2]) wrong({what, ", but not from the cell beyond"});
      end
    end
    return open / 2;
  endfunction

  // A maze is perfect if all its cells are joined, by one opening fewer than there are cells.
  function automatic void check_maze();
    bit reached[256];
    int openings, waiting[$];
    openings = check_sides();
    foreach (reached[place]) reached[place] = place == 0;
    waiting.push_back(0);
    while (waiting.size() != 0) begin
      int place;
      place = waiting.pop_front();
      for (int side = 0; side < 4; side++) begin
        if (!walls[place][side] || reached[8'(place+Steps[side])]) continue;
        reached[8'(place+Steps[side])] = 1;
        waiting.push_back((place + Steps[side]) & 255);
      end
    end
    for (int place = 0; place < Cells; place++) begin
      if (!reached[place]) wrong({"the carver is done, but ", name_of(place), " cannot be reached"});
    end
    if (openings != Cells - 1) wrong("the maze has a loop: a cell was broken into twice");
  endfunction

  initial begin
    {rst, new_maze, carve_tick} = 3'b100;
    clock();
    rst = 0;
    repeat (20) begin
      for (int turns = 0; !carved && !has_ended; turns++) begin
        carve_tick = 1;
        clock();
        carve_tick = 0;
        repeat (5 + $urandom % 4) clock();
        if (turns == 20_000) begin
          if (check_sides() == 0) wrong("no wall is ever knocked through");
          else wrong("the walk never ends; does it enter only unvisited cells, and follow the chalk back?");
        end
      end
      check_maze();
      new_maze = 1;
      clock();
      new_maze = 0;
    end
    all_right();
  end

endmodule
