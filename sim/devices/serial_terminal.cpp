// The computer's end of a serial port. It keeps what it hears as edges, so that it can choose the
// rate before it reads them.
#include "devices/serial_terminal.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace mazerunner {
namespace {

constexpr int kUsualBaud = 9600;
constexpr std::array kStandardBauds{300,   1200,   2400,   4800,   9600,   19200,     38400,
                                    57600, 115200, 230400, 460800, 921600, 2'000'000, 3'000'000};
constexpr double kLongestLowBits = 9.5;  // a start bit and a byte of 0

}  // namespace

SerialTerminal::SerialTerminal(double hertz, std::optional<int> baud)
    : hertz_(hertz), baud_(baud.value_or(kUsualBaud)), is_baud_given_(baud.has_value()) {}

// A line that is low from power-up is no start bit.
void SerialTerminal::hear(std::int64_t time, bool level) {
  if (level == heard_level_) return;
  heard_level_ = level;
  if (!has_been_idle_) {
    has_been_idle_ = true;
    return;
  }
  if (!heard_.empty()) {
    const std::int64_t length = time - heard_.back().time;
    const bool is_glitch = static_cast<double>(length) < 0.7 * hertz_ / kStandardBauds.back();
    if (!is_glitch && (shortest_pulse_ == 0 || length < shortest_pulse_)) shortest_pulse_ = length;
    if (level) longest_low_ = std::max(longest_low_, length);
  }
  heard_.push_back({time, level});
}

// In any text, some pulse soon lasts a single bit.
void SerialTerminal::find_baud() {
  if (is_baud_given_ || shortest_pulse_ == 0) return;
  const double bits = static_cast<double>(shortest_pulse_) / bit_clocks();
  const bool is_whole = bits > 0.8 && std::abs(bits - std::round(bits)) < 0.2;
  if (is_whole && static_cast<double>(longest_low_) < kLongestLowBits * bit_clocks()) return;
  const double measured = hertz_ / static_cast<double>(shortest_pulse_);
  const auto distance = [measured](int baud) { return std::abs(std::log(baud / measured)); };
  const int nearest = std::ranges::min(kStandardBauds, {}, distance);
  baud_ = distance(nearest) < 0.04 ? nearest : std::max(1, static_cast<int>(measured));
}

std::string SerialTerminal::take_received(std::int64_t now) {
  find_baud();
  std::string bytes;
  while (!heard_.empty()) {
    if (heard_.front().level) {
      heard_.pop_front();
      continue;
    }
    const auto middle_of = [start = heard_.front().time, this](unsigned bit) {
      return start + std::llround((bit + 0.5) * bit_clocks());
    };
    if (middle_of(9) > now) break;
    unsigned bits = 0;
    bool level = false;
    for (unsigned bit = 0; bit < 10; ++bit) {
      for (; !heard_.empty() && heard_.front().time <= middle_of(bit); heard_.pop_front()) {
        level = heard_.front().level;
      }
      bits |= static_cast<unsigned>(level) << bit;
    }
    const bool is_framed = (bits & 1U) == 0 && level;
    if (is_framed) bytes += static_cast<char>(bits >> 1U);
  }
  return bytes;
}

// Each byte has a second stop bit, for a design that is slow to take the next.
void SerialTerminal::type(std::int64_t now, std::string_view bytes) {
  for (const unsigned char byte : bytes) {
    const std::int64_t start = to_send_.empty() ? now + 1 : to_send_.back().time;
    const unsigned bits = ~0U << 9U | byte << 1U;
    for (unsigned bit = 0; bit <= 11; ++bit) {
      to_send_.push_back({start + std::llround(bit * bit_clocks()), (bits >> bit & 1U) != 0});
    }
  }
}

bool SerialTerminal::level_at(std::int64_t now) {
  for (; !to_send_.empty() && to_send_.front().time <= now; to_send_.pop_front()) {
    sent_level_ = to_send_.front().level;
  }
  return sent_level_;
}

std::optional<std::int64_t> SerialTerminal::next_change() const {
  return to_send_.empty() ? std::nullopt : std::optional(to_send_.front().time);
}

}  // namespace mazerunner
