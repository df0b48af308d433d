// Flash images for tests, written from docs/saved-scores.md alone.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <ostream>
#include <span>
#include <vector>

#include "devices/spi_flash.hpp"

namespace mazerunner {

inline constexpr int kSlots = 512;
inline constexpr int kSlotsPerBlock = 256;

struct Bests {
  int progression = 0;
  int single = 0;
  int lasso = 0;

  bool operator==(const Bests&) const = default;
  friend std::ostream& operator<<(std::ostream& out, const Bests& bests) {
    return out << "progression " << bests.progression << ", single " << bests.single << ", lasso "
               << bests.lasso;
  }
};

using Record = std::vector<std::uint8_t>;  // 10 bytes in version 1, and 13 in version 2
using Image = std::vector<std::uint8_t>;

// Five decimal digits, four bits each.
inline std::uint32_t to_digits(int score) {
  std::uint32_t digits = 0;
  for (int shift = 0; score != 0; shift += 4, score /= 10) digits |= score % 10 << shift;
  return digits;
}

// Fills in the CRC and the count of zeros.
inline Record sealed(Record record) {
  const std::size_t crc_at = record.size() - 3;
  std::uint16_t crc = 0xFFFF;
  for (const std::uint8_t byte : std::span(record).first(crc_at)) {
    crc ^= byte << 8;
    for (int bit = 0; bit < 8; ++bit) crc = crc << 1 ^ ((crc & 0x8000) != 0 ? 0x1021 : 0);
  }
  record[crc_at] = crc >> 8;
  record[crc_at + 1] = crc & 0xFF;
  record.back() = 0;
  for (const std::uint8_t byte : std::span(record).first(crc_at + 2)) {
    record.back() += 8 - std::popcount(byte);
  }
  return record;
}

inline Record record_of(Bests bests, int version = 2) {
  const auto digits = std::uint64_t{to_digits(bests.progression)} << 44 |
                      std::uint64_t{to_digits(bests.single)} << 24 | to_digits(bests.lasso) << 4;
  Record record(version == 1 ? 10 : 13);
  record[0] = 'M';
  record[1] = version;
  for (std::size_t i = 2; i < record.size() - 3; ++i) record[i] = digits >> (72 - 8 * i) & 0xFF;
  return sealed(record);
}

inline Image blank_image() { return Image(SpiFlash::kImageSize, 0xFF); }

inline void put(Image& image, std::size_t slot, const Record& record) {
  std::ranges::copy(record, &image.at(slot * SpiFlash::kPageSize));
}

inline Image image_with(std::size_t slot, const Record& record) {
  Image image = blank_image();
  put(image, slot, record);
  return image;
}

inline Record record_in(std::span<const std::uint8_t> image, std::size_t slot) {
  const auto page = image.subspan(slot * SpiFlash::kPageSize);
  return {page.begin(), page.begin() + (page[1] == 2 ? 13 : 10)};
}

// What the nth save of a long history holds, from 1.
inline Bests nth_bests(int n) { return {.progression = 1000 + 7 * n, .single = 500 + n / 3}; }

// The flash after that many saves, none of them cut.
inline Image image_after(int saves, int version = 2) {
  Image image = blank_image();
  for (int i = 0; i < saves; ++i) {
    const std::size_t slot = i % kSlots;
    if (slot % kSlotsPerBlock == 0) {
      std::fill_n(&image[slot * SpiFlash::kPageSize], SpiFlash::kBlockSize, 0xFF);
    }
    put(image, slot, record_of(nth_bests(i + 1), version));
  }
  return image;
}

}  // namespace mazerunner
