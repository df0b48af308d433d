// Uses `mazerunner` as a design written for an earlier release may: its parameters, every port at its
// width, and every field by its name and bits. Elaborating it is the test.
module released_user
  import maze_pkg::*;
  import pins_pkg::*;
  import game_pkg::*;
  import status_pkg::*;
(
    input  logic         clk_pix_i,
    input  logic         clk_sys_i,
    input  logic         rst_i,
    input  logic [31:0]  seed_i,
    input  logic         extra_tick_i,
    input  logic [11:0]  pad_pins_i,
    output logic         pad_select_o,
    input  logic [7:0]   board_buttons_i,
    output logic [15:0]  pads_o,
    output logic [14:0]  vga_o,
    output logic         audio_o,
    output logic [2:0]   flash_o,
    input  logic         flash_miso_i,
    output logic [343:0] status_o,
    output logic [22:0]  maze_write_o
);

  mazerunner #(
      .FlashBase         (24'h100000),
      .SinglePortMazeCopy(1'b1),
      .Edition           (2)
  ) u_mazerunner (
      .clk_pix_i,
      .clk_sys_i,
      .rst_i,
      .seed_i,
      .extra_tick_i,
      .pad_pins_i,
      .pad_select_o,
      .board_buttons_i,
      .pads_o,
      .vga_o,
      .audio_o,
      .flash_o,
      .flash_miso_i,
      .status_o,
      .maze_write_o
  );

  if (PixelsPerSystemClock != 32) begin : gen_check_clocks
    $error("the ratio of the clocks has changed");
  end

  if ({Up, Right, Down, Left} != 8'b00_01_10_11 ||
      {Progression, Single, Puzzle, Lasso} != 8'b00_01_10_11 ||
      {Title, Menu, Options, Level, Generate, Play, KeyFound, Escaped, Eaten, Paused, Solve, Win,
       Lose, Caught} != 56'h0123456789ABCD) begin : gen_check_enums
    $error("a side, a mode or a state has another number");
  end

  // With only these bits set, the field must be all ones.
  `define RELEASED_FIELD(TYPE, FIELD, LOWEST, WIDTH) \
    localparam TYPE TYPE``_``FIELD = TYPE'($bits(TYPE)'({WIDTH{1'b1}}) << LOWEST); \
    if ($bits(TYPE``_``FIELD.FIELD) != WIDTH || WIDTH'(TYPE``_``FIELD.FIELD) != '1) \
    begin : gen_``TYPE``_``FIELD \
      $error(`"TYPE.FIELD has other bits`"); \
    end

  `RELEASED_FIELD(cell_t, x, 6, 7)
  `RELEASED_FIELD(cell_t, y, 0, 6)

  `RELEASED_FIELD(maze_write_t, write_walls, 22, 1)
  `RELEASED_FIELD(maze_write_t, write_chalk, 21, 1)
  `RELEASED_FIELD(maze_write_t, at, 8, 13)
  `RELEASED_FIELD(maze_write_t, walls, 4, 4)
  `RELEASED_FIELD(maze_write_t, chalk, 0, 4)

  `RELEASED_FIELD(rgb_t, red, 8, 4)
  `RELEASED_FIELD(rgb_t, green, 4, 4)
  `RELEASED_FIELD(rgb_t, blue, 0, 4)

  `RELEASED_FIELD(vga_t, visible, 14, 1)
  `RELEASED_FIELD(vga_t, vsync_n, 13, 1)
  `RELEASED_FIELD(vga_t, hsync_n, 12, 1)
  `RELEASED_FIELD(vga_t, rgb, 0, 12)

  `RELEASED_FIELD(pad_pins_t, pin9, 5, 1)
  `RELEASED_FIELD(pad_pins_t, pin6, 4, 1)
  `RELEASED_FIELD(pad_pins_t, pin4, 3, 1)
  `RELEASED_FIELD(pad_pins_t, pin3, 2, 1)
  `RELEASED_FIELD(pad_pins_t, pin2, 1, 1)
  `RELEASED_FIELD(pad_pins_t, pin1, 0, 1)

  `RELEASED_FIELD(buttons_t, start, 7, 1)
  `RELEASED_FIELD(buttons_t, c, 6, 1)
  `RELEASED_FIELD(buttons_t, b, 5, 1)
  `RELEASED_FIELD(buttons_t, a, 4, 1)
  `RELEASED_FIELD(buttons_t, directions, 0, 4)

  `RELEASED_FIELD(spi_t, cs_n, 2, 1)
  `RELEASED_FIELD(spi_t, sck, 1, 1)
  `RELEASED_FIELD(spi_t, mosi, 0, 1)

  `RELEASED_FIELD(player_status_t, at, 11, 13)
  `RELEASED_FIELD(player_status_t, lives, 9, 2)
  `RELEASED_FIELD(player_status_t, escaped, 8, 1)
  `RELEASED_FIELD(player_status_t, latch, 4, 4)
  `RELEASED_FIELD(player_status_t, previous, 0, 4)

  `RELEASED_FIELD(status_t, frames, 312, 32)
  `RELEASED_FIELD(status_t, state, 308, 4)
  `RELEASED_FIELD(status_t, period, 304, 4)
  `RELEASED_FIELD(status_t, mode, 302, 2)
  `RELEASED_FIELD(status_t, level, 298, 4)
  `RELEASED_FIELD(status_t, code, 282, 16)
  `RELEASED_FIELD(status_t, cols, 275, 7)
  `RELEASED_FIELD(status_t, rows, 269, 6)
  `RELEASED_FIELD(status_t, clock, 251, 18)
  `RELEASED_FIELD(status_t, score, 234, 17)
  `RELEASED_FIELD(status_t, best_progression, 217, 17)
  `RELEASED_FIELD(status_t, best_single, 200, 17)
  `RELEASED_FIELD(status_t, new_best, 199, 1)
  `RELEASED_FIELD(status_t, saving, 198, 1)
  `RELEASED_FIELD(status_t, lfsr, 166, 32)
  `RELEASED_FIELD(status_t, maze_in_play, 165, 1)
  `RELEASED_FIELD(status_t, chalk_shown, 164, 1)
  `RELEASED_FIELD(status_t, has_player, 162, 2)
  `RELEASED_FIELD(status_t, players, 114, 48)
  `RELEASED_FIELD(status_t, has_monster, 111, 3)
  `RELEASED_FIELD(status_t, monsters, 72, 39)
  `RELEASED_FIELD(status_t, has_key, 68, 4)
  `RELEASED_FIELD(status_t, keys, 16, 52)
  `RELEASED_FIELD(status_t, exit_open, 15, 1)
  `RELEASED_FIELD(status_t, exit, 2, 13)
  `RELEASED_FIELD(status_t, exit_side, 0, 2)

  `undef RELEASED_FIELD

endmodule
