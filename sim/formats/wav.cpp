// 16-bit mono sound as the bytes of a WAV file.
#include "formats/wav.hpp"

#include <algorithm>

namespace mazerunner {
namespace {

constexpr std::uint64_t kUnknownLength = 0xFFFF'FFFF;
constexpr std::uint64_t kBytesPerSample = 2;

std::string little_endian(std::uint64_t value, int bytes) {
  std::string text;
  for (int i = 0; i < bytes; ++i) text += static_cast<char>(value >> (8 * i));
  return text;
}

}  // namespace

std::string wav_header(std::uint32_t sample_rate, std::uint64_t file_size) {
  // A chunk's length counts the bytes that follow it.
  const auto length_after = [=](std::uint64_t offset) {
    return little_endian(std::min(file_size - offset, kUnknownLength), 4);
  };
  const std::string format =
      little_endian(1, 2) +  // PCM
      little_endian(1, 2) +  // channels
      little_endian(sample_rate, 4) + little_endian(sample_rate * kBytesPerSample, 4) +
      little_endian(kBytesPerSample, 2) + little_endian(8 * kBytesPerSample, 2);
  return "RIFF" + length_after(8) + "WAVEfmt " + little_endian(format.size(), 4) + format + "data" +
         length_after(44);
}

std::string wav_samples(std::span<const std::int16_t> samples) {
  std::string bytes;
  for (const std::int16_t sample : samples) {
    bytes += little_endian(static_cast<std::uint16_t>(sample), kBytesPerSample);
  }
  return bytes;
}

}  // namespace mazerunner
