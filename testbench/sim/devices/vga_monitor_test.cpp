// The monitor model against made-up signals, good and bad.
#include "devices/vga_monitor.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

namespace mazerunner {
namespace {

using Cause = VgaFault::Cause;
using Signal = std::vector<VgaPins>;

struct Timing {
  int line = 800;
  int hsync_start = 656;
  int hsync_width = 96;
  int lines = 525;
  int vsync_start = 489 * 800 + 656;  // in clocks from the first pixel
  int vsync_width = 2 * 800;
};

constexpr int kFrame = 420'000;

Rgb12 colour(int x, int y) { return (x * 7 + y * 131) % 0xFFF + 1; }

Signal three_frames(const Timing& timing = {}) {
  Signal signal;
  for (int y = 0; y < 3 * timing.lines; ++y) {
    for (int x = 0; x < timing.line; ++x) {
      const int row = y % timing.lines;
      const int in_hsync = x - timing.hsync_start;
      const int in_vsync = row * timing.line + x - timing.vsync_start;
      VgaPins pins = x < 640 && row < 480 ? 0x4000 | colour(x, row) : 0;
      if (in_hsync < 0 || in_hsync >= timing.hsync_width) pins |= 0x1000;
      if (in_vsync < 0 || in_vsync >= timing.vsync_width) pins |= 0x2000;
      signal.push_back(pins);
    }
  }
  return signal;
}

Picture expected_picture() {
  Picture picture;
  for (int i = 0; i < 640 * 480; ++i) picture.pixels[i] = colour(i % 640, i / 640);
  return picture;
}

void expect_fault(const Signal& signal, Cause cause, const std::string& message) {
  VgaMonitor monitor;
  monitor.watch(signal);
  ASSERT_TRUE(monitor.fault()) << message;
  EXPECT_EQ(monitor.fault()->cause, cause);
  EXPECT_EQ(monitor.fault()->message.substr(0, message.size()), message);
}

Signal with_flipped(VgaPins pins, int x, int y) {
  Signal signal = three_frames();
  signal[kFrame + y * 800 + x] ^= pins;
  return signal;
}

TEST(VgaMonitor, LocksFromAnyStartAndTakesRunsOfAnyLength) {
  const Signal signal = three_frames();
  const Picture expected = expected_picture();
  for (const int start : {0, 700, 123'456, 490 * 800 + 5, kFrame - 1}) {
    for (const std::size_t run : {1, 37, 800, 1'000'000}) {
      VgaMonitor monitor;
      for (std::size_t i = start; i < signal.size(); i += run) {
        monitor.watch(std::span(signal).subspan(i, std::min(run, signal.size() - i)));
      }
      EXPECT_FALSE(monitor.fault()) << monitor.fault()->message;
      EXPECT_EQ(monitor.pictures_finished(), start < 489 * 800 + 656 ? 2U : 1U);
      EXPECT_TRUE(monitor.picture() == expected) << start << " in runs of " << run;
    }
  }
}

TEST(VgaMonitor, NamesVsyncThatDoesNotMoveWithHsync) {
  expect_fault(three_frames({.vsync_start = 490 * 800}), Cause::VsyncOffset,
               "vsync fell 144 clocks after hsync");
  expect_fault(three_frames({.vsync_start = 489 * 800 + 657}), Cause::VsyncOffset,
               "vsync fell 1 clocks after hsync");
}

TEST(VgaMonitor, KnowsWhenThePictureWillBeFinished) {
  const Signal signal = three_frames();
  VgaMonitor monitor;
  monitor.watch(std::span(signal).first(kFrame));
  const int left = monitor.clocks_to_finish_picture();
  ASSERT_EQ(left, 479 * 800 + 640);
  monitor.watch(std::span(signal).subspan(kFrame, left - 1));
  EXPECT_EQ(monitor.pictures_finished(), 0U);
  monitor.watch(std::span(signal).subspan(kFrame + left - 1, 1));
  EXPECT_EQ(monitor.pictures_finished(), 1U);
  EXPECT_EQ(monitor.clocks_to_finish_picture(), kFrame);
}

TEST(VgaMonitor, NamesWrongSyncTiming) {
  expect_fault(three_frames({.line = 801}), Cause::LineLength, "hsync came after 801 clocks");
  expect_fault(three_frames({.hsync_width = 95}), Cause::HsyncWidth, "hsync was low for 95");
  expect_fault(three_frames({.vsync_width = 2400}), Cause::VsyncWidth, "vsync was low for 2400");
  expect_fault(three_frames({.hsync_width = 0}), Cause::NoHsync, "no hsync");
  expect_fault(three_frames({.vsync_width = 0}), Cause::NoVsync, "no vsync");
  expect_fault(with_flipped(0x2000, 0, 500), Cause::FrameLength, "vsync came after 8144 clocks");
  expect_fault(with_flipped(0x1000, 333, 7), Cause::LineLength, "hsync came after 477 clocks");
}

TEST(VgaMonitor, SeesAWrongPorchAsAPictureOutOfPlace) {
  expect_fault(three_frames({.hsync_start = 657, .vsync_start = 489 * 800 + 657}),
               Cause::ColourInBlanking, "colour in blanking at column 799 of line 524");
  expect_fault(three_frames({.lines = 524}), Cause::ColourInBlanking,
               "colour in blanking at column 0 of line 524");
}

TEST(VgaMonitor, FindsOneBadClock) {
  expect_fault(with_flipped(0x001, 640, 3), Cause::ColourInBlanking,
               "colour in blanking at column 640 of line 3");
  expect_fault(with_flipped(0x800, 99, 480), Cause::ColourInBlanking,
               "colour in blanking at column 99 of line 480");
  expect_fault(with_flipped(0x4000, 639, 479), Cause::DataEnable,
               "no data enable at column 639 of line 479");
  expect_fault(with_flipped(0x4000, 700, 0), Cause::DataEnable,
               "data enable in blanking at column 700 of line 0");
}

}  // namespace
}  // namespace mazerunner
