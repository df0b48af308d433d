// Fills in the status port after each step, in plain binary numbers. Not part of any bitstream.
module status_reporter
  import maze_pkg::*;
  import game_pkg::*;
  import pieces_pkg::*;
  import scene_pkg::*;
  import scores_pkg::*;
  import status_pkg::*;
(
    input  logic         clk_i,
    input  logic         rst_i,
    input  logic         step_done_i,
    input  scene_t       scene_i,
    input  saved_t       saved_i,
    output full_status_t status_o,
    output pieces_t      pieces_o      // of every kind, for logs
);

  /* verilator lint_off UNUSEDSIGNAL */  // these functions each read only a part of a struct
  function automatic logic [16:0] binary(score_t digits);
    logic [16:0] value = '0;
    for (int i = 4; i >= 0; i--) value = value * 17'd10 + 17'(digits[i]);
    return value;
  endfunction

  function automatic logic [17:0] in_frames(scoreboard_t scores);
    logic [16:0] minutes = binary(20'(scores.clock.minutes));
    logic [16:0] seconds = minutes * 17'd60 + binary(20'(scores.clock.seconds));
    return 18'(seconds) * 18'(FramesPerSecond) + 18'(scores.clock_frames);
  endfunction

  function automatic status_t describe(scene_t scene, saved_t saved, logic [31:0] frames);
    // The backdrop's pieces take no part in a game.
    logic in_game = !is_attract(scene.fsm.state);
    size_e size = in_game ? scene.settings.setup.size : scene.maze.size;
    status_t status = '0;

    status.frames           = frames;
    status.state            = scene.fsm.state;
    status.period           = scene.playfield.cycle.period;
    status.mode             = scene.settings.mode;
    status.level            = scene.settings.level;
    status.code             = scene.settings.code;
    status.cols             = last_column(size) + 1'b1;
    status.rows             = last_row(size) + 1'b1;
    status.clock            = in_frames(scene.scores);
    status.score            = binary(scene.scores.score);
    status.best_progression = binary(saved.bests.progression);
    status.best_single      = binary(saved.bests.single);
    status.new_best         = saved.new_best && scene.fsm.state inside {Win, Lose};
    status.saving           = saved.saving;
    status.lfsr             = scene.maze.lfsr;
    status.chalk_shown      = scene.shown.chalk;
    if (!in_game) return status;

    status.maze_in_play = scene.playfield.pieces.placed && scene.fsm.state != Generate;
    status.has_player   = {scene.settings.setup.two_players, 1'b1};
    status.has_monster  = scene.playfield.pieces.present[Monster][MaxMonsters-1:0];
    status.has_key      = scene.playfield.pieces.present[Key][MaxKeys-1:0];
    status.exit_open    = scene.playfield.pieces.present[Exit][0];
    status.exit_side    = scene.playfield.pieces.exit_side;
    if (status.exit_open) status.exit = scene.playfield.pieces.at[Exit][0];
    for (int i = 0; i < MaxPlayers; i++) begin
      if (status.has_player[i]) begin
        status.players[i] = '{
            at: scene.playfield.pieces.placed ? scene.playfield.pieces.at[Player][i] :
                corner_cell(size, i == 0 ? LowerLeft : UpperRight),
            lives: scene.playfield.lives[i] > 3 ? 2'd3 : 2'(scene.playfield.lives[i]),
            escaped: scene.playfield.pieces.placed && !scene.playfield.pieces.present[Player][i],
            latch: scene.playfield.steering[i].latch,
            previous: scene.playfield.steering[i].previous
        };
      end
    end
    for (int i = 0; i < MaxMonsters; i++) begin
      if (status.has_monster[i]) status.monsters[i] = scene.playfield.pieces.at[Monster][i];
    end
    for (int i = 0; i < MaxKeys; i++) begin
      if (status.has_key[i]) status.keys[i] = scene.playfield.pieces.at[Key][i];
    end
    return status;
  endfunction

  function automatic full_status_t describe_all(scene_t scene, saved_t saved, logic [31:0] frames);
    full_status_t status = '0;
    status.released   = describe(scene, saved, frames);
    status.edition    = scene.settings.edition;
    status.best_lasso = binary(saved.bests.lasso);
    status.lives      = scene.playfield.lives[0];
    if (scene.settings.rules.movement != LassoMovement || !status.released.maze_in_play) begin
      return status;
    end

    status.lasso         = scene.playfield.lasso;
    status.has_fifth_key = scene.playfield.pieces.present[Key][MaxKeys];
    if (status.has_fifth_key) status.fifth_key = scene.playfield.pieces.at[Key][MaxKeys];
    for (int i = 0; i < MaxMonsters; i++) begin
      if (!status.released.has_monster[i]) status.lasso.facing[i] = Up;
    end
    return status;
  endfunction

  // An absent piece's cell is left over from an earlier game.
  function automatic pieces_t only_present(pieces_t pieces);
    for (int k = 0; k < Kinds; k++) begin
      for (int i = 0; i < MostOfAKind; i++) if (!pieces.present[k][i]) pieces.at[k][i] = '0;
    end
    return pieces;
  endfunction
  /* verilator lint_on UNUSEDSIGNAL */

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      status_o <= '0;
      pieces_o <= '0;
    end else if (step_done_i) begin
      status_o <= describe_all(scene_i, saved_i, status_o.released.frames + 1'b1);
      pieces_o <= is_attract(scene_i.fsm.state) ? '0 : only_present(scene_i.playfield.pieces);
    end
  end

  logic unused_fields;  // some of each is only for show
  assign unused_fields = ^{scene_i, saved_i};

endmodule
