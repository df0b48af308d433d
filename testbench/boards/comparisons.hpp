// Assertions that name the first difference, and not every pixel.
#pragma once

#include <gtest/gtest.h>

#include <ios>

#include "boards/on_bench.hpp"

namespace mazerunner {

inline testing::AssertionResult same_picture(const Picture& seen, const Picture& expected,
                                             Rgb12 colour_bits) {
  for (int y = 0; y < Picture::kHeight; ++y) {
    for (int x = 0; x < Picture::kWidth; ++x) {
      const int wanted = expected.at(x, y) & colour_bits;
      if (seen.at(x, y) == wanted) continue;
      return testing::AssertionFailure(testing::Message()
                                       << "pixel (" << x << ", " << y << ") is " << std::hex
                                       << seen.at(x, y) << ", not " << wanted);
    }
  }
  return testing::AssertionSuccess();
}

inline testing::AssertionResult same_frame(const Frame& seen, const Frame& expected,
                                           Rgb12 colour_bits) {
  // The two frames' ends are up to two lines apart, which is 50 system clocks.
  const auto near = [](std::int64_t a, std::int64_t b, int slack) {
    return a <= b + slack && b <= a + slack;
  };
  if (!near(seen.audio_pulses, expected.audio_pulses, 25)) {
    return testing::AssertionFailure()
           << seen.audio_pulses << " audio pulses, not " << expected.audio_pulses;
  }
  if (!near(seen.flash_bytes, expected.flash_bytes, 4)) {
    return testing::AssertionFailure()
           << seen.flash_bytes << " flash bytes, not " << expected.flash_bytes;
  }
  return same_picture(seen.picture, expected.picture, colour_bits);
}

}  // namespace mazerunner
