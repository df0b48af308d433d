// A code names one maze, in every release, and says nothing about its neighbour's.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <unordered_set>

#include "lib/driver.hpp"
#include "lib/random.hpp"
#include "lib/scratch_folder.hpp"
#include "lib/tier.hpp"
#include "rtl/maze/maze_bench.hpp"

namespace mazerunner {
namespace {

std::string describe_game(Size size, std::uint16_t code, std::uint32_t seed) {
  Driver game(make_no_video_console(seed));
  game.start({.mode = size == Size::Huge ? Mode::Puzzle : Mode::Single,
              .monsters = 3,
              .keys = 4,
              .size = size,
              .code = code});
  std::string text = fmt::format("{} {:04X}", name(size), code);
  for (const std::optional<Cell>& key : game->keys) {
    if (key) text += " key " + to_string(*key);
  }
  for (const std::optional<Cell>& monster : game->monsters) {
    if (monster) text += " monster " + to_string(*monster);
  }
  return text + drawing(game.walls(), game.extent()) + "\n";
}

// People share codes, so the file must never change: mend the RTL instead.
TEST(MazeCode, GivesTheMazeThatItAlwaysGave) {
  std::string mazes;
  for (const int code : {0x0000, 0x0001, 0x1234, 0xFFFF}) {
    mazes += describe_game(Size::Small, code, 1) + describe_game(Size::Medium, code, 1);
  }
  mazes += describe_game(Size::Large, 0xC0DE, 1) + describe_game(Size::Huge, 0xBEEF, 1);
  EXPECT_EQ(mazes, read_file(PINNED));
}

TEST(MazeCode, GivesTheSameGameWhateverTheSeed) {
  EXPECT_EQ(describe_game(Size::Medium, 0xABCD, 0), describe_game(Size::Medium, 0xABCD, ~0U));
}

TEST(MazeCode, NoTwoGiveTheSameSmallMaze) {
  MazeBench bench;
  std::unordered_set<std::string> seen;
  for (int code = 0; code < (long_run() ? 0x10000 : 0x400); ++code) {
    bench.carve(Size::Small, code);
    ASSERT_TRUE(seen.insert(drawing(bench.walls(), extent_of(Size::Small))).second) << code;
  }
}

// Unrelated medium mazes agree in about one cell in seven.
TEST(MazeCode, NeighboursAreNoMoreAlikeThanStrangers) {
  constexpr Extent kExtent = extent_of(Size::Medium);
  constexpr int kPairs = 300;
  MazeBench bench;
  Random random(1);
  const auto likeness = [&](const std::function<int(int)>& partner) {
    int same = 0;
    for (int pair = 0; pair < kPairs; ++pair) {
      const int code = random.below(0x10000);
      bench.carve(Size::Medium, code);
      const Grid first = bench.walls();
      bench.carve(Size::Medium, partner(code));
      for (int i = 0; i < kExtent.cells(); ++i) {
        same += first.at(kExtent.cell(i)) == bench.walls().at(kExtent.cell(i));
      }
    }
    return 1.0 * same / kPairs / kExtent.cells();
  };

  const double strangers = likeness([&](int) { return random.below(0x10000); });
  EXPECT_NEAR(strangers, 0.15, 0.02);
  EXPECT_NEAR(likeness([](int code) { return code + 1; }), strangers, 0.01);
  EXPECT_NEAR(likeness([&](int code) { return code ^ 1 << random.below(16); }), strangers, 0.01);
}

}  // namespace
}  // namespace mazerunner
