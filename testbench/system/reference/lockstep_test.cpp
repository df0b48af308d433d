// The RTL against the reference model, frame by frame. A mismatch throws, which fails the test.
#include "system/reference/lockstep.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <iostream>

#include "formats/replay_reader.hpp"
#include "lib/lasso_bot.hpp"
#include "lib/tier.hpp"
#include "lib/walker.hpp"
#include "system/reference/census.hpp"
#include "system/reference/players.hpp"

namespace mazerunner {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

// Every transition of the rules, apart from those that need the hour, and the corner cases.
const std::vector<std::string> kMustReach{
    // clang-format off
    "title > menu", "menu > title", "menu > level", "menu > options", "options > menu",
    "level > menu", "options > generate", "level > generate", "generate > generate",
    "generate > play", "period 1", "period 2", "period 3", "period 4", "period 5", "period 6",
    "period 7", "period 8", "period 9", "period 10", "play > escaped", "play > key_found",
    "play > eaten", "play > paused", "play > solve", "paused > play", "paused > title",
    "solve > play", "key_found > play", "key_found > paused", "key_found > solve", "escaped > play",
    "escaped > paused", "escaped > solve", "escaped > win", "escaped > level", "eaten > play",
    "eaten > eaten", "eaten > paused", "eaten > solve", "eaten > lose", "win > title",
    "lose > title",
    "both players eaten at once", "a key under a monster", "two monsters in a cell",
    "eaten on a key", "an event in period 10", "Start kept over an event", "C kept over an event",
    "a kept press dropped as the maze ends", "chalk over chalk", "a hint fades",
    "a hint after player 1 has left", "a best single game", "a best progression",
    // clang-format on
};

const std::vector<std::string> kLassoMustReach{
    // clang-format off
    "play > caught", "caught > play", "caught > paused",
    "key_found > key_found", "escaped > level", "eaten > lose", "lose > level",
    "a step back along the line", "a turn back between two cells", "an empty loop",
    "a loop through the line's start", "a catch of no carrier",
    "a catch of one carrier", "a catch of two carriers", "a catch of three carriers",
    "a monster returns without its key",
    "five keys lie in the maze", "two keys in a cell", "eaten with no line", "five lives",
    "level 10 won", "a best Lasso",
    // clang-format on
};

const std::vector<std::string> kRopeMustReach{
    // clang-format off
    "generate > ready", "ready > play", "ready > paused", "play > dying", "dying > eaten",
    "eaten > ready", "a step with no rope to spare", "a loop with no rope to spare",
    // clang-format on
};

void follow(ReplayReader& replay, Driver& game) {
  while (const std::optional<ReplayStep> step = replay.next()) {
    for (std::uint32_t i = 0; i < step->frames; ++i) game.step(step->pads);
  }
}

class LockstepTest : public testing::Test {
 protected:
  void TearDown() override { std::cout << census.report(); }

  Driver power_up(PowerUp with) {
    Driver game(make_lockstep_console(with));
    game.on_frame = [this, &console = game.console()](const Pads& pads) {
      census.watch(console, pads);
    };
    return game;
  }

  // Plays until the game is over or the frames are used up, and goes back to the title.
  static void play(Driver& game, const Bot& bot, int frames) {
    const auto has_left = [&] { return game.is_over() || reference::is_attract(game->state); };
    game.play_until([&] { return has_left() || frames-- == 0; }, bot);
    if (game.is_over()) {
      const Buttons c = game->edition == Edition::FirstEdition ? Buttons::C : Buttons::None;
      game.press(Buttons::A | c | Buttons::Up);  // buttons that these screens ignore
    }
    while (game->state != State::Title) {
      const bool in_menus = game->state == State::Level || reference::is_attract(game->state);
      game.press(in_menus ? Buttons::A : game->state == State::Play ? Buttons::Start : Buttons::B);
    }
  }

  // Waits beside a cell, and steps onto it so that the event falls in the hour's last frame.
  static void arrive_as_the_hour_ends(Driver& game, Cell goal) {
    const std::vector<Cell> way = route(game.walls(), game.extent(), game.player().at, goal);
    game.play_until([&] { return game->clock == Driver::kHour - 2; }, walk_to(way[way.size() - 2]));
    game.hold(button(side_towards(game.player().at, goal)), 1);
    game.step();
  }

