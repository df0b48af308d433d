// LEDs and seven-segment digits as an eye sees them.
#include "devices/lamps.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <utility>

namespace mazerunner {
namespace {

constexpr unsigned kSevenSegments = 0x7F;

// 6, 7 and 9 are drawn with or without their tails, and C in either case.
char character_of(unsigned pattern) {
  static const std::map<unsigned, char> kCharacters{
      {0x00, ' '}, {0x3F, '0'}, {0x06, '1'}, {0x5B, '2'}, {0x4F, '3'}, {0x66, '4'}, {0x6D, '5'},
      {0x7D, '6'}, {0x07, '7'}, {0x27, '7'}, {0x7F, '8'}, {0x6F, '9'}, {0x67, '9'}, {0x77, 'A'},
      {0x7C, 'B'}, {0x39, 'C'}, {0x58, 'C'}, {0x5E, 'D'}, {0x79, 'E'}, {0x71, 'F'},
  };
  const auto found = kCharacters.find(pattern & kSevenSegments);
  return found != kCharacters.end() ? found->second : '?';
}

}  // namespace

std::uint8_t Lamps::Way::pattern_of(std::uint8_t pins) const {
  unsigned pattern = pins & ~kSevenSegments;
  for (unsigned segment = 0; segment < 7; ++segment) {
    const bool is_high = (pins >> (is_reversed ? 6 - segment : segment) & 1U) != 0;
    if (is_high != is_inverted) pattern |= 1U << segment;
  }
  return pattern;
}

Lamps::Lamps(int digits, bool is_multiplexed, bool knows_segments)
    : digits_(digits),
      is_multiplexed_(is_multiplexed),
      ways_{{false, false}, {true, false}, {false, true}, {true, true}},
      last_counts_(digits) {
  if (knows_segments) ways_.resize(1);
}

Lamps::Counts Lamps::counts_of(int digit) const {
  Counts counts{};
  for (const LampPins& pins : looks_) {
    if ((pins.selected >> digit & 1U) != 0) ++counts[pins.segments >> 8 * digit & 0xFFU];
  }
  return counts;
}

LampsSeen Lamps::end_frame() {
  LampsSeen seen;
  std::array<int, kMostLeds> lit{};
  for (const LampPins& pins : looks_) {
    for (std::uint32_t left = pins.leds; left != 0; left &= left - 1) ++lit[std::countr_zero(left)];
  }
  for (int led = 0; led < kMostLeds && !looks_.empty(); ++led) {
    seen.leds[led] = static_cast<float>(lit[led]) / static_cast<float>(looks_.size());
    if (seen.leds[led] >= 0.5F) seen.leds_on |= 1U << led;
  }

  std::vector<Counts> counts;
  for (int digit = 0; digit < digits_; ++digit) {
    const Counts now = counts_of(digit);
    const Counts last = std::exchange(last_counts_[digit], now);
    // An eye does not miss a digit whose turn comes a little less often than a frame.
    counts.push_back(now == Counts{} ? last : now);
    for (Way& way : ways_) {
      for (int pins = 0; pins < std::ssize(now); ++pins) {
        if (now[pins] > 0 && character_of(way.pattern_of(pins)) != '?') ++way.hex_digits_seen;
      }
    }
  }
  const Way& way = *std::ranges::max_element(ways_, {}, &Way::hex_digits_seen);
  for (const Counts& each : counts) see_digit(each, way, seen);
  looks_.clear();
  return seen;
}

// The text has the pattern that was lit for longest, so a ghost of the next digit does not spoil
// it.
void Lamps::see_digit(const Counts& counts, const Way& way, LampsSeen& seen) const {
  // A multiplexed digit is at its brightest if it has its fair share of the time.
  const float full = static_cast<float>(std::max<std::size_t>(looks_.size(), 1)) /
                     static_cast<float>(is_multiplexed_ ? digits_ : 1);
  LampsSeen::Digit brightness{};
  std::array<int, kSevenSegments + 1> times{};
  for (int pins = 0; pins < std::ssize(counts); ++pins) {
    if (counts[pins] == 0) continue;
    const unsigned pattern = way.pattern_of(pins);
    times[pattern & kSevenSegments] += counts[pins];
    for (unsigned segment = 0; segment < brightness.size(); ++segment) {
      const float more = (pattern >> segment & 1U) != 0 ? static_cast<float>(counts[pins]) : 0;
      brightness[segment] = std::min(1.0F, brightness[segment] + more / full);
    }
  }
  constexpr float kDimmestSeen = 0.05F;
  auto* const longest = std::max_element(times.begin() + 1, times.end());
  const bool is_lit = static_cast<float>(*longest) >= kDimmestSeen * full;
  seen.text.insert(0, 1, is_lit ? character_of(longest - times.begin()) : ' ');
  seen.digits.push_back(brightness);
}

}  // namespace mazerunner
