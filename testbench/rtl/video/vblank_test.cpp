// Nothing on screen changes outside the vertical blank, even in the frames with most work.
#include <gtest/gtest.h>

#include "Vscreens.h"
#include "lib/game.hpp"
#include "lib/module.hpp"

namespace mazerunner {
namespace {

constexpr int kClocksPerLine = 800 / kPixelsPerSystemClock;
// Of the 45 blank lines, the last two take the view across and clear the sprites' buffers.
constexpr int kBlankClocks = 43 * kClocksPerLine;

bool is_writing(Module<Vscreens>& screens) {
  const auto staging = unpack<staging_t>(port<staging_t>(screens->staging_o));
  return staging.view_valid || staging.sprite.valid || staging.text.row_valid ||
         staging.text.digit_valid;
}

// System clocks from the end of a step to the last write by `screens`.
int staging_clocks() {
  Module<Vscreens> screens;
  screens.pulse(screens->rst_i, 4);
  screens.pulse(screens->step_done_i);
  int last_work = 0;
  for (int clock = 1; clock < kSystemClocksPerFrame; ++clock) {
    screens.clock();
    if (is_writing(screens)) last_work = clock;
  }
  return last_work;
}

// Carves and solves, which are the heaviest jobs, and plays a little.
void work_hard(Game& game, const Settings& settings, const std::function<void()>& midway = {}) {
  game.choose(settings);
  game.press(Buttons::C);
  for (int job = 0; job < 2; ++job) {
    if (midway) midway();
    game.play_until(State::Play);
    game.idle(1);
    if (job == 0) game.press(Buttons::C);
  }
  game.type({Buttons::Start, Buttons::B});
}

TEST(VerticalBlank, HasRoomForThePadsTheLongestStepAndStaging) {
  EXPECT_GT(staging_clocks(), 0);
  constexpr int kPadClocks = 55;
  EXPECT_LE(kPadClocks + kStepBudget + staging_clocks(), kBlankClocks);
}

TEST(VerticalBlank, AResetEndsStaging) {
  Module<Vscreens> screens;
  screens.pulse(screens->rst_i, 4);
  screens.pulse(screens->step_done_i);
  screens.clock(3);
  ASSERT_TRUE(is_writing(screens));
  screens.pulse(screens->rst_i, 4);
  EXPECT_FALSE(is_writing(screens));
}

TEST(VerticalBlank, HoldsEveryWriteToTheVideoSide) {
  Game game;
  int last_maze_write = 0;
  int last_step = 0;
  game.rig().watch = [&, steps = 0U](int clock, const ChipOutputs& pins) mutable {
    if (MazeMirror::is_write(pins.maze_write)) last_maze_write = std::max(last_maze_write, clock);
    if (std::exchange(steps, game.rig().steps()) != game.rig().steps()) {
      last_step = std::max(last_step, clock);
    }
  };
  for (std::uint16_t code = 0; code < 4; ++code) {
    work_hard(game, {.mode = Mode::Puzzle, .size = Size::Huge, .code = code});
    work_hard(game, {.players = 2, .monsters = 3, .keys = 4, .size = Size::Large, .code = code});
  }
  EXPECT_GT(last_maze_write, 10 * kClocksPerLine) << "these frames were meant to be heavy";
  EXPECT_LT(last_maze_write, kBlankClocks);
  EXPECT_LT(last_step + staging_clocks(), kBlankClocks);
}

// A write that came too late would show in a second sweep, and not in the first.
TEST(VerticalBlank, APictureEqualsOneDrawnWithTheSystemClockStopped) {
  Game game;
  const auto expect_steady_frames = [&] {
    game.rig().set_detail(Rig::Detail::Picture);
    for (int frame = 0; frame < 12; ++frame) {
      const Picture live = game.rig().picture();
      if (frame > 0) {
        EXPECT_TRUE(live == game.draw()) << name(game->state) << ", frame " << frame;
      }
      game.step();
    }
    game.rig().set_detail(Rig::Detail::Staging);
  };
  work_hard(game, {.mode = Mode::Puzzle, .size = Size::Huge, .code = 1}, expect_steady_frames);
  game.start(kQuickLoss);
  expect_steady_frames();
}

}  // namespace
}  // namespace mazerunner
