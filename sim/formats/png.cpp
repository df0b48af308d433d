// A picture as the bytes of a PNG.
#include "formats/png.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

#include <stdexcept>
#include <string>
#include <vector>

namespace mazerunner {

std::string encode_png(std::span<const Rgb12> pixels, int width, int height) {
  constexpr int kChannels = 3;
  std::vector<std::uint8_t> bytes;
  bytes.reserve(pixels.size() * kChannels);
  for (const Rgb12 pixel : pixels) {
    for (const unsigned shift : {16U, 8U, 0U}) {
      bytes.push_back(static_cast<std::uint8_t>(to_rgb24(pixel) >> shift));
    }
  }

  std::string png;
  const auto collect = [](void* text, void* data, int size) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(data), size);
  };
  if (stbi_write_png_to_func(collect, &png, width, height, kChannels, bytes.data(),
                             width * kChannels) == 0) {
    throw std::runtime_error("not enough memory to encode the screenshot");
  }
  return png;
}

}  // namespace mazerunner
