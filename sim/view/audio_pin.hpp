// The game's speaker on a design's audio pin, whatever its clock. A frame is taken for 1/60 s.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "devices/speaker.hpp"
#include "view/design.hpp"

namespace mazerunner {

// The speaker takes far fewer levels than a frame has clocks, so each level is a mean of several.
class AudioPin {
 public:
  explicit AudioPin(std::int64_t frame_clocks) : frame_clocks_(frame_clocks) {}

  void listen(std::span<const VgaPins> clocks) {
    while (!clocks.empty()) {
      const std::int64_t start = start_of(std::ssize(levels_));
      const std::int64_t end = start_of(std::ssize(levels_) + 1);
      const std::int64_t count = std::min<std::int64_t>(end - now_, std::ssize(clocks));
      high_clocks_ += count_high(clocks.first(count));
      now_ += count;
      clocks = clocks.subspan(count);
      if (now_ == end) add_level(std::exchange(high_clocks_, 0), static_cast<int>(end - start));
    }
  }

  // Those since the last call.
  std::vector<std::int16_t> take_samples() { return std::exchange(samples_, {}); }

 private:
  static constexpr int kHighestLevel = 32;

  // GCC vectorises this only as a function of its own.
  [[gnu::noinline]] static VgaPins count_high(std::span<const VgaPins> clocks) {
    VgaPins high = 0;
    for (const VgaPins pins : clocks) high += pins / kAudioPin;
    return high;
  }

  [[nodiscard]] std::int64_t start_of(std::int64_t level) const {
    return level * frame_clocks_ / Speaker::kClocksPerFrame;
  }

  void add_level(int high_clocks, int clocks) {
    levels_.push_back(static_cast<std::uint8_t>(kHighestLevel * high_clocks / clocks));
    if (levels_.size() < Speaker::kClocksPerFrame) return;
    speaker_.play(std::span(levels_).first<Speaker::kClocksPerFrame>());
    samples_.insert(samples_.end(), speaker_.samples().begin(), speaker_.samples().end());
    levels_.clear();
    now_ = 0;
  }

  std::int64_t frame_clocks_;
  std::int64_t now_ = 0;  // within the speaker's frame
  int high_clocks_ = 0;   // within the present level
  std::vector<std::uint8_t> levels_;
  Speaker speaker_{kHighestLevel};
  std::vector<std::int16_t> samples_;
};

}  // namespace mazerunner
