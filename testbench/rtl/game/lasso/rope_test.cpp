// What edition 3 changes in Lasso, with the numbers of docs/lasso.md.
#include <gmock/gmock.h>

#include <algorithm>

#include "lib/tier.hpp"
#include "rtl/game/lasso/lasso_test.hpp"

namespace mazerunner {
namespace {

class Rope : public LassoTest {
 protected:
  Rope() : LassoTest(Edition::ThirdEdition) {}

  // Counts the cells that have chalk on this many sides.
  int cells_with_sides(int sides) const {
    const auto counts = [&](Cell cell) { return std::popcount(game.chalk().at(cell)) == sides; };
    return static_cast<int>(std::ranges::count_if(kMaze.all_cells(), counts));
  }
  int chalked_cells() const { return kMaze.cells() - cells_with_sides(0); }

  // Counts this frame too.
  int frames_in_this_state() {
    const State state = game->state;
    const std::uint32_t first = game->frames;
    game.play_until([&] { return game->state != state; });
    return static_cast<int>(game->frames - first);
  }

  void get_ready() {
    game.choose({.mode = Mode::Lasso, .code = 1});
    game.press(C);
    game.play_until(State::Ready);
  }
};

TEST_F(Rope, TheMenuOpensOnLasso) {
  EXPECT_EQ(after(Start), State::Menu);
  EXPECT_EQ(game->mode, Mode::Lasso);
}

TEST_F(Rope, TheLineGrowsTo40CellsAndInLevel7To24) {
  std::array<int, 11> longest{};
  game.on_frame = [&](const Pads&) {
    if (game->state != State::Play || game->lasso.caught != 0) return;
    longest.at(game->level) = std::max(longest.at(game->level), chalked_cells());
    ASSERT_THAT(cells_with_sides(1), testing::AnyOf(0, 2)) << "the line is in one piece";
  };
  start(kWinningCode);
  game.play_until(State::Win, expert);
  EXPECT_EQ(std::ranges::max(longest), 40);
  EXPECT_EQ(longest[7], 24);
}

TEST_F(Rope, ACatchLeavesOnlyTheLoopFor45FramesAndThenNoLine) {
  start(kWinningCode);
  for (int catches = 0; catches < 12; ++catches) {
    game.play_until(State::Caught, expert);
    EXPECT_GE(chalked_cells(), 4);
    EXPECT_EQ(cells_with_sides(2), chalked_cells());
    const std::uint32_t first = game->frames;
    game.play_until([&] { return game->lasso.caught == 0; }, expert);
    EXPECT_EQ(chalked_cells(), 0);
    EXPECT_NE(next_state(), State::Caught);
    EXPECT_EQ(game->frames - first, 45);
  }
}

TEST_F(Rope, ReadyLastsASecondInWhichTheClockStandsAndAPressIsKept) {
  get_ready();
  const Side way = has(ways_at(kMaze.lower_left()), Side::Up) ? Side::Up : Side::Right;
  game.press(button(way));
  EXPECT_EQ(frames_in_this_state(), 59);
  EXPECT_EQ(game->clock, 1);
  game.idle(6);
  EXPECT_EQ(game.player().at, neighbour(kMaze.lower_left(), way));
}

TEST_F(Rope, StartDuringReadyPausesAfterIt) {
  get_ready();
  EXPECT_EQ(after(Start), State::Ready);
  frames_in_this_state();
  EXPECT_EQ(game->state, State::Paused);
}

TEST_F(Rope, ADeathStandsStillWithTheKillerInViewAndThenComesReady) {
  start();
  game.play_until(State::Dying);
  GameState still = game.state();
  EXPECT_EQ(still.monsters[0], game.player().at);
  game.hold(Up, 47);
  still.frames += 47;
  EXPECT_TRUE(game.state() == still);
  EXPECT_EQ(next_state(), State::Eaten);
  EXPECT_EQ(game.player().lives, 2);
  EXPECT_EQ(next_state(), State::Ready);
  EXPECT_EQ(frames_in_this_state(), 60);
}

TEST_F(Rope, MonstersComeInAtTheCornerFarthestFromThePlayer) {
  int entries = 0;
  game.on_frame = [&, before = game.state()](const Pads&) mutable {
    for (int i = 0; i < kMaxMonsters; ++i) {
      if (!game->monsters[i] || before.monsters[i]) continue;
      ++entries;
      EXPECT_TRUE(kMaze.is_corner(*game->monsters[i]));
      EXPECT_EQ(kMaze.quarter(*game->monsters[i]), 3 - kMaze.quarter(before.players[0]->at));
    }
    before = game.state();
  };
  start(kWinningCode);
  game.play_until([&] { return game->level == 6; }, expert);
  EXPECT_GE(entries, 11);
}

TEST_F(Rope, NoHeldDirectionLosesALifeInTheFirstThreeSeconds) {
  for (int maze = 0; maze < by_tier(8, 100, 1000); ++maze) {
    const auto code = static_cast<std::uint16_t>(random.word());
    start(code);
    const SavedConsole at_start = game.console().save();
    for (const Side side : kSides) {
      game.play_until([&] { return game->clock == 3 * kFramesPerSecond; },
                      [&](const GameState& state, const Grid&) {
                        EXPECT_NE(state.monsters[0], state.players[0]->at) << code << name(side);
                        return Pads{button(side)};
                      });
      game.console().restore(at_start);
    }
    quit();
  }
}

TEST_F(Rope, Levels5And8HaveFarFewerWalls) {
  start(kWinningCode);
  for (int level = 1; level <= 10; ++level) {
    game.play_until([&] { return game->level == level && game->maze_in_play; }, expert);
    int ways = 0;
    for (int i = 0; i < kMaze.cells(); ++i) ways += std::popcount(ways_at(kMaze.cell(i)));
    const int loops = ways / 2 - (kMaze.cells() - 1);
    EXPECT_EQ(loops > 75, level == 5 || level == 8) << "level " << level << ": " << loops;
  }
}

TEST_F(Rope, FromLevel9TheThirdMonsterKeepsOffTheLineWhereItCan) {
  // Turns with the line and another way to choose from; [1] is from level 9.
  std::array<int, 2> choices{};
  std::array<int, 2> along_line{};
  game.on_frame = [&, before = game.state()](const Pads&) mutable {
    if (before.monsters[2] && before.lasso.progress == 0 && game->lasso.progress != 0) {
      const Cell at = *before.monsters[2];
      const Sides onward = ways_at(at) & ~only(opposite(before.lasso.facing[2]));
      const Sides line = game.chalk().at(at);
      if ((onward & line) != 0 && (onward & ~line) != 0) {
        ++choices.at(game->level >= 9);
        along_line.at(game->level >= 9) += has(line, game->lasso.facing[2]);
      }
    }
    before = game.state();
  };
  start(kWinningCode);
  game.play_until(State::Win, expert);
  EXPECT_GT(along_line[0], 0);
  EXPECT_GT(choices[1], 0);
  EXPECT_EQ(along_line[1], 0);
}

}  // namespace
}  // namespace mazerunner
