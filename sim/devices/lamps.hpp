// LEDs and seven-segment digits as an eye sees them: each is as bright as the share of the time for
// which it is on.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "devices/lamp_pins.hpp"

namespace mazerunner {

// Brightness goes from 0 to 1.
struct LampsSeen {
  using Digit = std::array<float, 8>;

  std::array<float, kMostLeds> leds{};
  std::vector<Digit> digits;  // from the right
  std::uint32_t leds_on = 0;  // those that were on for at least half of the time
  std::string text;           // from the left: a hex digit, a space if dark, or else ?
};

class Lamps {
 public:
  // Unless it `knows_segments`, it tries both orders and both polarities, and keeps to the one that
  // has shown most hex digits.
  Lamps(int digits, bool is_multiplexed, bool knows_segments);

  // The looks should be spread evenly over a frame, in no step with the design's counters.
  void look(const LampPins& pins) { looks_.push_back(pins); }
  LampsSeen end_frame();

 private:
  struct Way {
    bool is_reversed = false;
    bool is_inverted = false;
    std::int64_t hex_digits_seen = 0;

    [[nodiscard]] std::uint8_t pattern_of(std::uint8_t pins) const;
  };
  // How many looks found each state of a digit's pins.
  using Counts = std::array<int, 256>;

  [[nodiscard]] Counts counts_of(int digit) const;
  void see_digit(const Counts& counts, const Way& way, LampsSeen& seen) const;

  int digits_;
  bool is_multiplexed_;
  std::vector<Way> ways_;
  std::vector<LampPins> looks_;
  std::vector<Counts> last_counts_;
};

}  // namespace mazerunner
