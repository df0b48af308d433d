// Opening the exit draws cells until one suits, so its time depends on luck. This finds the worst
// luck that the LFSR has in store, and checks that the step still fits the vertical blank.
#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <iostream>

#include "lib/random.hpp"
#include "lib/tier.hpp"
#include "lib/walker.hpp"

namespace mazerunner {
namespace {

constexpr int clocks_to_open_exit(int draws) { return 10 + 2 * draws; }

// Sixteen steps at once.
constexpr std::uint32_t after_draw(std::uint32_t lfsr) {
  return lfsr << 16 | ((lfsr >> 16 ^ lfsr >> 14 ^ lfsr >> 10 ^ lfsr >> 9) & 0xFFFF);
}

TEST(WorstLuck, EachDrawForTheExitTakesTwoClocks) {
  for (int code = 0; code < 4; ++code) {
    Driver game(make_no_video_console(1));
    game.start({.monsters = 0, .keys = 1, .size = Size::Large, .quick = true, .code = code});
    std::uint32_t lfsr = game->lfsr;
    game.play_until(State::KeyFound, walk_to_goals);
    int draws = 0;
    for (; lfsr != game->lfsr && draws < 1000; ++draws) lfsr = after_draw(lfsr);
    ASSERT_EQ(lfsr, game->lfsr) << "after_draw() is not the game's LFSR";
    EXPECT_EQ(game.console().step_clocks(), clocks_to_open_exit(draws));
  }
}

// The large maze has the smallest share of suitable cells. Players may stand on any two of them.
TEST(WorstLuck, TheExitOpensWithinTheVerticalBlank) {
  constexpr Extent kLarge = extent_of(Size::Large);
  constexpr std::uint32_t kCellBits = 0x1F3F;
  std::vector<char> suits(kCellBits + 1);
  for (const Cell cell : kLarge.all_cells()) {
    suits[cell.y << 8 | cell.x] = std::has_single_bit(kLarge.outer(cell));
  }

  struct Hit {
    std::uint32_t cell = 0;
    std::int64_t draw = 0;
  };
  std::array<Hit, 3> latest;  // the last three different cells that suited, newest first
  std::int64_t worst = 0;
  std::uint32_t lfsr = 1;
  const char* const table = suits.data();
  // A long run goes round the whole period, and a little further to close the ring.
  const std::int64_t draws = long_run() ? (std::int64_t{1} << 32) + 10'000 : 1 << 24;
  for (std::int64_t draw = 1; draw <= draws; ++draw, lfsr = after_draw(lfsr)) {
    const std::uint32_t cell = lfsr & kCellBits;
    if (table[cell] == 0) continue;
    if (cell != latest[0].cell) {
      if (cell != latest[1].cell) {
        // Since latest[2] only two cells have come up, and both may have been taken.
        worst = std::max(worst, draw - latest[2].draw);
        latest[2] = latest[1];
      }
      latest[1] = latest[0];
    }
    latest[0] = {cell, draw};
  }

  const int clocks = clocks_to_open_exit(static_cast<int>(worst));
  std::cout << "at most " << worst << " draws, " << clocks << " clocks\n";
  EXPECT_LE(clocks, kStepBudget);
}

}  // namespace
}  // namespace mazerunner
