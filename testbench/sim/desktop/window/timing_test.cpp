// The title bar, and the sound buffer against a made-up clock.
#include <gtest/gtest.h>

#include <cmath>

#include "desktop/window/audio_buffer.hpp"
#include "desktop/window/title.hpp"

namespace mazerunner {
namespace {

TEST(Title, SaysWhatIsUnusualOrElseHowToSeeTheKeys) {
  EXPECT_EQ(window_title(Speed::Normal, false, ""), "MazeRunner - F1 shows the keys");
  EXPECT_EQ(window_title(Speed::Normal, false, "slow host"), "MazeRunner - slow host");
  EXPECT_EQ(window_title(Speed::Fast, true, ""), "MazeRunner - fast-forward - muted");
  EXPECT_EQ(window_title(Speed::Frozen, false, ""), "MazeRunner - frozen (F5 resumes, F6 steps)");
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
