// The pins of a lab board's LEDs and seven-segment digits. A bit is 1 for what is lit or selected.
#pragma once

#include <cstdint>

namespace mazerunner {

inline constexpr int kMostLeds = 32;
inline constexpr int kMostDigits = 8;

struct LampPins {
  // A byte for each digit, the rightmost lowest: segments a to g from bit 0, and then the point.
  std::uint64_t segments = 0;
  std::uint32_t leds = 0;
  std::uint8_t selected = 0;  // the digits that have power, as multiplexed ones have in turn
};

}  // namespace mazerunner
