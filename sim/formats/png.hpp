// A picture as the bytes of a PNG.
#pragma once

#include <span>
#include <string>

#include "devices/picture.hpp"

namespace mazerunner {

// 0x00RRGGBB, with each channel's four bits repeated, so that white stays white.
constexpr std::uint32_t to_rgb24(Rgb12 colour) {
  return (((colour & 0xF00U) << 8U) | ((colour & 0x0F0U) << 4U) | (colour & 0x00FU)) * 0x11U;
}

// The pixels go row by row from the top left.
std::string encode_png(std::span<const Rgb12> pixels, int width, int height);

inline std::string encode_png(const Picture& picture) {
  return encode_png(picture.pixels, Picture::kWidth, Picture::kHeight);
}

}  // namespace mazerunner
