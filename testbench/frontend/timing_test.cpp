// Pacing and sound, against made-up clocks.
#include <gtest/gtest.h>

#include <cmath>

#include "frontend/audio_buffer.hpp"
#include "frontend/pacer.hpp"
#include "frontend/title.hpp"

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

TEST(Title, SaysWhatIsUnusualOrElseHowToSeeTheKeys) {
  EXPECT_EQ(window_title(Speed::Normal, false, ""), "MazeRunner - F1 shows the keys");
  EXPECT_EQ(window_title(Speed::Normal, false, "slow host"), "MazeRunner - slow host");
  EXPECT_EQ(window_title(Speed::Fast, true, ""), "MazeRunner - fast-forward - muted");
  EXPECT_EQ(window_title(Speed::Frozen, false, ""), "MazeRunner - frozen (F5 resumes, F6 steps)");
}

TEST(Pacer, DoesNotRushAfterASuspend) {
  Pacer pacer({});
  const Pacer::Clock::time_point now(1h);
  int frames = 0;
  for (; pacer.due() <= now; ++frames) pacer.begin_frame(now);
  EXPECT_LE(frames, 3);
}

// A loud 100 Hz tone through the buffer. Left alone, it moves by at most 262 a sample.
class AudioBufferTest : public testing::Test {
 protected:
  void push_frame() {
    std::array<std::int16_t, kSamplesPerFrame> frame{};
    for (std::int16_t& sample : frame) {
      sample = static_cast<std::int16_t>(20'000 * std::cos(pushed_++ * 6.283185307 / 480));
    }
    buffer_.push(frame);
  }
  // Returns the loudest sample.
  int pull_block() {
    std::array<std::int16_t, 512> block{};
    buffer_.pull(block);
    int loudest = 0;
    for (const int sample : block) {
      largest_step_ = std::max(largest_step_, std::abs(sample - std::exchange(last_, sample)));
      loudest = std::max(loudest, std::abs(sample));
    }
    return loudest;
  }
  // Returns how many blocks were not at full volume.
  int play(int frames, double card_speed) {
    int gaps = 0;
    for (int i = 0; i < frames; ++i) {
      push_frame();
      longest_delay_ = std::max(longest_delay_, buffer_.delay());
      for (owed_ += kSamplesPerFrame * card_speed; owed_ >= 512; owed_ -= 512) {
        gaps += pull_block() < 19'000 ? 1 : 0;
      }
    }
    return gaps;
  }

  static constexpr int kClick = 600;
  AudioBuffer buffer_;
  int pushed_ = 0;
  double owed_ = 0;
  int last_ = 0;
  int largest_step_ = 0;
  std::size_t longest_delay_ = 0;
};

// Uncorrected, this drift would use up the buffer several times over.
TEST_F(AudioBufferTest, FollowsADriftingCardWithNoGapAndNoGrowingDelay) {
  play(60, 1);
  EXPECT_EQ(play(6000, 1.003), 0);
  EXPECT_EQ(play(6000, 0.997), 0);
  EXPECT_LT(longest_delay_, 4800U);
  EXPECT_LT(largest_step_, kClick);
}

TEST_F(AudioBufferTest, NeitherClicksNorLagsWithACardThatIsFarOff) {
  EXPECT_GT(play(600, 1.3), 0);
  play(600, 0.7);
  play(600, 0);
  EXPECT_LE(longest_delay_, AudioBuffer::kLongestDelay);
  EXPECT_LT(largest_step_, kClick);
}

TEST_F(AudioBufferTest, FadesInAndOutWhenMutedOrStarved) {
  play(20, 1);
  buffer_.set_muted(true);
  play(10, 1);
  EXPECT_EQ(pull_block(), 0);
  buffer_.set_muted(false);
  play(10, 1);
  EXPECT_GT(pull_block(), 19'000);
  for (int i = 0; i < 20; ++i) pull_block();
  EXPECT_EQ(pull_block(), 0);
  EXPECT_LT(largest_step_, kClick);
}

}  // namespace
}  // namespace mazerunner
