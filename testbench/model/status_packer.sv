// Fills the status and maze-write ports by field name, to hold the harness's decoder against.
module status_packer
  import maze_pkg::*;
  import game_pkg::*;
  import status_pkg::*;
(
    input  logic        flags_i,  // every flag is this or its inverse
    output status_t     status_o,
    output maze_write_t maze_write_o
);

  function automatic cell_t cell_at(column_t x, row_t y);
    return '{x: x, y: y};
  endfunction

  always_comb begin
    status_o                     = '0;
    status_o.frames              = 32'h8765_4321;
    status_o.state               = Lose;
    status_o.period              = 4'd9;
    status_o.mode                = Puzzle;
    status_o.level               = 4'd10;
    status_o.code                = 16'hBEEF;
    status_o.cols                = 7'd76;
    status_o.rows                = 6'd52;
    status_o.clock               = 18'd215_999;
    status_o.score               = 17'd70_001;
    status_o.best_progression    = 17'd80_003;
    status_o.best_single         = 17'd90_005;
    status_o.new_best            = flags_i;
    status_o.saving              = !flags_i;
    status_o.lfsr                = 32'hF00D_CAFE;
    status_o.maze_in_play        = flags_i;
    status_o.chalk_shown         = !flags_i;
    status_o.has_player          = {!flags_i, flags_i};
    status_o.players[0].at       = cell_at(75, 51);
    status_o.players[0].lives    = 2'd2;
    status_o.players[0].escaped  = 1'b1;
    status_o.players[0].latch    = 4'b1001;
    status_o.players[0].previous = 4'b0011;
    status_o.players[1].at       = cell_at(1, 2);
    status_o.players[1].lives    = 2'd3;
    status_o.has_monster         = {!flags_i, flags_i, flags_i};
    status_o.monsters            = {cell_at(7, 8), cell_at(5, 6), cell_at(3, 4)};
    status_o.has_key             = {!flags_i, !flags_i, !flags_i, flags_i};
    status_o.keys[1:0]           = {cell_at(11, 12), cell_at(9, 10)};
    status_o.keys[3:2]           = {cell_at(15, 16), cell_at(13, 14)};
    status_o.exit_open           = flags_i;
    status_o.exit                = cell_at(65, 33);
    status_o.exit_side           = Down;
  end

  assign maze_write_o = '{write_walls: flags_i, write_chalk: !flags_i, at: cell_at(75, 51),
                          walls: 4'b1001, chalk: 4'b0011};

endmodule
