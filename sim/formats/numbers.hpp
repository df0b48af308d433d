// Numbers as options, links and replays give them.
#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

namespace mazerunner {

// Stricter than CLI11's own numbers, which read 010 as eight and -1 as 4294967295.
inline std::optional<std::uint32_t> to_number(std::string_view text, int base = 10) {
  std::uint32_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return number;
}

inline std::optional<std::uint32_t> to_number_in(std::string_view text, std::uint32_t least,
                                                 std::uint32_t most) {
  const std::optional<std::uint32_t> number = to_number(text);
  return number >= least && number <= most ? number : std::nullopt;
}

inline std::optional<std::uint16_t> to_code(std::string_view text) {
  if (text.starts_with("0x") || text.starts_with("0X")) text.remove_prefix(2);
  if (text.size() > 4) return std::nullopt;
  return to_number(text, 16);
}

}  // namespace mazerunner
