// A picture as the bytes of a PNG.
#pragma once

#include <string>

#include "devices/picture.hpp"

namespace mazerunner {

// 0x00RRGGBB, with each channel's four bits repeated, so that white stays white.
constexpr std::uint32_t to_rgb24(Rgb12 colour) {
  return (((colour & 0xF00U) << 8U) | ((colour & 0x0F0U) << 4U) | (colour & 0x00FU)) * 0x11U;
}

std::string encode_png(const Picture& picture);

}  // namespace mazerunner
