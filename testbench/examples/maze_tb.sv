// A self-checking SystemVerilog testbench, to copy. It has `maze` carve and checks the result.
//
//   ./run test maze_tb
module maze_tb;
  import maze_pkg::*;

  localparam int Columns = MazeColumns[Small];
  localparam int Cells = Columns * MazeRows[Small];

  logic clk = 1'b0;
  always #1 clk <= !clk;

  logic rst = 1'b1, generate_maze = 1'b0, frame = 1'b0, busy;
  code_t code;
  /* verilator lint_off UNUSEDSIGNAL */  // only the walls and the job matter here
  maze_write_t write;
  maze_t state;
  /* verilator lint_on UNUSEDSIGNAL */

  /* verilator lint_off PINCONNECTEMPTY */
  maze u_maze (
      .clk_i         (clk),
      .rst_i         (rst),
      .generate_i    (generate_maze),
      .size_i        (Small),
      .code_i        (code),
      .loops_i       (1'b0),
      .few_walls_i   (1'b0),
      .solve_i       (1'b0),
      .start_i       ('0),
      .at_goal_i     (1'b0),
      .frame_i       (frame),
      .speed_i       (ForGame),
      .busy_o        (busy),
      .request_i     ('0),
      .cursor_o      (),
      .write_o       (write),
      .random_taken_i(1'b0),
      .maze_o        (state)
  );
  /* verilator lint_on PINCONNECTEMPTY */

  // ---- Driver. Inputs change on the falling edge, so they never race with the design.

  task automatic carve(code_t with_code);
    @(negedge clk) {rst, generate_maze, code} = {2'b01, with_code};
    @(negedge clk) generate_maze = 1'b0;
    while (state.job != NoJob) begin
      @(negedge clk) frame = 1'b1;
      @(negedge clk) frame = 1'b0;
      while (busy) @(negedge clk);
    end
  endtask

  // ---- Monitor. It keeps its own copy of the walls, from the write port.

  sides_t open_sides[Cells];
  always @(posedge clk) begin
    if (write.write_walls) open_sides[int'(write.at.y)*Columns+int'(write.at.x)] <= write.walls;
  end

  // ---- Checker. A maze is perfect if it joins all cells with one passage fewer than there are.

  localparam int Beyond[4] = '{-Columns, 1, Columns, -1};  // up, right, down, left

  function automatic logic is_connected();
    logic [Cells-1:0] reached = 1;
    int queue[$] = '{0};
    while (queue.size() > 0) begin
      int here = queue.pop_front();
      for (int side = 0; side < 4; side++) begin
        if (open_sides[here][side] && !reached[here+Beyond[side]]) begin
          reached[here+Beyond[side]] = 1'b1;
          queue.push_back(here + Beyond[side]);
        end
      end
    end
    return reached == '1;
  endfunction

  task automatic check();
    int faces = 0;
    foreach (open_sides[i]) faces += $countones(open_sides[i]);
    if (faces != 2 * (Cells - 1)) $fatal(1, "maze %h has %0d open faces", code, faces);
    if (!is_connected()) $fatal(1, "maze %h is not connected", code);
  endtask

  initial begin
    repeat (4) @(negedge clk);
    for (int i = 0; i < 20; i++) begin
      carve(code_t'(i * 3271));
      check();
    end
    $display("PASS: 20 mazes are perfect");
    $finish;
  end

  initial #1_000_000 $fatal(1, "the carving does not end");

endmodule
