// Fills the status and maze-write ports by field name, to hold the harness's decoder against.
module status_packer
  import maze_pkg::*;
  import pins_pkg::*;
  import game_pkg::*;
  import status_pkg::*;
(
    input  logic         flags_i,  // every flag is this or its inverse
    output full_status_t full_o,
    output maze_write_t  maze_write_o
);

  function automatic cell_t cell_at(column_t x, row_t y);
    return '{x: x, y: y};
  endfunction

  status_t status;
  always_comb begin
    status                     = '0;
    status.frames              = 32'h8765_4321;
    status.state               = Lose;
    status.period              = 4'd9;
    status.mode                = Puzzle;
    status.level               = 4'd10;
    status.code                = 16'hBEEF;
    status.cols                = 7'd76;
    status.rows                = 6'd52;
    status.clock               = 18'd215_999;
    status.score               = 17'd70_001;
    status.best_progression    = 17'd80_003;
    status.best_single         = 17'd90_005;
    status.new_best            = flags_i;
    status.saving              = !flags_i;
    status.lfsr                = 32'hF00D_CAFE;
    status.maze_in_play        = flags_i;
    status.chalk_shown         = !flags_i;
    status.has_player          = {!flags_i, flags_i};
    status.players[0].at       = cell_at(75, 51);
    status.players[0].lives    = 2'd2;
    status.players[0].escaped  = 1'b1;
    status.players[0].latch    = 4'b1001;
    status.players[0].previous = 4'b0011;
    status.players[1].at       = cell_at(1, 2);
    status.players[1].lives    = 2'd3;
    status.has_monster         = {!flags_i, flags_i, flags_i};
    status.monsters            = {cell_at(7, 8), cell_at(5, 6), cell_at(3, 4)};
    status.has_key             = {!flags_i, !flags_i, !flags_i, flags_i};
    status.keys[1:0]           = {cell_at(11, 12), cell_at(9, 10)};
    status.keys[3:2]           = {cell_at(15, 16), cell_at(13, 14)};
    status.exit_open           = flags_i;
    status.exit                = cell_at(65, 33);
    status.exit_side           = Down;
  end

  assign full_o = '{
          edition: flags_i ? ThirdEdition : FirstEdition,
          best_lasso: 17'd60_007,
          lives: 3'd5,
          has_fifth_key: !flags_i,
          fifth_key: cell_at(17, 18),
          lasso: '{'{Left, 9'd301}, {Right, Down, Left}, 9'd44, 3'b110, 3'b011, 2'd2, 1'b1, 6'd39},
          released: status
      };

  assign maze_write_o = '{write_walls: flags_i, write_chalk: !flags_i, at: cell_at(75, 51),
                          walls: 4'b1001, chalk: 4'b0011};

endmodule
