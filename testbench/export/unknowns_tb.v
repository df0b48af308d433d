// Plays into a one-player game on a `mazerunner` whose registers and RAMs all start unknown, and
// fails if an output is ever unknown after reset. So no output depends on what they held before.
//
// +mode=N picks the menu's row, from 0. With +draw it also sweeps the first picture and one of the
// game. Otherwise the pixel clock stands still, and `extra_tick_i` stands in for the vertical blank.
module unknowns_tb;

  localparam [7:0] Nothing = 8'h00, Up = 8'h01, Right = 8'h02, Down = 8'h04, Start = 8'h80;
  localparam [3:0] Play = 5;
  localparam FramesOfPlay = 90;  // Lasso's first monster comes in after 60
  localparam ClocksToStage = 200;  // from the end of a step until its picture is ready
  localparam PixelClocksAFrame = 800 * 525;

  reg clk_pix = 0, clk_sys = 0, rst = 1, tick = 0;
  reg [7:0] buttons = Nothing;

  wire [14:0] vga;
  wire [343:0] status;
  wire [22:0] maze_write;
  wire [15:0] pads;
  wire [2:0] flash;
  wire pad_select, audio;
  wire [31:0] steps = status[343:312];
  wire [3:0] state = status[311:308];

  // No pads and no flash chip: their pins are pulled up.
  mazerunner u_core (
      .clk_pix_i      (clk_pix),
      .clk_sys_i      (clk_sys),
      .rst_i          (rst),
      .seed_i         (32'd1),
      .extra_tick_i   (tick),
      .pad_pins_i     (12'hFFF),
      .pad_select_o   (pad_select),
      .board_buttons_i(buttons),
      .pads_o         (pads),
      .vga_o          (vga),
      .audio_o        (audio),
      .flash_o        (flash),
      .flash_miso_i   (1'b1),
      .status_o       (status),
      .maze_write_o   (maze_write)
  );

  // The first picture's theme makes every colour black, but Icarus reads an unknown word from the
  // palette if any bit of the address is unknown. The bench `faults` checks that picture on random values.
  reg in_first_picture = 0;
  wire [11:0] colour = in_first_picture ? 12'h000 : vga[11:0];

  // One unknown bit makes the parity of them all unknown.
  wire parity = ^{vga[14:12], colour, status, maze_write, pads, flash, pad_select, audio};

  task check;
    if (!rst && parity !== 1'b0 && parity !== 1'b1) begin
      $display("FAIL: an output is unknown after %0d steps", steps);
      $display("vga %b, audio %b, maze_write %b, flash %b", vga, audio, maze_write, flash);
      $display("pads %b, pad_select %b, status %h", pads, pad_select, status);
      $stop;
    end
  endtask

  task system_clocks(input integer count);
    repeat (count) begin
      #1 clk_sys = 1;
      #1 clk_sys = 0;
      check;
    end
  endtask

  task pixel_clocks(input integer count);
    repeat (count) begin
      #1 clk_pix = 1;
      #1 clk_pix = 0;
      check;
    end
  endtask

  task frame(input [7:0] held);
    reg [31:0] steps_before;
    integer clocks;
    begin
      steps_before = steps;
      buttons = held;
      tick = 1;
      system_clocks(4);
      tick = 0;
      for (clocks = 0; steps == steps_before; clocks = clocks + 1) begin
        if (clocks == 2000) begin
          $display("FAIL: step %0d does not end", steps);
          $stop;
        end
        system_clocks(1);
      end
    end
  endtask

  task press(input [7:0] button);
    begin
      frame(button);
      frame(Nothing);
    end
  endtask

  integer mode = 0;
  initial begin
    if (!$value$plusargs("mode=%d", mode)) $display("no +mode=N, so it is the first");
    repeat (8) begin
      system_clocks(1);
      pixel_clocks(32);
    end
    rst = 0;
    system_clocks(1000);  // in which it finds that there is no flash chip

    // As on a board, the first picture comes before the first step. It is black, and in it the pixel
    // side's counters and line buffer lose what they held.
    in_first_picture = 1;
    if ($test$plusargs("draw")) pixel_clocks(PixelClocksAFrame - 800 * 20);
    in_first_picture = 0;

    press(Start);
    repeat (mode) press(Down);
    repeat (2) press(Start);
    while (state != Play && steps < 200) frame(Nothing);
    if (state != Play) begin
      $display("FAIL: the game did not begin");
      $stop;
    end
    repeat (FramesOfPlay / 2) frame(Up);
    repeat (FramesOfPlay / 2) frame(Right);

    system_clocks(ClocksToStage);
    if ($test$plusargs("draw")) pixel_clocks(PixelClocksAFrame);
    $display("PASS: every output was known through %0d steps of mode %0d", steps, mode);
    $finish;
  end

endmodule
