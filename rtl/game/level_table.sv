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

  typedef enum logic [1:0] {NoTwist, FewWalls, LessRope, ShyMonster} twist_e;

  //                                     small   medium   large     huge
  localparam seconds_t ClassicPar[4] = '{12'h120, 12'h300, 12'h600, 12'h900};
  localparam seconds_t LassoPar = 12'h120;
  localparam int FramesFewerWithExitOpen = 2;

  function automatic rules_t classic_rules(size_e size);
    rules_t rules = '0;
    rules.movement  = ClassicMovement;
    rules.fsm.hints = 1'b1;
    rules.par       = ClassicPar[size];
    return rules;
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
    rules_t rules = '0;
    rules.movement       = LassoMovement;
    rules.loops          = 1'b1;
    rules.chalk_is_trail = 1'b1;
    rules.monsters_hunt  = 1'b1;
    rules.life_at_exit   = life_at_exit;
    rules.points_at_once = 1'b1;
    rules.par            = LassoPar;
    rules.placer         = '{monsters_enter: 1'b1, respawn_at_home: 1'b1};
    rules.lasso = '{
        monster_speed: speed_of(frames_a_cell),
        monster_speed_with_exit_open: speed_of(frames_a_cell - FramesFewerWithExitOpen),
        rope: EndlessRope,
        catch_hold: 24,
        loop_burns: 1'b1,
        default: '0
    };
    if (monsters < 0 || monsters > MaxMonsters) $error("a level has up to MaxMonsters monsters");
    return '{setup: setup, rules: rules};
  endfunction

  // How edition 3's Lasso differs from that.
  function automatic entry_t roped(int monsters, int frames_a_cell, logic life_at_exit,
                                   twist_e twist);
    entry_t entry = lasso(monsters, frames_a_cell, life_at_exit);
    entry.rules.lasso.rope            = twist == LessRope ? ShortRope : FullRope;
    entry.rules.lasso.catch_hold      = 44;
    entry.rules.lasso.loop_burns      = 1'b0;
    entry.rules.lasso.enter_from_afar = 1'b1;
    entry.rules.lasso.shy_monster     = twist == ShyMonster;
    entry.rules.fsm.ready_first       = 1'b1;
    entry.rules.fsm.dying_first       = 1'b1;
    entry.rules.few_walls             = twist == FewWalls;
    return entry;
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

  localparam entry_t RopedLevels[int'(LastLevel)] = '{
      // the same, and what is new in the level
      roped(1, 24, 1'b0, NoTwist),
      roped(2, 24, 1'b0, NoTwist),
      roped(2, 20, 1'b1, NoTwist),
      roped(3, 20, 1'b0, NoTwist),
      roped(3, 18, 1'b0, FewWalls),
      roped(3, 17, 1'b1, NoTwist),
      roped(3, 16, 1'b0, LessRope),
      roped(3, 15, 1'b0, FewWalls),
      roped(3, 14, 1'b0, ShyMonster),
      roped(3, 13, 1'b0, ShyMonster)
  };

  function automatic entry_t row_of(mode_e mode, edition_e edition, level_t index);
    if (mode != Lasso) return ProgressionLevels[index];
    return edition == ThirdEdition ? RopedLevels[index] : LassoLevels[index];
  endfunction

  // Level 0, which these modes have only on the menu, gets the last row.
  entry_t row;
  always_comb begin
    row = row_of(mode_i, edition_i, LastLevel - 1'b1);
    for (int i = 1; i < int'(LastLevel); i++) begin
      if (level_i == level_t'(i)) row = row_of(mode_i, edition_i, level_t'(i - 1));
    end
    if (!has_levels(mode_i)) row = '{setup: options_i, rules: classic_rules(options_i.size)};

    row.rules.points_for_lives = level_i == LastLevel;
    if (backdrop_i) row.rules = classic_rules(Medium);

    row.rules.job_speed   = row.setup.puzzle ? ForPuzzle : ForGame;
    row.rules.chalk_stays = row.setup.puzzle;

    row.rules.offers_lasso  = edition_i != FirstEdition;
    row.rules.fsm.shortcuts = edition_i != FirstEdition;
    row.rules.exact_taps    = edition_i != FirstEdition;
  end

  assign setup_o = row.setup;
  assign rules_o = row.rules;

endmodule
