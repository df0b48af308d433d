// Pacing, against a made-up clock.
#include "session/pacer.hpp"

#include <gtest/gtest.h>

#include "session/frame_counts.hpp"

namespace mazerunner {
namespace {

using namespace std::chrono_literals;
using Duration = Pacer::Clock::duration;

// A minute on a host that takes this long over a frame, and always oversleeps a little.
FrameCounts play_a_minute(Duration drawn_frame, Duration skipped_frame) {
  Pacer::Clock::time_point now{};
  Pacer pacer(now);
  FrameCounts counts{.time = 60s};
  while ((now = std::max(now, pacer.due() + 1ms)).time_since_epoch() < 60s) {
    const bool draw = pacer.begin_frame(now) == Raster::Draw;
    now += draw ? drawn_frame : skipped_frame;
    ++counts.run;
    counts.shown += draw ? 1 : 0;
  }
  return counts;
}

TEST(Pacer, Runs60FramesASecondOnAFastHost) {
  const FrameCounts counts = play_a_minute(6ms, 1ms);
  EXPECT_EQ(counts.run, 3600U);
  EXPECT_EQ(counts.shown, 3600U);
  EXPECT_EQ(slow_host_warning(counts), "");
}

TEST(Pacer, KeepsTheSpeedOnASlowHostByDrawingLess) {
  const FrameCounts counts = play_a_minute(32ms, 1333us);
  EXPECT_GE(counts.run, 3596U);
  EXPECT_EQ(slow_host_warning(counts), "slow host: full speed, showing 30 of 60 frames a second");
}

TEST(Pacer, StillDrawsOnAHopelessHost) {
  const FrameCounts counts = play_a_minute(125ms, 25ms);
  EXPECT_GE(counts.shown * 13, counts.run);
  EXPECT_TRUE(slow_host_warning(counts).starts_with("slow host: running at 5"));
}

TEST(Pacer, DoesNotRushAfterASuspend) {
  Pacer pacer({});
  const Pacer::Clock::time_point now(1h);
  int frames = 0;
  for (; pacer.due() <= now; ++frames) pacer.begin_frame(now);
  EXPECT_LE(frames, 3);
}

}  // namespace
}  // namespace mazerunner
