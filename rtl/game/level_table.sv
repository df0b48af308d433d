// The one table of how a mode, an edition and a level are played: the maze's setup, and the rules.
//
// Other modules read a rule by its name and never ask which mode it is. So a new level is a row,
// and a new rule is a field of `rules_t`, a value here and one use of it.
module level_table
  import maze_pkg::*;
  import pins_pkg::*;
  import game_pkg::*;
(
    input  mode_e    mode_i,
    input  edition_e edition_i,
    input  level_t   level_i,
    input  setup_t   options_i,   // for the modes that have no levels
    input  logic     backdrop_i,  // no game has begun, and the maze is the one behind the menus
    output setup_t   setup_o,
    output rules_t   rules_o
);

  typedef struct packed {
    setup_t setup;
    rules_t rules;
  } entry_t;

  //                                     small   medium   large     huge
  localparam seconds_t ClassicPar[4] = '{12'h120, 12'h300, 12'h600, 12'h900};
  localparam seconds_t LassoPar = 12'h120;
  localparam int FramesFewerWithExitOpen = 2;

  function automatic rules_t classic_rules(size_e size);
    return '{engine: ClassicEngine, hints: 1'b1, par: ClassicPar[size], default: '0};
  endfunction

  /* verilator coverage_off */  // runs at elaboration
  function automatic entry_t level(size_e size, int keys, int monsters);
    setup_t setup = '{monsters: 2'(monsters), keys: 3'(keys), size: size, default: '0};
    if (size == Huge) $error("only a puzzle can be huge");
    if (keys < 1 || keys > MaxKeys) $error("a level has from 1 to MaxKeys keys");
    if (monsters < 0 || monsters > MaxMonsters) $error("a level has up to MaxMonsters monsters");
    return '{setup: setup, rules: classic_rules(size)};
  endfunction

  function automatic entry_t lasso(int monsters, int frames_a_cell, logic life_at_exit);
    setup_t setup = '{monsters: 2'(monsters), keys: 3'(LassoKeys), size: LassoSize, default: '0};
    rules_t rules = '{
        engine: LassoEngine,
        loops: 1'b1,
        chalk_is_trail: 1'b1,
        monsters_enter: 1'b1,
        respawn_at_home: 1'b1,
        life_at_exit: life_at_exit,
        points_at_once: 1'b1,
        par: LassoPar,
        monster_speed: speed_of(frames_a_cell),
        monster_speed_with_exit_open: speed_of(frames_a_cell - FramesFewerWithExitOpen),
        default: '0
    };
    if (monsters < 0 || monsters > MaxMonsters) $error("a level has up to MaxMonsters monsters");
    return '{setup: setup, rules: rules};
  endfunction
  /* verilator coverage_on */

  localparam entry_t ProgressionLevels[int'(LastLevel)] = '{
      //    size, keys, monsters
      level(Small,  1, 0),
      level(Small,  2, 1),
      level(Medium, 1, 1),
      level(Medium, 2, 1),
      level(Medium, 3, 1),
      level(Medium, 2, 2),
      level(Medium, 3, 2),
      level(Medium, 4, 2),
      level(Medium, 3, 3),
      level(Medium, 4, 3)
  };

  localparam entry_t LassoLevels[int'(LastLevel)] = '{
      // monsters, their frames a cell, a life at the exit
      lasso(1, 24, 1'b0),
      lasso(2, 24, 1'b0),
      lasso(2, 20, 1'b1),
      lasso(3, 20, 1'b0),
      lasso(3, 18, 1'b0),
      lasso(3, 17, 1'b1),
      lasso(3, 16, 1'b0),
      lasso(3, 15, 1'b0),
      lasso(3, 14, 1'b0),
      lasso(3, 13, 1'b0)
  };

  // Level 0, which these modes have only on the menu, gets the last row.
  entry_t row;
  always_comb begin
    row = mode_i == Lasso ? LassoLevels[LastLevel-1] : ProgressionLevels[LastLevel-1];
    for (int i = 1; i < int'(LastLevel); i++) begin
      if (level_i == level_t'(i)) row = mode_i == Lasso ? LassoLevels[i-1] : ProgressionLevels[i-1];
    end
    if (!has_levels(mode_i)) row = '{setup: options_i, rules: classic_rules(options_i.size)};

    row.rules.points_for_lives = level_i == LastLevel;
    row.rules.exact_taps       = edition_i == SecondEdition;
  end

  assign setup_o = row.setup;
  assign rules_o = backdrop_i ? classic_rules(Medium) : row.rules;

endmodule
