// One frame as the monitor shows it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace mazerunner {

using Rgb12 = std::uint16_t;  // 0x0RGB

struct Picture {
  static constexpr int kWidth = 640;
  static constexpr int kHeight = 480;

  // Row by row from the top left.
  std::vector<Rgb12> pixels = std::vector<Rgb12>(std::size_t{kWidth} * kHeight);

  Rgb12 at(int x, int y) const { return pixels[y * kWidth + x]; }
  bool operator==(const Picture&) const = default;
};

}  // namespace mazerunner
