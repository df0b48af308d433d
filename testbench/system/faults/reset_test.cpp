// Whatever the registers and RAMs held before a reset, the same game follows it.
#include <gtest/gtest.h>

#include <algorithm>

#include "lib/game.hpp"
#include "lib/random.hpp"
#include "lib/tier.hpp"

namespace mazerunner {
namespace {

struct Observed {
  std::vector<GameState> states;
  std::vector<Picture> pictures;
  std::vector<std::int16_t> samples;
};

// From the first picture after reset: some frames as on a board, then a hint, a key and a win.
Observed play_from_reset(Game& game, bool to_the_end = true) {
  Observed observed;
  Rig& rig = game.rig();
  const auto look = [&] { observed.pictures.push_back(game.draw()); };
  game.on_frame = [&](const Pads&) { observed.states.push_back(game.state()); };

  rig.set_detail(Rig::Detail::Picture);
  while (rig.steps() < 3) {
    rig.run_frame_period({});
    if (rig.steps() == 0) {
      EXPECT_TRUE(rig.picture() == Picture{}) << "the screen is black while the scores load";
      continue;
    }
    observed.states.push_back(game.state());
    observed.pictures.push_back(rig.picture());
    observed.samples.insert(observed.samples.end(), rig.samples().begin(), rig.samples().end());
  }
  rig.set_detail(Rig::Detail::Staging);

  game.press(Buttons::C);
  look();
  game.start({.players = 2, .monsters = 3, .keys = 1, .size = Size::Small, .quick = true});
  look();
  game.ask_for_chalk();
  look();
  if (to_the_end) {
    game.play_until([&] { return game->state >= State::Win; }, walk_to_goals);
    game.idle(20);
    look();
  }
  game.on_frame = nullptr;
  return observed;
}

void expect_same(const Observed& actual, const Observed& expected) {
  const auto first_difference = [](const auto& a, const auto& b) {
    return a == b ? -1 : std::ranges::mismatch(a, b).in1 - a.begin();
  };
  EXPECT_EQ(first_difference(actual.states, expected.states), -1);
  EXPECT_EQ(first_difference(actual.pictures, expected.pictures), -1);
  EXPECT_EQ(first_difference(actual.samples, expected.samples), -1);
}

TEST(PowerUp, AnyInitialValuesGiveTheSameGamePictureAndSound) {
  Game clean;
  const Observed expected = play_from_reset(clean);
  std::vector<InitialValues> initials{{InitialValues::Bits::Ones}};
  for (int seed = 1; seed <= by_tier(3, 10, 200); ++seed) {
    initials.push_back({InitialValues::Bits::Random, seed});
  }
  for (const InitialValues& initial : initials) {
    SCOPED_TRACE("seed " + std::to_string(initial.seed));
    Game game(1, initial);
    expect_same(play_from_reset(game), expected);
    EXPECT_TRUE(std::ranges::equal(game.rig().flash().image(), clean.rig().flash().image()));
    EXPECT_EQ(game.rig().flash().stray_address(), std::nullopt);
  }
}

TEST(PowerUp, TheInitialValuesReallyDiffer) {
  const auto frames = [](InitialValues initial) {
    return decode_frames(make_chip(default_engine(), initial)->status());
  };
  EXPECT_NE(frames({InitialValues::Bits::Random, 1}), frames({InitialValues::Bits::Random, 2}));
}

// Resets in the middle of the next frame's work.
void interrupt(Game& game, int clock) {
  game.rig().begin_frame(clock);
  game.reset();
}

void expect_recovery(const std::function<void(Game&)>& reach) {
  Game clean;
  const Observed expected = play_from_reset(clean, false);
  for (const int clock : {20, 59, 75}) {  // reading the pads, starting the step, and deep in it
    SCOPED_TRACE("reset at clock " + std::to_string(clock));
    Game game;
    reach(game);
    interrupt(game, clock);
    expect_same(play_from_reset(game, false), expected);
  }
}

constexpr Settings kHugePuzzle{.mode = Mode::Puzzle, .size = Size::Huge, .code = 0xBEEF};

TEST(Reset, WhileCarving) {
  expect_recovery([](Game& game) {
    game.choose(kHugePuzzle);
    game.press(Buttons::C);
    game.idle(30);
  });
}

TEST(Reset, InPlayWithASoundAndAnEventOnScreen) {
  expect_recovery([](Game& game) {
    game.start(kQuickLoss);
    game.play_until(State::Eaten, chase_monster);
  });
}

TEST(Reset, WhileSolving) {
  expect_recovery([](Game& game) {
    game.start(kHugePuzzle);
    game.idle(1);
    game.press(Buttons::C);
    game.idle(30);
  });
}

TEST(Reset, MakesAButtonThatIsStillHeldANewPress) {
  Game game;
  game.hold(Buttons::C, 2);
  game.reset();
  game.hold(Buttons::C, 1);
  EXPECT_EQ(game->state, State::Menu);
}

TEST(Reset, WhileSavingKeepsTheOldBestOrTheNew) {
  Game game;
  game.start(kQuickWin);
  game.play_until(State::Win, walk_to_goals);
  const int score = game->score;
  const SavedConsole at_win = game.rig().save();

  std::vector<int> bests;
  for (const int frames : {0, 4, 8, 9, 10, 11}) {
    game.rig().restore(at_win);
    game.idle(frames);
    interrupt(game, 200);
    game.step();
    bests.push_back(game->best_single);

    game.start(kQuickWin);
    game.play_until(State::Win, walk_to_goals);
    game.idle(20);
    game.reset();
    game.step();
    EXPECT_EQ(game->best_single, score) << "the next save, after " << frames << " frames";
  }
  EXPECT_EQ(bests.front(), 0);
  EXPECT_EQ(bests.back(), score);
  for (const int best : bests) EXPECT_TRUE(best == 0 || best == score) << best;
}

}  // namespace
}  // namespace mazerunner
