// The conditions on which a line of the script is shown. Each line names one, and after each step
// `text_composer` asks `applies` about every line.
package text_conditions_pkg;
  import maze_pkg::*;
  import game_pkg::*;
  import pieces_pkg::*;
  import scene_pkg::*;
  import last_event_pkg::*;

  typedef enum logic [6:0] {
    Never, OnTitle, OnMenu, OnOptions, OnLevel, OnGenerate, OnReady, OnDying, OnSolve, OnPause,
    OnWin, OnLose,
    TitleWithLasso, MenuWithLasso, MenuWithKeys, MenuLasso,
    OptionsSingle, OptionsPuzzle, OptionsTwoPlayers,
    OptionsSmall, OptionsMedium, OptionsLarge, OptionsHuge, OptionsClassic, OptionsQuick,
    CodeRandom, CodeChosen, CodeEditing, BeforeMaze, BeforeGame,
    LevelCleared, ProgressionCleared, LevelFacts, LassoLevel,
    CardFewWalls, CardShortRope, CardShyMonster,
    LassoLesson, FromStep1, FromStep2, FromStep3, FromStep4, FromStep5, FromStep6, FromStep7,
    FromStep8,
    WonAllLevels, WonProgression, WonLasso, WonClassic,
    WonWithKeys, WonUnaided, WonWithChalk,
    LostToMonsters, LostToTime, GameOver, PlayAgain, NewBest,
    InGame, InLevels, InTwoPlayers, InPuzzle, Running, RunningPuzzle, TwoPlayersBegin,
    RunningLasso, KeysCarried, LassoExit,
    AfterKey, AfterExit, AfterEaten, AfterOneOfTwoEaten, AfterEscape,
    AfterCatch, CatchingTwo, CatchingThree
  } when_e;

  /* verilator lint_off UNUSEDSIGNAL */  // only a part of the scene matters here
  function automatic logic applies(when_e when, scene_t scene, event_e last_event, logic new_best,
                                   logic [3:0] step);
    state_e state = scene.fsm.state;
    mode_e mode = scene.settings.mode;
    logic in_game = !is_attract(state) && state != Level;
    logic two_players = scene.settings.setup.two_players;
    logic first_ten_seconds = scene.scores.clock < 16'h0010;
    logic on_code_screen = state == Options || (state == Level && scene.settings.level == 1);
    logic game_over = state == Win || state == Lose;
    logic out_of_time = !out_of_lives(scene.playfield.lives);
    rules_t rules = scene.settings.rules;
    logic lesson = is_lasso_lesson(scene);
    logic running_lasso = is_running(state) && mode == Lasso;
    unique case (when)
      OnTitle:            return state == Title;
      OnMenu:             return state == Menu;
      OnOptions:          return state == Options;
      OnLevel:            return state == Level;
      OnGenerate:         return state == Generate;
      OnReady:            return state == Ready;
      OnDying:            return state == Dying;
      OnSolve:            return state == Solve;
      OnPause:            return state == Paused;
      OnWin:              return state == Win;
      OnLose:             return state == Lose;
      TitleWithLasso:     return state == Title && rules.offers_lasso;
      MenuWithLasso:      return state == Menu && rules.offers_lasso;
      MenuWithKeys:       return state == Menu && mode != Puzzle;
      MenuLasso:          return state == Menu && mode == Lasso;
      OptionsSingle:      return state == Options && mode == Single;
      OptionsPuzzle:      return state == Options && mode == Puzzle;
      OptionsTwoPlayers:  return state == Options && two_players;
      OptionsSmall:       return state == Options && scene.settings.setup.size == Small;
      OptionsMedium:      return state == Options && scene.settings.setup.size == Medium;
      OptionsLarge:       return state == Options && scene.settings.setup.size == Large;
      OptionsHuge:        return state == Options && scene.settings.setup.size == Huge;
      OptionsClassic:     return state == Options && !scene.settings.setup.quick;
      OptionsQuick:       return state == Options && scene.settings.setup.quick;
      CodeRandom:         return on_code_screen && !scene.settings.code_entry.chosen;
      CodeChosen:         return on_code_screen && scene.settings.code_entry.chosen;
      CodeEditing:        return scene.settings.code_entry.editing;
      BeforeMaze:         return state == Options || state == Level;
      BeforeGame:         return state == Menu || on_code_screen;
      LevelCleared:       return is_level_cleared(scene);
      ProgressionCleared: return is_level_cleared(scene) && mode == Progression;
      LevelFacts:         return state == Level && !lesson;
      LassoLevel:         return state == Level && !lesson && mode == Lasso;
      CardFewWalls:       return state == Level && rules.few_walls;
      CardShortRope:      return state == Level && rules.lasso.rope == ShortRope;
      CardShyMonster:     return state == Level && rules.lasso.shy_monster;
      LassoLesson:        return lesson;
      FromStep1:          return lesson && step >= 1;
      FromStep2:          return lesson && step >= 2;
      FromStep3:          return lesson && step >= 3;
      FromStep4:          return lesson && step >= 4;
      FromStep5:          return lesson && step >= 5;
      FromStep6:          return lesson && step >= 6;
      FromStep7:          return lesson && step >= 7;
      FromStep8:          return lesson && step >= 8;
      WonAllLevels:       return state == Win && has_levels(mode);
      WonProgression:     return state == Win && mode == Progression;
      WonLasso:           return state == Win && mode == Lasso;
      WonClassic:         return state == Win && mode != Lasso;
      WonWithKeys:        return state == Win && mode inside {Progression, Single};
      WonUnaided:         return state == Win && !scene.scores.chalk_used;
      WonWithChalk:       return state == Win && scene.scores.chalk_used;
      LostToMonsters:     return state == Lose && !out_of_time;
      LostToTime:         return state == Lose && out_of_time;
      GameOver:           return game_over;
      PlayAgain:          return game_over && rules.fsm.shortcuts;
      NewBest:            return game_over && new_best;
      InGame:             return in_game;
      InLevels:           return in_game && has_levels(mode);
      InTwoPlayers:       return in_game && two_players;
      InPuzzle:           return in_game && mode == Puzzle;
      Running:            return is_running(state);
      RunningPuzzle:      return is_running(state) && mode == Puzzle;
      TwoPlayersBegin:    return is_running(state) && two_players && first_ten_seconds;
      RunningLasso:       return running_lasso;
      KeysCarried:        return running_lasso && scene.playfield.lasso.carrying != '0;
      LassoExit:          return running_lasso && scene.playfield.pieces.present[Exit][0];
      AfterKey:           return last_event == KeyEvent;
      AfterExit:          return last_event == ExitEvent;
      AfterEaten:         return last_event == EatenEvent;
      AfterOneOfTwoEaten: return last_event == EatenEvent && two_players;
      AfterEscape:        return last_event == EscapeEvent && two_players;
      AfterCatch:         return last_event == CatchEvent;
      CatchingTwo:        return is_catch_of(2, scene);
      CatchingThree:      return is_catch_of(3, scene);
      default:            return 1'b0;
    endcase
  endfunction
  /* verilator lint_on UNUSEDSIGNAL */

endpackage
