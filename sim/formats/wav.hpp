// 16-bit mono sound as the bytes of a WAV file: a header, and then the samples.
#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string>

namespace mazerunner {

// Write the header first without a size, and again over itself once that is known. On a pipe, and
// past the 4 GiB that it can count, its lengths stay all ones: "up to the end", to a player.
std::string wav_header(std::uint32_t sample_rate,
                       std::uint64_t file_size = std::numeric_limits<std::uint64_t>::max());
std::string wav_samples(std::span<const std::int16_t> samples);

}  // namespace mazerunner
