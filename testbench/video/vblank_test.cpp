// Nothing on screen changes outside the vertical blank, even in the frames with most work.
#include <gtest/gtest.h>

#include "Vscreens.h"
#include "rig/game.hpp"
#include "support/module.hpp"

namespace mazerunner {
namespace {

constexpr int kClocksPerLine = 800 / kPixelsPerSystemClock;
// Of the 45 blank lines, the last two carry the view across to the pixel clock.
constexpr int kBlankClocks = 43 * kClocksPerLine;

// The `valid` bits of video_pkg's sprite_write_t and text_write_t.
bool is_writing(Module<Vscreens>& screens) {
  constexpr std::uint64_t kSprite = std::uint64_t{1} << 35;
  constexpr std::uint32_t kRowOrField = 1U << 29 | 1U << 11;
  return (screens->sprite_write_o & kSprite) != 0 || (screens->text_write_o & kRowOrField) != 0;
}

void reset(Module<Vscreens>& screens) {
  screens->rst_i = 1;
  screens.clock(4);
  screens->rst_i = 0;
}

// System clocks from the end of a step to the last write or change of view by `screens`.
int staging_clocks() {
  Module<Vscreens> screens;
  reset(screens);
  screens.pulse(screens->step_done_i);
  int last_work = 0;
  for (int clock = 1; clock < kSystemClocksPerFrame; ++clock) {
    const auto view = screens->view_o;
    screens.clock();
    if (is_writing(screens) || screens->view_o != view) last_work = clock;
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
  game.press(Buttons::Start);
  game.press(Buttons::B);
}

TEST(VerticalBlank, StagingIsShort) {
  EXPECT_GT(staging_clocks(), 0);
  EXPECT_LT(staging_clocks(), 160);
}

TEST(VerticalBlank, AResetEndsStaging) {
  Module<Vscreens> screens;
  reset(screens);
  screens.pulse(screens->step_done_i);
  screens.clock(3);
  ASSERT_TRUE(is_writing(screens));
  reset(screens);
  EXPECT_FALSE(is_writing(screens));
}

TEST(VerticalBlank, HoldsEveryWriteToTheVideoSide) {
  Game game;
  int last_maze_write = 0;
  int last_step = 0;
  game.rig().watch = [&, steps = 0U](int clock, const ChipOutputs& pins) mutable {
    if (pins.maze_write >> 21 != 0) last_maze_write = std::max(last_maze_write, clock);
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
  RecordProperty("system_clocks", last_step + staging_clocks());
}

// A write that came too late would show in a second sweep, and not in the first.
TEST(VerticalBlank, APictureEqualsOneDrawnWithTheSystemClockStopped) {
  Game game;
  const auto expect_steady_frames = [&] {
    game.rig().use(Rig::Clocks::Both);
    for (int frame = 0; frame < 12; ++frame) {
      const Picture live = game.rig().picture();
      if (frame > 0) {
        EXPECT_TRUE(live == game.draw()) << name(game->state) << ", frame " << frame;
      }
      game.step();
    }
    game.rig().use(Rig::Clocks::StepOnly);
  };
  work_hard(game, {.mode = Mode::Puzzle, .size = Size::Huge, .code = 1}, expect_steady_frames);
  game.start(kAmbush);
  expect_steady_frames();
}

}  // namespace
}  // namespace mazerunner
