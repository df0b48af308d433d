// Carving, keys, exits and respawn corners favour nothing. Monsters' turns are in game/.
#include <gtest/gtest.h>

#include <bit>

#include "lib/chi_square.hpp"
#include "rtl/maze/maze_bench.hpp"

namespace mazerunner {
namespace {

TEST(ChiSquare, TellsAFairDieFromALoadedOne) {
  EXPECT_TRUE(is_uniform(Tally<int>{{0, 10'050}, {1, 9'900}, {2, 10'050}}, 3));
  EXPECT_FALSE(is_uniform(Tally<int>{{0, 10'400}, {1, 9'800}, {2, 9'800}}, 3));
  EXPECT_FALSE(is_uniform(Tally<int>{{0, 10'000}, {1, 10'000}}, 3));
}

TEST(Fairness, CarvingPicksEvenlyAmongTheUnvisitedNeighbours) {
  constexpr Extent kExtent = extent_of(Size::Small);
  MazeBench bench;
  std::map<Sides, Tally<Side>> picks;  // by the choices that there were
  bench.on_walls_write = [&](Cell at, Sides walls) {
    Sides choices = 0;
    for (const Side side : kSides) {
      const Cell beyond = neighbour(at, side);
      if (kExtent.contains(beyond) && bench.walls().at(beyond) == 0) choices |= only(side);
    }
    const Sides opened = walls & choices;
    if (opened != 0) ++picks[choices][static_cast<Side>(std::countr_zero(opened))];
  };
  for (int code = 0; code < 4000; ++code) bench.carve(Size::Small, code);

  for (Sides choices = 1; choices < 16; ++choices) {
    if (std::has_single_bit(choices)) continue;
    EXPECT_TRUE(is_uniform(picks[choices], std::popcount(choices))) << "choices " << +choices;
  }
}

class FairPlacing : public testing::TestWithParam<Size> {
 protected:
  FairPlacing() { bench.carve(GetParam(), 0xFA12); }

  const Extent extent = extent_of(GetParam());
  MazeBench bench;
};

TEST_P(FairPlacing, KeysAndMonstersLieOnAnyLegalCell) {
  Tally<int> keys, monsters;
  for (int trial = 0; trial < 20'000; ++trial) {
    bench.place_game();
    for (int i = 0; i < 4; ++i) ++keys[extent.index(bench.key(i))];
    for (int i = 0; i < 3; ++i) ++monsters[extent.index(bench.monster(i))];
  }
  EXPECT_TRUE(is_uniform(keys, extent.cells() - 4));
  EXPECT_TRUE(is_uniform(monsters, extent.cells() - 2 * 10));  // ten cells are near a corner
}

TEST_P(FairPlacing, TheExitIsAnyOuterCellButACorner) {
  bench.place_game();
  Tally<int> exits;
  for (int trial = 0; trial < 30'000; ++trial) {
    const Cell exit = bench.open_exit();
    ASSERT_TRUE(extent.contains(exit) && std::has_single_bit(extent.outer(exit)));
    ++exits[extent.index(exit)];
  }
  EXPECT_TRUE(is_uniform(exits, 2 * (extent.cols - 2) + 2 * (extent.rows - 2)));
}

TEST_P(FairPlacing, APlayerReturnsInAnyCornerWhoseQuarterIsFree) {
  std::map<unsigned, Tally<int>> corners;  // by the set of free quarters
  for (int trial = 0; trial < 30'000; ++trial) {
    bench.place_game();
    unsigned free = 0b1111;
    for (int i = 0; i < 3; ++i) free &= ~(1U << extent.quarter(bench.monster(i)));
    const Cell corner = bench.respawn();
    ASSERT_TRUE(extent.is_corner(corner));
    ASSERT_NE(free >> extent.quarter(corner) & 1, 0);
    if (!std::has_single_bit(free)) ++corners[free][extent.quarter(corner)];
  }
  EXPECT_EQ(corners.size(), 6 + 4);
  for (const auto& [free, tally] : corners) {
    EXPECT_TRUE(is_uniform(tally, std::popcount(free))) << "free quarters " << free;
  }
}

INSTANTIATE_TEST_SUITE_P(Size, FairPlacing, testing::Values(Size::Small, Size::Medium, Size::Large),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace mazerunner
