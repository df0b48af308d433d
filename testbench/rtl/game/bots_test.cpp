// Whole games, won through the pads by bots, all in lockstep.
#include <fmt/format.h>

#include "lib/dodger.hpp"
#include "lib/random.hpp"
#include "lib/tier.hpp"
#include "rtl/game/game_test.hpp"
#include "system/reference/lockstep.hpp"

namespace mazerunner {
namespace {

TEST(Walker, WinsEveryGameWithoutMonsters) {
  for (const int players : {1, 2}) {
    for (const Size size : {Size::Small, Size::Medium, Size::Large}) {
      Driver game(make_lockstep_console(players));
      game.start({.players = players, .monsters = 0, .keys = 4, .size = size});
      EXPECT_EQ(game.play_to_the_end(walk_to_goals), State::Win) << players << " in " << name(size);
    }
  }
}

TEST(Dodger, WinsMostGamesAgainstThreeMonsters) {
  for (const int players : {1, 2}) {
    for (const bool quick : {false, true}) {
      int wins = 0;
      for (int code = 0; code < 5; ++code) {
        Driver game(make_lockstep_console(1));
        game.start({.players = players, .monsters = 3, .keys = 4, .quick = quick, .code = code});
        wins += game.play_to_the_end(dodger(quick)) == State::Win;
      }
      EXPECT_GE(wins, 3) << players << " players, quick " << quick;
    }
  }
}

// Plays progressions from many seeds, prints how each level went, and returns the share won.
double survey(const Bot& bot, int runs) {
  struct Level {
    int reached = 0;
    int lives_lost = 0;
    int frames = 0;
  };
  std::array<Level, 11> levels;
  int wins = 0;
  int out_of_time = 0;

  Random seeds(1);
  for (int run = 0; run < runs; ++run) {
    Driver game(make_lockstep_console(seeds.word()));
    game.on_frame = [&](const Pads&) {
      levels.at(game->level).lives_lost += game->state == State::Eaten;
      levels.at(game->level).frames += game->state == State::Play;
    };
    game.start({.mode = Mode::Progression});
    wins += game.play_to_the_end(Bot(bot)) == State::Win;  // a copy, with no memory of the last run
    out_of_time += game->clock == Driver::kHour;
    for (int level = 1; level <= game->level; ++level) ++levels[level].reached;
  }

  fmt::print("{} of {} won, {} out of time\nlevel  runs  lives lost  seconds\n", wins, runs,
             out_of_time);
  for (int number = 1; number <= 10 && levels[number].reached > 0; ++number) {
    const Level& level = levels[number];
    fmt::print("{:5} {:5} {:11.2f} {:8}\n", number, level.reached,
               1.0 * level.lives_lost / level.reached,
               level.frames / level.reached / kFramesPerSecond);
  }
  return 1.0 * wins / runs;
}

// Together these two say that the levels are fair: care is enough, and care is needed.
TEST(Dodger, UsuallyFinishesAllTenLevels) {
  EXPECT_GT(survey(dodger(), long_run() ? 200 : 7), 0.5);
}

TEST(Walker, SeldomFinishesAllTenLevels) {
  EXPECT_LT(survey(walk_to_goals, long_run() ? 200 : 7), 0.1);
}

}  // namespace
}  // namespace mazerunner
