// A maze and its settings as the end of a URL. The names are those of the desktop's options.
#include "session/maze_url.hpp"

#include <fmt/format.h>

#include <cctype>

#include "formats/errors.hpp"
#include "formats/numbers.hpp"
#include "session/menus.hpp"

namespace mazerunner {
namespace {

constexpr std::size_t kLongestUrl = 200;
constexpr std::uint32_t kHighestScore = 99'999;

std::string in_lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return lower;
}

// One `key=text` of a URL.
struct Setting {
  std::string key;
  std::string_view text;

  template <typename Value, typename Read>
  void store(std::optional<Value>& target, const Read& value, std::string_view wanted) const {
    if (target) throw BadInput(fmt::format("'{}' is given twice", key));
    if (!value) throw BadInput(fmt::format("'{}' must be {}, not '{}'", key, wanted, text));
    target = value;
  }

  void store_number(std::optional<int>& target, std::uint32_t least, std::uint32_t most) const {
    store(target, to_number_in(text, least, most), fmt::format("from {} to {}", least, most));
  }

  template <typename Enum>
  void store_choice(std::optional<Enum>& target, Enum last) const {
    std::optional<Enum> chosen;
    std::string names;
    for (int i = 0; i <= static_cast<int>(last); ++i) {
      const auto each = static_cast<Enum>(i);
      if (in_lower_case(text) == name(each)) chosen = each;
      if (i > 0) names += each == last ? " or " : ", ";
      names += name(each);
    }
    store(target, chosen, names);
  }
};

void read_setting(const Setting& setting, MazeUrl& url) {
  const std::string& key = setting.key;
  QuickStart& start = url.start;
  if (key == "mode") return setting.store_choice(start.mode, Mode::Lasso);
  if (key == "code") return setting.store(start.code, to_code(setting.text), "1 to 4 hex digits");
  if (key == "players") return setting.store_number(start.players, 1, kMaxPlayers);
  if (key == "monsters") return setting.store_number(start.monsters, 0, kMaxMonsters);
  if (key == "keys") return setting.store_number(start.keys, 1, kMaxKeys);
  if (key == "size") return setting.store_choice(start.size, Size::Huge);
  if (key == "pace") return setting.store_choice(start.pace, Pace::Quick);
  if (key == "score") return setting.store_number(url.score, 0, kHighestScore);
  if (key == "edition") return setting.store(url.edition, to_edition(setting.text), "1, 2 or 3");
  throw BadInput(
      fmt::format("there is no setting '{}'; a link has mode, code, players, monsters, keys, size, "
                  "pace, edition and score",
                  key));
}

}  // namespace

std::string url_text(const MazeUrl& url) {
  const QuickStart& start = url.start;
  std::string text = fmt::format("mode={}", name(start.mode.value_or(Mode::Single)));
  if (start.code) text += fmt::format("&code={:04X}", *start.code);
  if (start.players) text += fmt::format("&players={}", *start.players);
  if (start.monsters) text += fmt::format("&monsters={}", *start.monsters);
  if (start.keys) text += fmt::format("&keys={}", *start.keys);
  if (start.size) text += fmt::format("&size={}", name(*start.size));
  if (start.pace) text += fmt::format("&pace={}", name(*start.pace));
  if (url.edition) text += fmt::format("&edition={}", number_of(*url.edition));
  if (url.score) text += fmt::format("&score={}", *url.score);
  return text;
}

MazeUrl read_url(std::string_view text) {
  refuse_if(text.size() > kLongestUrl, "it is too long for a maze's settings");
  MazeUrl url;
  while (!text.empty()) {
    const std::string_view pair = text.substr(0, text.find('&'));
    const std::string_view key = pair.substr(0, pair.find('='));
    const std::string_view value = pair.substr(std::min(key.size() + 1, pair.size()));
    if (!pair.empty()) read_setting({in_lower_case(key), value}, url);
    text.remove_prefix(std::min(pair.size() + 1, text.size()));
  }
  refuse_if(url.start == QuickStart{}, "it names no maze");
  refuse_if(url.start.mode == Mode::Lasso && url.edition == Edition::FirstEdition,
            "mode lasso needs edition 2 or 3");
  try {
    check_quick_start(url.start);
  } catch (const BadInput& error) {
    std::string cause = error.what();
    std::erase(cause, '-');  // of the options' names
    throw BadInput(cause);
  }
  return url;
}

QuickStart quick_start_of(Mode mode, const setup_t& setup, std::uint16_t first_code) {
  QuickStart start{.mode = mode, .code = first_code};
  if (mode == Mode::Single || mode == Mode::Puzzle) {
    start.size = setup.size;
    start.pace = setup.quick ? Pace::Quick : Pace::Classic;
  }
  if (mode == Mode::Single) {
    start.players = setup.two_players ? 2 : 1;
    start.monsters = setup.monsters;
    start.keys = setup.keys;
  }
  return start;
}

bool leads_to(const QuickStart& start, const QuickStart& game) {
  // A game has only the settings of its mode.
  const auto agrees = [](const auto& asked, const auto& played, auto usual) {
    return !played || *played == asked.value_or(usual);
  };
  const Settings usual;
  return (!start.code || start.code == game.code) && agrees(start.mode, game.mode, usual.mode) &&
         agrees(start.players, game.players, usual.players) &&
         agrees(start.monsters, game.monsters, usual.monsters) &&
         agrees(start.keys, game.keys, usual.keys) && agrees(start.size, game.size, usual.size) &&
         agrees(start.pace, game.pace, usual.quick ? Pace::Quick : Pace::Classic);
}

}  // namespace mazerunner
