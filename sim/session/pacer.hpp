// Says when each frame is due by the clock, and which frames to leave undrawn on a slow host.
#pragma once

#include <chrono>
#include <cstdint>

#include "session/playable.hpp"

namespace mazerunner {

class Pacer {
 public:
  using Clock = std::chrono::steady_clock;
  using Frames = std::chrono::duration<std::int64_t, std::ratio<1, kFramesPerSecond>>;

  explicit Pacer(Clock::time_point now) : start_(now) {}

  // Counted from the start, so that rounding and oversleeping never add up.
  [[nodiscard]] Clock::time_point due() const {
    return start_ + std::chrono::ceil<Clock::duration>(frames_);
  }

  // Call when the frame that is due begins.
  Raster begin_frame(Clock::time_point now);

 private:
  Clock::time_point start_;
  Frames frames_{};
  int skipped_in_a_row_ = 0;
};

}  // namespace mazerunner
