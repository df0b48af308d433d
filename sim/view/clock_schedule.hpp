// Orders the edges of several clocks. Their periods are whole numbers, so edges that fall together
// on a board come together here, and never drift apart.
#pragma once

#include <array>
#include <cstdint>

namespace mazerunner {

struct ScheduledClock {
  unsigned number;  // 0 is the board's, and the others are PLLs' outputs
  std::uint64_t half_period;
  // The model's triggers that each edge sets, for the fast engine.
  std::uint64_t on_rise;
  std::uint64_t on_fall;
};

// Each clock starts high. With `SkipsIdleFalls`, a fall that sets no trigger is left out.
template <auto Clocks, bool SkipsIdleFalls>
class ClockSchedule {
 public:
  struct Step {
    std::uint64_t time = 0;  // since the last
    unsigned risen = 0;      // a bit for each clock, by its number
    unsigned fallen = 0;
    std::uint64_t triggers = 0;
  };

  [[gnu::always_inline]] Step next() {
    Step step{.time = left_[0]};
#pragma GCC unroll 8
    for (const std::uint64_t left : left_) step.time = left < step.time ? left : step.time;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < Clocks.size(); ++i) {
      left_[i] -= step.time;
      if (left_[i] != 0) continue;
      left_[i] = interval(i);
      const unsigned bit = 1U << Clocks[i].number;
      if (!only_rises(i)) low_ ^= bit;
      const bool has_fallen = !only_rises(i) && (low_ & bit) != 0;
      (has_fallen ? step.fallen : step.risen) |= bit;
      step.triggers |= has_fallen ? Clocks[i].on_fall : Clocks[i].on_rise;
    }
    return step;
  }

 private:
  static constexpr bool only_rises(std::size_t i) {
    return SkipsIdleFalls && Clocks[i].on_fall == 0;
  }
  static constexpr std::uint64_t interval(std::size_t i) {
    return Clocks[i].half_period * (only_rises(i) ? 2 : 1);
  }

  std::array<std::uint64_t, Clocks.size()> left_ = [] {  // until each one's next edge
    std::array<std::uint64_t, Clocks.size()> intervals{};
    for (std::size_t i = 0; i < Clocks.size(); ++i) intervals[i] = interval(i);
    return intervals;
  }();
  unsigned low_ = 0;
};

}  // namespace mazerunner
