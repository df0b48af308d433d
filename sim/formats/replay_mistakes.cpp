// Recognises the mistakes that people, word processors and spreadsheets make in a replay's line.
#include "formats/replay_mistakes.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace mazerunner {
namespace {

// What a line may hold by mistake, and what to say of it.
constexpr auto kMistakes = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"\u00A0", "a no-break space; type a plain space"},
    {"\u2013", "an en dash; type a plain '-'"},
    {"\"", "quotation marks; leave them out"},
    {"//", "a comment starts with '#'"},
    {",", "a comma; put spaces or tabs between columns, and '+' between buttons"},
    {";", "a semicolon; put spaces or tabs between columns, and '+' between buttons"},
    {":", "a colon; put only a space there"},
    {"=", "an equals sign; put only a space there"},
});

}  // namespace

std::string_view advice_for(std::string_view line) {
  const std::string_view text = line.substr(0, line.find('#'));  // without its comment
  for (const auto& [mistake, advice] : kMistakes) {
    if (text.find(mistake) != std::string_view::npos) return advice;
  }
  if (std::any_of(text.begin(), text.end(), [](unsigned char c) { return c > '~'; })) {
    return "a character that is not ASCII, which only a comment may hold";
  }
  return "a line reads like '30 Up+A Left', 'seed 42' or '# a heading'";
}

bool has_empty_cell_after_frames(std::string_view line) {
  const std::string_view text = line.substr(line.find_first_not_of(" \t"));
  const std::string_view before_pad = text.substr(0, text.find_first_not_of("0123456789 \t"));
  return std::count(before_pad.begin(), before_pad.end(), '\t') > 1;
}

}  // namespace mazerunner
