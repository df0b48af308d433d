// The speaker model: tones come through, and the carrier, DC and frame edges do not.
#include "devices/speaker.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <complex>
#include <functional>
#include <numbers>
#include <vector>

namespace mazerunner {
namespace {

using std::numbers::pi;
using Samples = std::vector<std::int16_t>;

constexpr double kClockHz = 787'500;

// The last half second of one second with the pin at level(clock).
Samples listen(const std::function<bool(int)>& level) {
  Speaker speaker;
  Samples heard;
  std::array<std::uint8_t, Speaker::kClocksPerFrame> levels{};
  for (int frame = 0, clock = 0; frame < 60; ++frame) {
    for (auto& pin : levels) pin = level(clock++);
    speaker.play(levels);
    if (frame >= 30) heard.insert(heard.end(), speaker.samples().begin(), speaker.samples().end());
  }
  return heard;
}

std::function<bool(int)> square_wave(double hz) {
  return [hz](int clock) { return std::fmod(clock * hz / kClockHz, 1) < 0.5; };
}

double amplitude_at(double hz, const Samples& samples) {
  std::complex<double> sum;
  for (int i = 0; i < std::ssize(samples); ++i) {
    sum += std::polar(1.0, 2 * pi * hz * i / 48'000) * static_cast<double>(samples[i]);
  }
  return 2 * std::abs(sum) / static_cast<double>(samples.size());
}

int peak(const Samples& samples) {
  const auto [lowest, highest] = std::ranges::minmax(samples);
  return std::max<int>(-lowest, highest);
}

TEST(Speaker, IsSilentWhileThePinStaysPut) {
  EXPECT_EQ(peak(listen([](int) { return false; })), 0);
  EXPECT_LE(peak(listen([](int) { return true; })), 1);
}

TEST(Speaker, KeepsThePitchAndLoudnessOfATone) {
  const double fundamental = Speaker::kFullSwing * 2 / pi;
  for (const double hz : {110, 440, 2000, 8000}) {
    const Samples heard = listen(square_wave(hz));
    EXPECT_NEAR(amplitude_at(hz, heard), fundamental, fundamental * 0.03) << hz;
    EXPECT_LT(amplitude_at(hz + 10, heard), fundamental * 0.01) << hz;
  }
}

TEST(Speaker, RemovesEveryPulseDensityCarrier) {
  for (int density = 1; density < 16; ++density) {
    const auto spread = [density](int clock) { return clock * density % 16 < density; };
    const auto bunched = [density](int clock) { return clock % 16 < density; };
    EXPECT_LE(peak(listen(spread)), 3) << density;  // 78 dB below a full swing
    EXPECT_LE(peak(listen(bunched)), 3) << density;
  }
}

TEST(Speaker, DoesNotClickBetweenFrames) {
  // 1,050 clocks are 64 samples, and do not divide a frame, so frame edges fall at several phases.
  const Samples heard = listen([](int clock) { return clock % 1050 < 300; });
  for (std::size_t i = 64; i < heard.size(); ++i) ASSERT_NEAR(heard[i], heard[i - 64], 1) << i;
  EXPECT_GT(peak(heard), Speaker::kFullSwing / 2);
}

TEST(Speaker, HasRoomForTheLargestStep) {
  EXPECT_GT(peak(listen(square_wave(2))), Speaker::kFullSwing * 0.95);
  EXPECT_LT(peak(listen(square_wave(2))), 32'000);
}

}  // namespace
}  // namespace mazerunner
