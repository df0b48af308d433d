// A picture of any size. The game's own, devices/picture.hpp, is always 640 x 480.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "devices/picture.hpp"
#include "formats/png.hpp"

namespace mazerunner {

struct Bitmap {
  Bitmap() : Bitmap(Picture::kWidth, Picture::kHeight) {}
  Bitmap(int columns, int rows)
      : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows) {}

  [[nodiscard]] bool is_black() const {
    return std::ranges::all_of(pixels, [](Rgb12 pixel) { return pixel == 0; });
  }
  [[nodiscard]] std::string png() const { return encode_png(pixels, width, height); }

  int width;
  int height;
  std::vector<Rgb12> pixels;  // row by row from the top left
};

}  // namespace mazerunner