  Census census;
};

TEST_F(LockstepTest, EveryCombinationOfOptions) {
  Random random(1);
  Driver game = power_up(random.word());
  const auto try_out = [&](const Settings& settings) {
    game.start(settings);
    game.press(Buttons::C);
    play(game, random_player(random), long_run() ? 30'000 : 1'500);
  };
  for (const bool quick : {false, true}) {
    for (const Size size : kSizes) {
      try_out({.mode = Mode::Puzzle, .size = size, .quick = quick});
      if (size == Size::Huge) continue;
      for (const int players : {1, 2}) {
        for (const int monsters : {0, 1, 2, 3}) {
          for (const int keys : {1, 2, 3, 4}) {
            try_out({Mode::Single, players, monsters, keys, size, quick});
          }
        }
      }
    }
  }
  EXPECT_EQ(census.count("generate > play"), 8 + 192);
}

// Three events shift player 1's period so that a fourth can fall in frame 216,000.
TEST_F(LockstepTest, TheHourEndsAsAKeyIsFound) {
  Driver game = power_up(2);
  game.start({.monsters = 0, .keys = 4, .size = Size::Small});
  game.play_until([&] { return goals(game.state()).size() == 1; }, walk_to_goals);
  arrive_as_the_hour_ends(game, goals(game.state())[0]);
  game.step();
  EXPECT_EQ(census.count("the hour ends in an event"), 1);
  EXPECT_EQ(census.count("key_found > lose"), 1);
}

TEST_F(LockstepTest, TheHourEndsAsTheGameIsWon) {
  Driver game = power_up(3);
  game.start({.monsters = 0, .keys = 3, .size = Size::Small});
  game.play_until([&] { return game->exit.has_value(); }, walk_to_goals);
  arrive_as_the_hour_ends(game, game->exit->at);
  game.step();
  EXPECT_EQ(census.count("the hour ends in an event"), 1);
  EXPECT_EQ(census.count("escaped > win"), 1);
}

TEST_F(LockstepTest, TheHourEndsInPlay) {
  Random random(4);
  Driver game = power_up(4);
  game.start({.players = 2, .monsters = 0, .keys = 4, .size = Size::Large});
  game.play_until([&] { return game->clock == Driver::kHour; }, masher(random, 1 << 30));
  game.press(Buttons::Start | Buttons::C);
  EXPECT_EQ(census.count("play > lose"), 1);
}

class RandomGames : public LockstepTest, public testing::WithParamInterface<int> {
 protected:
  void play_for(std::uint64_t total_frames) {
    Random random(100 + GetParam());
    while (census.frames() < total_frames) {
      Driver game = power_up({random.word(), static_cast<Edition>(GetParam())});
      for (int round = 0; round < 8; ++round) {
        game.start(random_settings(random));
        play(game, random_player(random), long_run() && random.one_in(100) ? 250'000 : 8'000);
      }
      // This comes last, as the driver cannot tell what it does to the options.
      for (const int calm : {3, 10, 40, 10, 40, 100}) {
        int frames = 1'000;
        game.play_until([&] { return frames-- == 0; }, masher(random, calm));
        play(game, {}, 0);
      }
    }
  }
};

// The start of the next test's games, for the short tier.
TEST_P(RandomGames, ReachTheCommonTransitions) {
  play_for(150'000);
  EXPECT_THAT(census.never_reached({"escaped > win", "eaten > lose", "paused > play",
                                    "solve > play", "key_found > play", "escaped > level"}),
              IsEmpty());
}

TEST_P(RandomGames, ReachEveryTransitionAndCornerCase) {
  play_for(long_run() ? 100'000'000 : 600'000);
  EXPECT_THAT(census.never_reached(kMustReach), IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(EachEdition, RandomGames, testing::Values(0, 1, 2));

TEST_F(LockstepTest, LassosFirstFourLevels) {
  Random random(1);
  Driver game = power_up({1, Edition::SecondEdition});
  game.start({.mode = Mode::Lasso, .code = kWinningCode});
  game.play_until([&] { return game->level == 5; }, lasso_bot(kExpert, random));
  game.press(Buttons::C);
  game.play_until(State::Eaten, masher(random, 1 << 30));
  game.idle(300);
  EXPECT_GE(census.count("play > caught"), 4);
}

// Random play comes to this once in several hundred lives, so the seed was searched for.
TEST_F(LockstepTest, ALoopThatClosesOnOneMonsterCatchesOnlyTheOther) {
  Random expert(1);
  Driver game = power_up({1, Edition::SecondEdition});
  game.start({.mode = Mode::Lasso, .code = kWinningCode});
  game.play_until([&] { return game->level == 4; }, lasso_bot(kExpert, expert));
  game.press(Buttons::C);
  game.play_until(State::Play);
  Random random(683);
  for (int frame = 0; frame < 900; ++frame) {
    game.step({frame % 12 == 0 ? static_cast<Buttons>(1 << random.below(4)) : Buttons::None});
  }
  EXPECT_GE(census.count("a monster on the player is not caught"), 1);
  EXPECT_GE(census.count("caught > eaten"), 1);
}

class LassoGames : public LockstepTest, public testing::WithParamInterface<Edition> {};

// A bot takes far longer to think than the RTL to run, so a recorded win is the cheap way through
// all ten levels.
TEST_P(LassoGames, FollowARecordedWin) {
  const std::string path =
      GetParam() == Edition::SecondEdition ? RELEASED "/lasso.replay" : RELEASED "/lasso-3.replay";
  std::ifstream file(path);
  ReplayReader replay(*file.rdbuf(), path);
  Driver game = power_up({replay.seed().value_or(0), GetParam()});
  follow(replay, game);
  EXPECT_EQ(census.count("level 10 won"), 1);
}

TEST_P(LassoGames, AreLostByPlayersWhoPressAtRandom) {
  Random random(6);
  Driver game = power_up({random.word(), GetParam()});
  for (int games = 0; games < 12; ++games) {
    game.start({.mode = Mode::Lasso});
    play(game, masher(random, 300), 6'000);
  }
  EXPECT_THAT(census.never_reached({"eaten > lose", "an empty loop", "a step back along the line"}),
              IsEmpty());
}

TEST_P(LassoGames, ReachEveryCornerCase) {
  Random random(5);
  Driver game = power_up({random.word(), GetParam()});
  game.start({.mode = Mode::Lasso});
  game.play_until(State::Lose);
  game.press(Buttons::C);
  play(game, {}, 0);
  for (int games = 0; census.frames() < (long_run() ? 20'000'000 : 400'000); ++games) {
    game.start({.mode = Mode::Lasso});
    if (games % 8 == 0) {
      game.play_to_the_end(lasso_bot(kExpert, random));
      game.type({Buttons::C, Buttons::B});
    }
    play(game, random_lasso_player(random), 12'000);
  }
  EXPECT_THAT(census.never_reached(kLassoMustReach), IsEmpty());
  if (GetParam() == Edition::SecondEdition) {
    EXPECT_GT(census.count("an empty loop of over 30 cells"), 0);
  } else {
    EXPECT_THAT(census.never_reached(kRopeMustReach), IsEmpty());
  }
}

INSTANTIATE_TEST_SUITE_P(, LassoGames,
                         testing::Values(Edition::SecondEdition, Edition::ThirdEdition),
                         [](const auto& test) { return std::string(name(test.param)); });

// With different seeds the two sides draw different codes, which stands in for a fault.
TEST(Mismatch, NamesTheFieldAndWritesAReplayThatReproducesIt) {
  const auto mismatch = [](const std::function<void(Driver&)>& play) -> std::string {
    Driver game(std::make_unique<Lockstep>(make_no_video_console(8), 7, testing::TempDir()));
    try {
      play(game);
    } catch (const std::runtime_error& error) {
      return error.what();
    }
    return "none";
  };
  const std::string message = mismatch([](Driver& game) { game.start({}); });
  ASSERT_THAT(message, HasSubstr("(generate) the RTL's code is "));

  const std::string path = message.substr(message.find("--replay ") + 9);
  std::ifstream file(path);
  ReplayReader replay(*file.rdbuf(), path);
  EXPECT_EQ(replay.seed(), 7);
  EXPECT_EQ(message, mismatch([&](Driver& game) { follow(replay, game); }));
  std::filesystem::remove(path);
}

}  // namespace
}  // namespace mazerunner
