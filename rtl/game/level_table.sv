// What each level of the progression is played with.
module level_table
  import maze_pkg::*;
  import game_pkg::*;
(
    input  level_t level_i,
    output setup_t setup_o
);

  function automatic setup_t level(size_e size, logic [2:0] keys, logic [1:0] monsters);
    return '{puzzle: 0, two_players: 0, monsters: monsters, keys: keys, size: size, quick: 0};
  endfunction

  always_comb begin
    unique case (level_i)
      //                       size, keys, monsters
      4'd1:    setup_o = level(Small, 1, 0);
      4'd2:    setup_o = level(Small, 2, 1);
      4'd3:    setup_o = level(Medium, 1, 1);
      4'd4:    setup_o = level(Medium, 2, 1);
      4'd5:    setup_o = level(Medium, 3, 1);
      4'd6:    setup_o = level(Medium, 2, 2);
      4'd7:    setup_o = level(Medium, 3, 2);
      4'd8:    setup_o = level(Medium, 4, 2);
      4'd9:    setup_o = level(Medium, 3, 3);
      default: setup_o = level(Medium, 4, 3);
    endcase
  end

endmodule
