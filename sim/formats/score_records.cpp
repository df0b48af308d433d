// The records that the RTL keeps in flash (docs/saved-scores.md), for merging two save files.
#include "formats/score_records.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "devices/spi_flash.hpp"

namespace mazerunner {
namespace {

using Record = std::array<std::uint8_t, 10>;
constexpr std::size_t kScoresAt = 2;
constexpr std::size_t kCrcAt = 7;
constexpr std::size_t kZerosAt = 9;

// Five decimal digits a score, progression first, four bits a digit.
using Digits = std::uint64_t;
constexpr int kDigitsPerScore = 5;
constexpr int kBitsPerScore = 4 * kDigitsPerScore;

Digits to_digits(int score) {
  Digits digits = 0;
  for (int i = 0; i < kDigitsPerScore; ++i, score /= 10) {
    digits |= static_cast<Digits>(score % 10) << (4 * i);
  }
  return digits;
}

int to_score(Digits digits) {
  int score = 0;
  for (int i = kDigitsPerScore - 1; i >= 0; --i) {
    score = 10 * score + static_cast<int>(digits >> (4 * i) & 0xFU);
  }
  return score;
}

// CRC-16/CCITT-FALSE
std::uint16_t crc_of(std::span<const std::uint8_t> bytes) {
  unsigned crc = 0xFFFF;
  for (const unsigned byte : bytes) {
    crc ^= byte << 8U;
    for (int bit = 0; bit < 8; ++bit) crc = crc << 1U ^ ((crc & 0x8000U) != 0 ? 0x1021U : 0U);
  }
  return static_cast<std::uint16_t>(crc);
}

Record record_of(Digits digits) {
  Record record{'M', 1};
  for (std::size_t i = kCrcAt; i-- > kScoresAt; digits >>= 8U) record[i] = digits & 0xFFU;
  const std::uint16_t crc = crc_of(std::span(record).first(kCrcAt));
  record[kCrcAt] = crc >> 8U;
  record[kCrcAt + 1] = crc & 0xFFU;
  for (std::size_t i = 0; i < kZerosAt; ++i) record[kZerosAt] += 8 - std::popcount(record[i]);
  return record;
}

}  // namespace

BestScores read_best_scores(std::span<const std::uint8_t> image) {
  Digits highest = 0;
  for (std::size_t at = 0; at < image.size(); at += SpiFlash::kPageSize) {
    const auto found = image.subspan(at, sizeof(Record));
    Digits digits = 0;
    for (std::size_t i = kScoresAt; i < kCrcAt; ++i) digits = digits << 8U | found[i];
    if (std::ranges::equal(found, record_of(digits))) highest = std::max(highest, digits);
  }
  return {.progression = to_score(highest >> kBitsPerScore), .single = to_score(highest)};
}

std::vector<std::uint8_t> image_with_scores(const BestScores& best) {
  std::vector<std::uint8_t> image(SpiFlash::kImageSize, 0xFF);
  const Digits digits = to_digits(best.progression) << kBitsPerScore | to_digits(best.single);
  std::ranges::copy(record_of(digits), image.begin());
  return image;
}

}  // namespace mazerunner
