// Carves, fills and solves a sample of the codes at each size; in a long run, all of them.
#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <iostream>

#include "lib/driver.hpp"
#include "lib/random.hpp"
#include "lib/tier.hpp"
#include "rtl/maze/maze_bench.hpp"

namespace mazerunner {
namespace {

// What the game's step takes beyond the bench's frame. A test below holds it to this.
constexpr int kClocksAroundTheWork = 9;

class EveryMaze : public testing::TestWithParam<Size> {
 protected:
  void check_carving(std::uint16_t code) {
    const Effort effort = bench.carve(size, code);
    ASSERT_EQ(imperfection(bench.walls(), extent), "");
    note(carving, {effort.frames + 1, effort.clocks});  // placing the pieces takes a frame too
  }

  void check_pieces() {
    note(carving, bench.place_game());
    ASSERT_EQ(bench.player(0), extent.lower_left());
    ASSERT_EQ(bench.player(1), extent.upper_right());
    for (int i = 0; i < 4; ++i) {
      const Cell key = bench.key(i);
      ASSERT_TRUE(extent.contains(key) && !extent.is_corner(key)) << to_string(key);
      for (int other = 0; other < i; ++other) ASSERT_NE(key, bench.key(other));
    }
    for (int i = 0; i < 3; ++i) {
      const Cell monster = bench.monster(i);
      ASSERT_TRUE(extent.contains(monster)) << to_string(monster);
      ASSERT_GE(manhattan(monster, extent.lower_left()), 4);
      ASSERT_GE(manhattan(monster, extent.upper_right()), 4);
    }
  }

  void check_hint() {
    note(hint, bench.solve());
    // The line ends in the one cell, apart from its start, that has chalk on a single side.
    int key = 0;
    while (key < 3 && !std::has_single_bit(bench.chalk().at(bench.key(key)))) ++key;
    const Grid line =
        chalk_along(route(bench.walls(), extent, extent.lower_left(), bench.key(key)));
    ASSERT_EQ(difference(bench.chalk(), line, extent), "");
  }

  void check_puzzle() {
    note(carving, bench.place_puzzle());
    note(puzzle, bench.solve());
    const Cell entrance = extent.lower_left();
    const Cell exit = extent.upper_right();
    Grid line = chalk_along(route(bench.walls(), extent, entrance, exit));
    line.set(entrance, line.at(entrance) | only(Side::Left));
    line.set(exit, line.at(exit) | only(Side::Right));
    ASSERT_EQ(difference(bench.chalk(), line, extent), "");
  }

  static void note(Effort& worst, Effort effort) {
    worst.frames = std::max(worst.frames, effort.frames);
    worst.clocks = std::max(worst.clocks, effort.clocks + kClocksAroundTheWork);
  }

  static void expect_within(const char* job, Effort worst, int frames) {
    std::cout << job << ": at most " << worst.frames << " frames, " << worst.clocks << " clocks\n";
    EXPECT_LE(worst.frames, frames) << job;
    EXPECT_LE(worst.clocks, kStepBudget) << job;
  }

  const Size size = GetParam();
  const Extent extent = extent_of(size);
  MazeBench bench;
  Effort carving, hint, puzzle;  // the worst so far
};

TEST_P(EveryMaze, IsPerfectFilledAndSolvedInTime) {
  const int codes = by_tier(100'000 / extent.cells(), 500'000 / extent.cells(), 0x10000);
  for (int i = 0; i < codes; ++i) {
    const auto code = static_cast<std::uint16_t>(i * 0x6F4B);  // odd, so that none comes twice
    SCOPED_TRACE(testing::Message() << "code " << std::hex << code);
    ASSERT_NO_FATAL_FAILURE(check_carving(code));
    if (size != Size::Huge) {
      ASSERT_NO_FATAL_FAILURE(check_pieces());
      ASSERT_NO_FATAL_FAILURE(check_hint());
    }
    ASSERT_NO_FATAL_FAILURE(check_puzzle());
  }
  std::cout << codes << " codes\n";
  expect_within("carving", carving, 2 * kFramesPerSecond);
  if (size != Size::Huge) expect_within("hint", hint, kFramesPerSecond / 2);
  expect_within("puzzle chalk", puzzle, 10 * kFramesPerSecond);
}

// What the test above finds is worth something only if the game does the same.
TEST_P(EveryMaze, TheMazeBenchDoesWhatTheGameDoes) {
  Driver game(make_no_video_console(1));
  game.choose({.mode = Mode::Puzzle, .size = size, .code = 0xBEEF});
  const auto effort_of = [&](State state) {
    Effort effort;
    for (game.press(Buttons::C); game->state == state && effort.frames < 1000; game.step()) {
      effort = {effort.frames + 1, std::max(effort.clocks, game.console().step_clocks())};
    }
    return effort;
  };

  const Effort generating = effort_of(State::Generate);
  check_carving(0xBEEF);
  check_puzzle();
  EXPECT_EQ(difference(game.walls(), bench.walls(), extent), "");
  EXPECT_EQ(generating.frames, carving.frames);
  EXPECT_LE(generating.clocks, carving.clocks);

  const Effort solving = effort_of(State::Solve);
  EXPECT_EQ(difference(game.chalk(), bench.chalk(), extent), "");
  EXPECT_EQ(solving.frames, puzzle.frames);
  EXPECT_LE(solving.clocks, puzzle.clocks);
}

INSTANTIATE_TEST_SUITE_P(Size, EveryMaze, testing::ValuesIn(kSizes),
                         testing::PrintToStringParamName());

// Three cells by two, since a check that cannot fail proves nothing.
TEST(Imperfection, FindsEachKindOfFault) {
  const auto verdict = [](std::array<Sides, 6> cells) {
    constexpr Extent kExtent{3, 2};
    Grid walls;
    for (int i = 0; i < kExtent.cells(); ++i) walls.set(kExtent.cell(i), cells[i]);
    return imperfection(walls, kExtent);
  };
  EXPECT_EQ(verdict({6, 14, 12, 1, 1, 1}), "");
  EXPECT_EQ(verdict({6, 14, 12, 3, 1, 1}), "the faces of a wall of (0, 1) disagree");
  EXPECT_EQ(verdict({7, 14, 12, 1, 1, 1}), "the outer wall has 1 openings");
  EXPECT_EQ(verdict({6, 14, 12, 3, 9, 1}), "it has 6 passages");
  EXPECT_EQ(verdict({6, 12, 4, 3, 9, 1}), "it is in pieces");
}

}  // namespace
}  // namespace mazerunner
