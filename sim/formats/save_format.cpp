// The bytes of a save file: a header, then the flash chip's contents.
#include "formats/save_format.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mazerunner {

std::string encode_save(std::span<const std::uint8_t> image) {
  return std::string(kSaveHeader).append(image.begin(), image.end());
}

std::string fault_in_save(std::string_view bytes) {
  constexpr std::string_view kMagic = kSaveHeader.substr(0, kSaveHeader.size() - 1);
  if (bytes.size() < kSaveHeader.size() || !bytes.starts_with(kMagic)) return "it lacks the header";
  if (!bytes.starts_with(kSaveHeader)) {
    const int version = static_cast<unsigned char>(bytes[kMagic.size()]);
    return fmt::format("its format version is {}, not {}", version, int{kSaveHeader.back()});
  }
  if (bytes.size() != kSaveFileSize) return fmt::format("it is not {} bytes long", kSaveFileSize);
  return {};
}

FlashImage decode_save(std::string_view bytes) {
  bytes.remove_prefix(std::min(bytes.size(), kSaveHeader.size()));
  FlashImage image(bytes.begin(), bytes.end());
  image.resize(SpiFlash::kImageSize, 0xFF);
  return image;
}

}  // namespace mazerunner
