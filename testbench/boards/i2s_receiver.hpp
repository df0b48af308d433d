// An I2S amplifier's input, for 16-bit words that are the same on both channels.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

namespace mazerunner {

class I2sReceiver {
 public:
  // Data, word select and the bit clock, from bit 2 down. Throws std::runtime_error on a fault.
  void watch(unsigned pins) {
    const unsigned before = std::exchange(pins_, pins);
    if ((pins & kClock) == 0 || pins == before) return;
    if ((pins ^ before) != kClock) throw std::runtime_error("I2S changes while its clock is high");

    word_ = word_ << 1 | pins >> 2;
    ++bits_;
    const bool right = (pins & kWordSelect) != 0;
    // The select line is a bit ahead. At first it may have either level, if a word is under way.
    if (std::exchange(has_begun_, true) && right != right_) finish_word();
    right_ = right;
  }

  const std::vector<int>& samples() const { return samples_; }

 private:
  static constexpr unsigned kClock = 1;
  static constexpr unsigned kWordSelect = 2;

  void finish_word() {
    const int sample = static_cast<std::int16_t>(word_);
    if (left_ && bits_ != 16) throw std::runtime_error("an I2S word does not have 16 bits");
    if (left_ && right_ && sample != *left_) throw std::runtime_error("the I2S channels differ");
    if (right_) samples_.push_back(sample);
    if (!right_) left_ = sample;
    bits_ = 0;
  }

  unsigned pins_ = 0;
  unsigned word_ = 0;
  int bits_ = 0;
  bool has_begun_ = false;
  bool right_ = false;
  std::optional<int> left_;
  std::vector<int> samples_;
};

}  // namespace mazerunner
