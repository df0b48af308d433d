// What the panels show of the inside of the chip, against what the console says.
#include <gtest/gtest.h>

#include <algorithm>

#include "lib/maze.hpp"
#include "web/web_run.hpp"

namespace mazerunner {
namespace {

constexpr int kFrame = VgaMonitor::kClocksPerFrame;

class ScopeTest : public testing::Test {
 protected:
  ScopeTest() { run_.set_scope_open(true); }

  const Scope& scope() const { return *run_.scope(); }
  const GameState& state() const { return run_.console().state(); }

  void hurry_until(const std::function<bool()>& done) {
    while (!done()) run_.run_frame(Raster::Skip);
    run_.run_frame(Raster::Draw);
  }

  int pulses_of(std::string_view signal) const {
    const auto bit = std::ranges::find(Scope::kSignals, signal) - Scope::kSignals.begin();
    int pulses = 0;
    bool was_low = false;
    const int clocks = scope().clocks();
    for (const Scope::Column& column : scope().waves(0, clocks, clocks, clocks / 16)) {
      const bool low = (column.low >> bit & 1) != 0;
      pulses += low && !was_low ? 1 : 0;
      was_low = low;
    }
    return pulses;
  }

  WebRun run_{{.link = "mode=lasso&code=1"}};
};

TEST_F(ScopeTest, ItChangesNothingInTheRun) {
  WebRun unwatched({.link = "mode=lasso&code=1"});
  for (int frame = 0; frame < 40; ++frame) {
    run_.run_frame(Raster::Draw);
    unwatched.run_frame(Raster::Draw);
    ASSERT_EQ(state(), unwatched.console().state());
    ASSERT_TRUE(std::ranges::equal(run_.console().samples(), unwatched.console().samples()));
  }
  EXPECT_TRUE(run_.console().picture() == unwatched.console().picture());
}

TEST_F(ScopeTest, TheWavesHaveTheSyncsThePadsAndAtPowerUpTheFlash) {
  run_.run_frame(Raster::Draw);
  EXPECT_GT(pulses_of("SPI CS"), 512);  // a read for each slot
  run_.run_frame(Raster::Draw);
  EXPECT_EQ(scope().clocks(), kFrame);
  EXPECT_EQ(pulses_of("hsync"), 525);
  EXPECT_EQ(pulses_of("vsync"), 1);
  EXPECT_GT(pulses_of("pad SELECT"), 0);
  EXPECT_EQ(pulses_of("SPI CS"), 0);
}

TEST_F(ScopeTest, TheBeamPartsTheNewPictureFromTheOld) {
  for (int frame = 0; frame < 4; ++frame) run_.run_frame(Raster::Draw);
  const Picture before = scope().picture(0);
  const Picture& after = run_.console().picture();
  EXPECT_TRUE(scope().picture(kFrame) == after);
  EXPECT_GE(scope().beam(1000).y, Picture::kHeight);

  int changes = 0;
  for (int clock = 40'000; clock < kFrame; clock += 20'011) {
    const Cell beam = scope().beam(clock);
    const Picture now = scope().picture(clock);
    const int drawn = beam.y * Picture::kWidth + std::min(beam.x, Picture::kWidth);
    for (int i = 0; i < std::ssize(now.pixels); ++i) {
      ASSERT_EQ(now.pixels[i], (i < drawn ? after : before).pixels[i]) << clock << ' ' << i;
      changes += before.pixels[i] != after.pixels[i] ? 1 : 0;
    }
  }
  EXPECT_GT(changes, 0);
}

TEST_F(ScopeTest, TheCursorCarvesClockByClock) {
  hurry_until([&] { return state().frames == 100; });
  ASSERT_EQ(state().state, State::Generate);
  EXPECT_EQ(scope().logic(0).transition.from, State::Level);
  EXPECT_EQ(scope().logic(0).state.frames + 1, scope().logic(kFrame).state.frames);
  EXPECT_EQ(scope().logic(kFrame).probe.lfsr, state().lfsr);
  EXPECT_TRUE(scope().logic(kFrame).maze.chalk == run_.console().chalk());

  int writes = 0;
  for (int clock = 32; clock < 10'000; clock += 32) {
    const Scope::Logic now = scope().logic(clock);
    Grid chalk = scope().logic(clock - 32).maze.chalk;
    writes += chalk == now.maze.chalk ? 0 : 1;
    chalk.set(now.cursor, now.maze.chalk.at(now.cursor));
    EXPECT_TRUE(chalk == now.maze.chalk) << "a write away from the cursor";
  }
  EXPECT_EQ(writes, 10);  // five steps, each with both faces of a wall
}

TEST_F(ScopeTest, TheWavefrontsArrowsLeadToThePlayerByTheShortestWay) {
  hurry_until([&] { return state().clock == 90; });
  const Scope::Logic now = scope().logic(kFrame);
  const Extent maze = extent_of(state());
  const std::vector<int> distances = distances_from(now.maze.walls, maze, {state().players[0]->at});
  for (int i = 0; i < maze.cols * maze.rows; ++i) {
    const Cell cell{i % maze.cols, i / maze.cols};
    Sides nearer = 0;
    for_each_way(now.maze.walls, maze, cell, 0, [&](Side side, Cell beyond) {
      if (distances[maze.index(beyond)] < distances[maze.index(cell)]) nearer |= only(side);
    });
    EXPECT_EQ(now.nearer.at(cell), nearer) << to_string(cell);
  }
}

}  // namespace
}  // namespace mazerunner
