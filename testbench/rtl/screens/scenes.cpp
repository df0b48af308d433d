// The ways to every screen, through the pads.
#include "rtl/screens/scenes.hpp"

#include "lib/lasso_bot.hpp"
#include "lib/records.hpp"

namespace mazerunner {
namespace {

using enum Buttons;

constexpr Settings kProgression{.mode = Mode::Progression, .code = 0x0001};
constexpr Settings kPair{
    .players = 2, .monsters = 0, .keys = 3, .size = Size::Small, .quick = true, .code = 0xABEF};
constexpr Settings kPuzzle{
    .mode = Mode::Puzzle, .size = Size::Small, .quick = true, .code = 0xCD67};

auto pressing(const std::vector<Buttons>& presses) {
  return [presses](Game& game) { game.type(presses); };
}

std::vector<Scene> menus() {
  return {
      {"title",
       "OnTitle",
       {"PRESS START OR ENTER", "12345", "67890"},
       [](Game& game) {
         game.console().flash().load(image_with(0, record_of({12345, 67890})));
         game.idle(200);
       }},
      {"menu_progression",
       "OnMenu MenuWithKeys BeforeGame",
       {"ESCAPE TEN MAZES", "1-2 PLAYERS", "SOLVE A PUZZLE", "HOW TO PLAY", "BACKSPACE"},
       pressing({C})},
      {"menu_single", "OnMenu MenuWithKeys BeforeGame", {"DODGE"}, pressing({C, Down})},
      {"menu_puzzle", "OnMenu BeforeGame", {"PUZZLE"}, pressing({C, Up})},
      {"options_default",
       "OnOptions BeforeMaze BeforeGame OptionsSingle OptionsMedium OptionsClassic CodeRandom",
       {"PLAYERS < 1 >", "MONSTERS < 1 >", "KEYS < 2 >", "MEDIUM", "CLASSIC", "RANDOM"},
       pressing({C, Down, B}),
       {{"PlayerCount", "1"}, {"MonsterCount", "1"}, {"KeyCount", "2"}}},
      {"options_changed",
       "OnOptions BeforeMaze BeforeGame OptionsSingle OptionsTwoPlayers OptionsSmall "
       "OptionsQuick CodeChosen",
       {"PLAYERS < 2 >", "MONSTERS < 0 >", "KEYS < 3 >", "SMALL", "QUICK", "ABEF", "W A S D"},
       [](Game& game) { game.choose(kPair); },
       {{"PlayerCount", "2"}, {"MonsterCount", "0"}, {"KeyCount", "3"}}},
      {"options_editing",
       "OnOptions BeforeMaze BeforeGame OptionsPuzzle OptionsLarge OptionsClassic CodeChosen "
       "CodeEditing",
       {"LARGE", "1F00"},
       pressing({C, Up, B, Right, Up, Right, Up, Right, Down})},
      {"options_huge",
       "OnOptions BeforeMaze BeforeGame OptionsPuzzle OptionsHuge OptionsClassic CodeRandom",
       {"HUGE"},
       [](Game& game) { game.choose({.mode = Mode::Puzzle, .size = Size::Huge}); }},
      {"level_1",
       "OnLevel LevelFacts BeforeMaze BeforeGame CodeRandom",
       {"LEVEL 01", "KEYS 1", "MONSTERS 0"},
       pressing({C, B}),
       {{"KeyCount", "1"}, {"MonsterCount", "0"}}},
      {"level_2",
       "OnLevel LevelFacts BeforeMaze LevelCleared ProgressionCleared",
       {"LEVEL CLEAR", "NEXT: 02", "KEYS 2", "MONSTERS 1"},
       [](Game& game) {
         game.start(kProgression);
         game.play_until(State::Level, walk_to_goals);
       },
       {{"KeyCount", "2"}, {"MonsterCount", "1"}}},
  };
}

std::vector<Scene> play() {
  return {
      {"carving",
       "InGame OnGenerate",
       {"CARVING"},
       [](Game& game) {
         game.choose({.code = 0x4589});
         game.press(C);
         game.idle(50);
       }},
      {"play_progression",
       "InGame InLevels Running",
       {"@12:34", "L01"},
       [](Game& game) {
         game.start(kProgression);
         game.fast_forward([&] { return game->clock > (12 * 60 + 34) * kFramesPerSecond; });
       }},
      {"play_large",
       "InGame InTwoPlayers Running TwoPlayersBegin",
       {"P1&3 P2&3 %4", "P2 PINK: WASD"},
       [](Game& game) {
         game.start({.players = 2, .monsters = 3, .keys = 4, .size = Size::Large, .code = 0x0042});
         game.hold(Up | Right, 47);
       }},
      {"play_two_players",
       "InGame InTwoPlayers Running",
       {"@00:10", "CHALK HINT"},
       [](Game& game) {
         game.start(kPair);
         game.fast_forward([&] { return game->clock == 10 * kFramesPerSecond; });
       }},
      {"hint",
       "InGame Running",
       {"&3 %2"},
       [](Game& game) {
         game.start({.code = 0x0043});
         game.ask_for_chalk();
       }},
      {"solving_huge",
       "InGame InPuzzle OnSolve",
       {"CHALK"},
       [](Game& game) {
         game.start({.mode = Mode::Puzzle, .size = Size::Huge, .code = 0x2004});
         game.idle(1);
         game.press(C);
         game.idle(40);
       }},
      {"play_puzzle",
       "InGame InPuzzle Running RunningPuzzle",
       {"CD67", "SOLVE"},
       [](Game& game) { game.start(kPuzzle); }},
      {"paused",
       "InGame OnPause",
       {"PAUSED"},
       [](Game& game) {
         game.start(kQuickLoss);
         game.idle(1);
         game.press(Start);
       }},
      {"key_found",
       "InGame InTwoPlayers Running AfterKey",
       {"KEY FOUND", "%2"},
       [](Game& game) {
         game.start(kPair);
         game.play_until(State::KeyFound, walk_to_goals);
         game.idle(20);
       }},
      {"exit_open",
       "InGame Running AfterExit",
       {"EXIT IS OPEN", "%0"},
       [](Game& game) {
         game.start(kQuickWin);
         game.play_until(State::KeyFound, walk_to_goals);
         game.idle(127);
       }},
      {"event_over",
       "InGame Running",
       {"PAUSE"},
       [](Game& game) {
         game.start(kQuickWin);
         game.play_until(State::KeyFound, walk_to_goals);
         game.idle(128);
       }},
      {"eaten",
       "InGame InTwoPlayers Running AfterEaten AfterOneOfTwoEaten",
       {"PLAYER 1 LOST", "P1&2 P2&3"},
       [](Game& game) {
         game.start({.players = 2, .size = Size::Medium, .quick = true, .code = 3});
         game.play_until(State::Eaten, chase_monster);
         game.idle(40);
       },
       {{"EventPlayer", "1"}}},
      {"eaten_alone",
       "InGame Running AfterEaten",
       {"YOU LOST A LIFE", "&2"},
       [](Game& game) {
         game.start(kQuickLoss);
         game.play_until(State::Eaten, chase_monster);
       }},
      {"escaped_alone",
       "InGame Running",
       {"%0"},
       [](Game& game) {
         game.start(kQuickWin);
         game.play_until(State::Escaped, walk_to_goals);
       }},
      {"escaped",
       "InGame InTwoPlayers Running AfterEscape",
       {"PLAYER 2 IS OUT"},
       [](Game& game) {
         game.start(kPair);
         game.play_until(State::Escaped, [](const GameState& state, const Grid& walls) {
           return Pads{None, walk_to_goals(state, walls)[1]};
         });
         game.idle(5);
       },
       {{"EventPlayer", "2"}}},
  };
}

std::vector<Scene> endings() {
  return {
      {"win_single",
       "InGame OnWin WonClassic WonWithKeys WonUnaided GameOver NewBest",
       {"KEYS 1 x 100", "MONSTERS 0 x 250", "NEW BEST"},
       [](Game& game) {
         game.start(kQuickWin);
         game.play_until(State::Win, walk_to_goals);
       },
       {{"KeyCount", "1"}, {"MonsterCount", "0"}, {"SizeBonus", "100"}}},
      {"win_puzzle",
       "InGame InPuzzle OnWin WonClassic WonWithChalk GameOver",
       {"CHALK USED", "SCORE 00300"},
       [](Game& game) {
         game.start({.mode = Mode::Puzzle, .quick = true, .code = 5});
         game.ask_for_chalk();
         game.play_until(State::Win, walk_to_goals);
       },
       {{"SizeBonus", "300"}}},
      {"win_progression",
       "InGame InLevels OnWin WonClassic WonAllLevels WonProgression WonWithKeys WonUnaided "
       "GameOver NewBest",
       {"THE LAST MAZE", "KEYS 4 x 100", "MONSTERS 3 x 250", "LIVES 2 x 1000"},
       play_ten_levels,
       {{"KeyCount", "4"}, {"MonsterCount", "3"}, {"SizeBonus", "300"}},
       kTenLevelsSeed},
      {"lose_lives",
       "InGame OnLose LostToMonsters GameOver",
       {"GAME OVER", "NO LIVES"},
       [](Game& game) {
         game.start(kQuickLoss);
         game.play_until(State::Lose, chase_monster);
       }},
      {"lose_time",
       "InGame OnLose LostToTime GameOver",
       {"GAME OVER", "HOUR", "60:00"},
       [](Game& game) {
         game.start(kQuickWin);
         game.fast_forward([&] { return game->state == State::Lose; });
       }},
  };
}

// The first level is staged frame by frame, so that its scenes show anything left on the screen.
void play_lasso(Game& game, const std::function<bool()>& until, const LassoSkill& skill = kExpert) {
  Random random(1);
  const Bot bot = lasso_bot(skill, random);
  game.start({.mode = Mode::Lasso, .code = kWinningCode});
  game.play_until([&] { return until() || game->level > 1; }, bot);
  if (!until()) game.fast_forward(until, bot);
}

std::vector<Scene> lasso() {
  std::vector<Scene> scenes{
      {"title_lasso",
       "OnTitle TitleWithLasso",
       {"LASSO", "24680"},
       [](Game& game) {
         game.console().flash().load(image_with(0, record_of({12345, 67890, 24680})));
         game.idle(60);
       }},
      {"menu_lasso",
       "OnMenu MenuWithLasso MenuWithKeys MenuLasso BeforeGame",
       {"LASSO THE MONSTERS", "LOOP THEM"},
       pressing({C})},
      {"lasso_ready",
       "InGame InLevels OnReady",
       {"READY!"},
       [](Game& game) {
         game.type({C, C, C});
         game.play_until(State::Ready);
       }},
      {"lasso_dying",
       "InGame InLevels OnDying",
       {"GOT YOU"},
       [](Game& game) {
         game.start({.mode = Mode::Lasso, .code = kWinningCode});
         game.play_until(State::Dying);
         game.idle(10);
       }},
      {"lasso_lost_with_best",
       "InGame InLevels OnLose LostToMonsters GameOver PlayAgain NewBest",
       {"GAME OVER", "NEW BEST"},
       [](Game& game) {
         play_lasso(game, [&] { return game->score > 0; });
         game.play_until(State::Lose);
       }},
      {"lasso_hunt",
       "InGame InLevels Running RunningLasso KeysCarried",
       {"%3", "LOOP A MONSTER"},
       [](Game& game) { play_lasso(game, [&] { return game->clock == 90; }); }},
      {"lasso_catch",
       "InGame InLevels AfterCatch",
       {"CAUGHT"},
       [](Game& game) { play_lasso(game, [&] { return game->state == State::Caught; }); }},
      {"lasso_keys",
       "InGame InLevels Running RunningLasso",
       {"PICK UP"},
       [](Game& game) {
         play_lasso(game, [&] { return game->state == State::Caught; });
         game.play_until(State::Play);
         game.type({Start, Start});
       }},
      {"lasso_exit",
       "InGame InLevels Running RunningLasso LassoExit",
       {"RUN TO THE EXIT"},
       [](Game& game) {
         play_lasso(game, [&] { return game->exit.has_value(); });
         game.type({Start, Start});
       }},
      {"lasso_level_2",
       "OnLevel LevelFacts LassoLevel BeforeMaze LevelCleared",
       {"LEVEL CLEAR", "TIME TO SPARE +107", "SCORE 00607", "BEST 24680", "2 MONSTERS"},
       [](Game& game) {
         game.console().flash().load(image_with(0, record_of({12345, 67890, 24680})));
         play_lasso(game, [&] { return game->level == 2; });
       },
       {{"MonsterCount", "2"}}},
      {"lasso_level_5",
       "OnLevel LevelFacts LassoLevel BeforeMaze LevelCleared CardFewWalls",
       {"OPEN MAZE"},
       [](Game& game) { play_lasso(game, [&] { return game->level == 5; }); },
       {{"MonsterCount", "3"}}},
      {"lasso_level_7",
       "OnLevel LevelFacts LassoLevel BeforeMaze LevelCleared CardShortRope",
       {"SHORT ROPE"},
       [](Game& game) { play_lasso(game, [&] { return game->level == 7; }); },
       {{"MonsterCount", "3"}}},
      {"lasso_level_9",
       "OnLevel LevelFacts LassoLevel BeforeMaze LevelCleared CardShyMonster",
       {"SPIDER"},
       [](Game& game) { play_lasso(game, [&] { return game->level == 9; }); },
       {{"MonsterCount", "3"}}},
      {"lasso_double_catch",
       "InGame InLevels AfterCatch CatchingTwo",
       {"CAUGHT", "DOUBLE"},
       [](Game& game) { play_lasso(game, [&] { return game->lasso.carriers == 2; }); }},
      {"lasso_triple_catch",
       "InGame InLevels AfterCatch CatchingThree",
       {"CAUGHT"},
       [](Game& game) {
         play_lasso(
             game, [&] { return game->lasso.carriers == 3; }, kGreedy);
       }},
      {"win_lasso",
       "InGame InLevels OnWin WonAllLevels WonLasso WonUnaided GameOver PlayAgain NewBest",
       {"ALL TEN LEVELS", "AGAIN"},
       [](Game& game) { play_lasso(game, [&] { return game->state == State::Win; }); }},
  };
  std::string conditions = "OnLevel LassoLesson BeforeMaze BeforeGame CodeRandom";
  for (int step = 0; step <= 8; ++step) {
    if (step > 0) conditions += " FromStep" + std::to_string(step);
    scenes.push_back({"lasso_lesson_" + std::to_string(step),
                      conditions,
                      {"CHASE YOU", "CROSS YOUR OWN LINE", "ONE 200 TWO 800 THREE 3200"},
                      [step](Game& game) {
                        game.type({C, C});
                        game.idle(16 * step + 8);
                      }});
  }
  for (Scene& scene : scenes) scene.power_up = {1, kNewestEdition};
  return scenes;
}

}  // namespace

const std::vector<Scene>& scenes() {
  static const std::vector<Scene> kAll = [] {
    std::vector<Scene> all;
    for (const auto& part : {menus(), play(), endings(), lasso()}) {
      all.insert(all.end(), part.begin(), part.end());
    }
    return all;
  }();
  return kAll;
}

}  // namespace mazerunner
