// A virtual iCEBreaker in which faults can be switched on, as if its bitstream or chip were bad.
module faulty_board
  import maze_pkg::*;
  import rig_pkg::*;
(
    input  logic      clk_i,
    input  logic      load_i,
    input  stimulus_t stimulus_i,
    output probes_t   probes_o,
    input  logic      bad_sprite_i,  // one of the key's images has a dot in its corner
    input  logic      bad_tune_i,    // the first tune's note is off by one count
    input  logic      bad_ram_i,     // one cell's upper wall never opens
    input  cell_t     bad_cell_i,
    input  logic      bad_rule_i     // two lives are all that anyone has
);

  virtual_top u_board (.clk_i, .load_i, .stimulus_i, .probes_o);

`define CORE u_board.u_rig.u_fpga.u_shell.u_core
  localparam int KeyCorner = ((int'(sprite_art_pkg::KeyImages) + 1) * 16 + 2) * 16 + 2;

  logic [CellAddressBits-1:0] address;
  assign address = cell_address(bad_cell_i);

  logic sprite_q, tune_q;  // the bit is flipped
  initial {sprite_q, tune_q} = '0;

  // After each of these edges the whole game is worked out again, so a good board has none.
  logic fault_clock;
  assign fault_clock = `CORE.clk_sys_i && (bad_sprite_i || bad_tune_i || bad_ram_i || bad_rule_i);

  /* verilator lint_off BLKSEQ */
  /* verilator lint_off BLKANDNBLK */
  /* verilator lint_off MULTIDRIVEN */
  always @(negedge fault_clock) begin
    {sprite_q, tune_q} <= {bad_sprite_i, bad_tune_i};
    if (bad_sprite_i != sprite_q) `CORE.u_video.u_sprite_layer.images[KeyCorner][0] ^= 1'b1;
    if (bad_tune_i != tune_q) `CORE.u_sound.u_tune_player.notes[1].lead[0] ^= 1'b1;
    if (bad_ram_i) `CORE.u_logic.u_game.u_maze.u_cursor.u_walls_ram.cells[address][0] = 1'b0;
    if (bad_rule_i && `CORE.u_logic.scene_o.fsm.state == game_pkg::Generate) begin
      `CORE.u_logic.u_game.u_playfield.u_event_handler.lives_o[0] = 3'd2;
    end
  end
  /* verilator lint_on MULTIDRIVEN */
  /* verilator lint_on BLKANDNBLK */
  /* verilator lint_on BLKSEQ */
`undef CORE

endmodule
