// Fills in the status port after each step, in plain binary numbers. Not part of any bitstream.
module status_reporter
  import maze_pkg::*;
  import game_pkg::*;
  import status_pkg::*;
(
    input  logic                    clk_i,
    input  logic                    rst_i,
    input  logic                    step_done_i,
    /* verilator lint_off UNUSEDSIGNAL */  // some of the scene is only for show
    input  scene_t                  scene_i,
    /* verilator lint_on UNUSEDSIGNAL */
    input  logic [5:0]              clock_frames_i,
    input  logic [31:0]             lfsr_i,
    input  sides_t [MaxPlayers-1:0] latches_i,
    input  sides_t [MaxPlayers-1:0] previous_i,
    input  logic                    saving_i,
    output status_t                 status_o
);

  function automatic logic [16:0] binary(score_t digits);
    logic [16:0] value = '0;
    for (int i = 4; i >= 0; i--) value = value * 17'd10 + 17'(digits[i]);
    return value;
  endfunction

  function automatic logic [17:0] in_frames(clock_t clock);
    logic [16:0] seconds = binary(20'(clock.minutes)) * 17'd60 + binary(20'(clock.seconds));
    return 18'(seconds) * 18'(FramesPerSecond) + 18'(clock_frames_i);
  endfunction

  function automatic player_status_t player(logic index, size_e size, logic furnished,
                                           logic is_inside);
    cell_t home = corner_cell(size, index ? UpperRight : LowerLeft);
    return '{
        at: furnished ? scene_i.places[player_piece(index)] : home,
        lives: scene_i.lives[index],
        escaped: furnished && !is_inside,
        latch: latches_i[index],
        previous: previous_i[index]
    };
  endfunction

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      status_o <= '0;
    end else if (step_done_i) begin
      // The backdrop's pieces take no part in a game.
      automatic logic in_game = !is_attract(scene_i.state);
      automatic roster_t roster = in_game ? scene_i.roster : '0;
      automatic size_e size = in_game ? scene_i.setup.size : scene_i.maze_size;
      automatic cell_t last = last_cell(size);
      automatic logic [1:0] has_player = in_game ? {scene_i.setup.two_players, 1'b1} : '0;

      status_o.frames           <= status_o.frames + 1'b1;
      status_o.state            <= scene_i.state;
      status_o.period           <= scene_i.period;
      status_o.mode             <= scene_i.mode;
      status_o.level            <= scene_i.level;
      status_o.code             <= scene_i.code;
      status_o.cols             <= last.x + 1'b1;
      status_o.rows             <= last.y + 1'b1;
      status_o.clock            <= in_frames(scene_i.clock);
      status_o.score            <= binary(scene_i.score);
      status_o.best_progression <= binary(scene_i.bests.progression);
      status_o.best_single      <= binary(scene_i.bests.single);
      status_o.new_best         <= scene_i.new_best && scene_i.state inside {Win, Lose};
      status_o.saving           <= saving_i;
      status_o.lfsr             <= lfsr_i;
      status_o.maze_in_play     <= roster.furnished && scene_i.state != Generate;
      status_o.chalk_shown      <= scene_i.chalk_shown;
      status_o.has_player       <= has_player;
      status_o.has_monster      <= roster.monsters;
      status_o.has_key          <= roster.keys;
      status_o.exit_open        <= roster.exit_open;
      status_o.exit             <= roster.exit_open ? scene_i.places[Exit] : '0;
      status_o.exit_side        <= roster.exit_side;
      for (int i = 0; i < MaxPlayers; i++) begin
        status_o.players[i] <=
            has_player[i] ? player(1'(i), size, roster.furnished, roster.players[i]) : '0;
      end
      for (int i = 0; i < MaxMonsters; i++) begin
        status_o.monsters[i] <= roster.monsters[i] ? scene_i.places[FirstMonster+4'(i)] : '0;
      end
      for (int i = 0; i < MaxKeys; i++) begin
        status_o.keys[i] <= roster.keys[i] ? scene_i.places[FirstKey+4'(i)] : '0;
      end
    end
  end

endmodule
