// The course's carver alone. With no picture to draw, it makes a thousand mazes in a second.
#include <gtest/gtest.h>

#include <array>
#include <set>
#include <string>

#include "Vmaze_carver.h"
#include "lib/module.hpp"
#include "lib/random.hpp"
#include "lib/tier.hpp"
#include "system/course/screen.hpp"

namespace mazerunner::course {
namespace {

// The carver, with an array in the place of the walls RAM.
class Carver {
 public:
  Carver() { pulse(rtl_->rst); }

  void clock() {
    rtl_->clk = 0;
    rtl_->eval();
    const Sides read = ram_.at(rtl_->carver_address);
    if (rtl_->write != 0) ram_.at(rtl_->write_address) = rtl_->write_data;
    rtl_->clk = 1;
    rtl_->eval();
    rtl_->open_sides = read;
  }

  void begin() { pulse(rtl_->new_maze); }
  bool carved() const { return rtl_->carved != 0; }

  void take_turn() {
    pulse(rtl_->carve_tick);
    for (int i = 0; i < 5; ++i) clock();
  }

  Grid maze() const {
    Grid maze;
    for (int index = 0; index < kMaze.cells(); ++index) maze.set(kMaze.cell(index), ram_.at(index));
    return maze;
  }

 private:
  void pulse(CData& input) {
    input = 1;
    clock();
    input = 0;
  }

  Module<Vmaze_carver> rtl_;
  std::array<Sides, 256> ram_{};
};

// The LFSR steps on every clock, so the pauses between turns decide which maze is carved.
TEST(CourseCarver, EveryMazeIsPerfectWheneverItsTurnsCome) {
  constexpr int kMostTurns = 5'000;
  const int count = long_run() ? 20'000 : 1'000;
  Random random(1);
  Carver carver;
  std::set<std::string> mazes;
  for (int i = 0; i < count; ++i) {
    // Begin another maze at any moment of this one.
    for (int turns = random.below(100); turns > 0; --turns) carver.take_turn();
    carver.begin();
    for (int turns = 0; !carver.carved(); ++turns) {
      ASSERT_LT(turns, kMostTurns) << "maze " << i << " is never finished";
      for (int pause = random.below(3); pause > 0; --pause) carver.clock();
      carver.take_turn();
    }
    const Grid maze = carver.maze();
    ASSERT_EQ(imperfection(maze, kMaze), "") << "maze " << i << drawing(maze, kMaze);
    mazes.insert(drawing(maze, kMaze));
    carver.begin();
  }
  EXPECT_EQ(std::ssize(mazes), count);
}

}  // namespace
}  // namespace mazerunner::course
