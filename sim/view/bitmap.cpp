// A picture of any size.
#include "view/bitmap.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

#include <algorithm>
#include <stdexcept>

#include "formats/png.hpp"

namespace mazerunner {

bool Bitmap::is_black() const {
  return std::ranges::all_of(pixels, [](Rgb12 pixel) { return pixel == 0; });
}

std::string Bitmap::png() const {
  constexpr int kChannels = 3;
  std::vector<std::uint8_t> bytes;
  for (const Rgb12 pixel : pixels) {
    for (const unsigned shift : {16U, 8U, 0U}) {
      bytes.push_back(static_cast<std::uint8_t>(to_rgb24(pixel) >> shift));
    }
  }

  std::string file;
  const auto collect = [](void* text, void* data, int size) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(data), size);
  };
  if (stbi_write_png_to_func(collect, &file, width, height, kChannels, bytes.data(), 0) == 0) {
    throw std::runtime_error("not enough memory to encode the screenshot");
  }
  return file;
}

}  // namespace mazerunner
