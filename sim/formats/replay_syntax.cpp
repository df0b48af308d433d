// The words and limits of the replay format, and the meaning of one line.
#include "formats/replay_syntax.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <optional>
#include <utility>

#include "formats/errors.hpp"
#include "formats/numbers.hpp"

namespace mazerunner {
namespace {

constexpr std::array<std::pair<std::string_view, Buttons>, 8> kButtons{{
    {"Up", Buttons::Up},
    {"Down", Buttons::Down},
    {"Left", Buttons::Left},
    {"Right", Buttons::Right},
    {"A", Buttons::A},
    {"B", Buttons::B},
    {"C", Buttons::C},
    {"Start", Buttons::Start},
}};

bool same_word(std::string_view a, std::string_view b) {
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [&](char x, char y) { return lower(x) == lower(y); });
}

// Safe to print on a terminal, and short enough for a one-line message.
std::string quote(std::string_view word) {
  if (word.empty()) return "the end of the line";
  constexpr std::size_t kLongest = 32;
  std::string text = "'";
  for (const char c : word.substr(0, kLongest)) {
    if (c >= ' ' && c <= '~') {
      text += c;
    } else {
      text += fmt::format("\\x{:02X}", static_cast<unsigned char>(c));
    }
  }
  return text + (word.size() > kLongest ? "...'" : "'");
}

// Splits a line into words and plus signs. Past the last of them it gives empty words.
class Words {
 public:
  explicit Words(std::string_view text) : rest_(text) {}

  [[nodiscard]] std::string_view peek() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size()));
    return rest_.substr(0, rest_.starts_with('+') ? 1 : rest_.find_first_of(" \t+"));
  }

  std::string_view take() {
    const std::string_view word = peek();
    rest_.remove_prefix(word.size());
    return word;
  }

  bool take_if(std::string_view word) { return same_word(peek(), word) && !take().empty(); }

 private:
  std::string_view rest_;
};

std::uint32_t take_number(Words& words, std::string_view what, std::uint32_t least,
                          std::uint32_t most) {
  const std::string_view word = words.take();
  if (const std::optional<std::uint32_t> number = to_number_in(word, least, most)) return *number;
  throw BadInput(
      fmt::format("expected {} from {} to {}, found {}", what, least, most, quote(word)));
}

Buttons take_button(Words& words) {
  const std::string_view word = words.take();
  for (const auto& [name, button] : kButtons) {
    if (same_word(word, name)) return button;
  }
  throw BadInput(fmt::format(
      "expected a button (Up, Down, Left, Right, A, B, C, Start) or a lone '-' for none, found {}",
      quote(word)));
}

Buttons take_pad(Words& words) {
  if (words.take_if("-")) return Buttons::None;
  Buttons held = Buttons::None;
  do {
    const Buttons button = take_button(words);
    if (has(held, button)) throw BadInput(button_names(button) + " is given twice for one pad");
    held |= button;
  } while (words.take_if("+"));
  return held;
}

ReplayLine take_line(Words& words) {
  if (words.peek().empty()) return BlankLine{};
  if (words.take_if(kReplayMagic)) {
    const std::string_view version = words.take();
    if (const std::optional<Edition> edition = to_edition(version)) return VersionLine{*edition};
    throw BadInput("expected format version 1, 2 or 3, which this program reads, found " +
                   quote(version));
  }
  if (words.take_if("seed")) {
    return SeedLine{take_number(words, "a seed", 0, std::numeric_limits<std::uint32_t>::max())};
  }
  ReplayStep step{.frames = take_number(words, "a number of frames", 1, kLongestReplay)};
  step.pads[0] = take_pad(words);
  if (!words.peek().empty()) step.pads[1] = take_pad(words);
  return step;
}

}  // namespace

ReplayLine parse_replay_line(std::string_view text) {
  Words words(text.substr(0, text.find('#')));
  const ReplayLine line = take_line(words);
  if (!words.peek().empty()) {
    throw BadInput("expected the end of the line, found " + quote(words.peek()));
  }
  return line;
}

std::string button_names(Buttons buttons) {
  std::string names;
  for (const auto& [name, button] : kButtons) {
    if (has(buttons, button)) names.append(names.empty() ? "" : "+").append(name);
  }
  return names.empty() ? "-" : names;
}

}  // namespace mazerunner
