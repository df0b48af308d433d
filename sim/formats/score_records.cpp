// The records that the RTL keeps in flash (docs/saved-scores.md), for merging two save files.
#include "formats/score_records.hpp"

#include <algorithm>
#include <bit>

#include "devices/spi_flash.hpp"

namespace mazerunner {
namespace {

using Record = std::vector<std::uint8_t>;
constexpr std::size_t kScoresAt = 2;

// Five decimal digits a score, four bits a digit: progression, single, Lasso, and a zero.
using Digits = std::uint64_t;
constexpr int kDigitsPerScore = 5;
constexpr int kProgressionShift = 44;
constexpr int kSingleShift = 24;
constexpr int kLassoShift = 4;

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

// Version 1 ends before the Lasso score.
constexpr std::size_t score_bytes(std::uint8_t version) { return version == 2 ? 8 : 5; }

Record record_of(std::uint8_t version, Digits digits) {
  Record record{'M', version};
  for (std::size_t i = 0; i < score_bytes(version); ++i) record.push_back(digits >> (56 - 8 * i));
  const std::uint16_t crc = crc_of(record);
  record.push_back(crc >> 8U);
  record.push_back(crc);
  int zeros = 0;
  for (const std::uint8_t byte : record) zeros += 8 - std::popcount(byte);
  record.push_back(zeros);
  return record;
}

}  // namespace

BestScores read_best_scores(std::span<const std::uint8_t> image) {
  BestScores best;
  for (std::size_t at = 0; at < image.size(); at += SpiFlash::kPageSize) {
    const auto found = image.subspan(at, SpiFlash::kPageSize);
    const std::uint8_t version = found[1] == 2 ? 2 : 1;
    Digits digits = 0;
    for (std::size_t i = 0; i < score_bytes(version); ++i) {
      digits |= Digits{found[kScoresAt + i]} << (56 - 8 * i);
    }
    const Record sound = record_of(version, digits >> kLassoShift << kLassoShift);
    if (!std::equal(sound.begin(), sound.end(), found.begin())) continue;
    best.progression = std::max(best.progression, to_score(digits >> kProgressionShift));
    best.single = std::max(best.single, to_score(digits >> kSingleShift));
    best.lasso = std::max(best.lasso, to_score(digits >> kLassoShift));
  }
  return best;
}

std::vector<std::uint8_t> image_with_scores(const BestScores& best) {
  std::vector<std::uint8_t> image(SpiFlash::kImageSize, 0xFF);
  const Digits digits = to_digits(best.progression) << kProgressionShift |
                        to_digits(best.single) << kSingleShift |
                        to_digits(best.lasso) << kLassoShift;
  const auto record = record_of(2, digits);
  std::copy(record.begin(), record.end(), image.begin());
  return image;
}

}  // namespace mazerunner
