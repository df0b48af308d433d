// No keyboard layout costs a player a key, and the key list names the keys that work and fits.
#include <gmock/gmock.h>

#include <set>
#include <string_view>

#include "desktop/window/key_list.hpp"
#include "desktop/window/keyboard.hpp"
#include "desktop/window/text.hpp"
#include "devices/picture.hpp"
#include "lib/random.hpp"
#include "sim/desktop/window/events.hpp"

namespace mazerunner {
namespace {

// A layout is written as what these keys of a US keyboard bear in it.
using Legends = std::u32string;
constexpr std::u32string_view kUs = U"qwertyuiop[]asdfghjkl;'zxcvbnm,./";
constexpr std::u32string_view kColemak = U"qwfpgjluy;[]arstdhneio'zxcvbkm,./";
constexpr std::u32string_view kBepo = U"bépoè^vdljzwauie,ctsrnmàyx.k'qghf";

SDL_Scancode position_of(std::size_t index) {
  return SDL_GetScancodeFromName(std::string(1, static_cast<char>(kUs.at(index))).c_str());
}

KeyLayout layout_of(std::u32string_view legends) {
  std::map<SDL_Scancode, SDL_Keycode> keys;
  for (std::size_t i = 0; i < kUs.size(); ++i) {
    keys[position_of(i)] = static_cast<SDL_Keycode>(legends.at(i));
  }
  return [keys](SDL_Scancode position) {
    return keys.contains(position) ? keys.at(position) : SDLK_UNKNOWN;
  };
}

// What pressing that key does.
std::string effect_of(const KeyLayout& layout, std::size_t index) {
  const SDL_Scancode position = position_of(index);
  Keyboard keyboard(layout);
  const auto command = keyboard.handle(key_event(SDL_KEYDOWN, position, layout(position)));
  const Pads pads = keyboard.pads();
  std::string effect;
  if (command == Command::Pause) effect += "pause";
  if (command == Command::Mute) effect += "mute";
  if (keyboard.rewind()) effect += "rewind";
  if (pads[0] == Buttons::B) effect += "B";
  if (pads[0] == Buttons::C) effect += "C";
  if (pads[1] != Buttons::None) effect += "pad 2";
  return effect;
}

// The key that the list's text begins with, as a reader would find it.
std::size_t key_named(std::u32string_view legends, const std::string& text) {
  const bool is_us_name = text.front() == '(';
  const auto letter = static_cast<char32_t>(SDL_tolower(text.at(is_us_name ? 1 : 0)));
  return (is_us_name ? kUs : legends).find(letter);
}

void expect_every_key(std::u32string_view legends) {
  const KeyLayout layout = layout_of(legends);
  std::multiset<std::string> effects;
  for (std::size_t i = 0; i < kUs.size(); ++i) {
    const std::string effect = effect_of(layout, i);
    if (!effect.empty()) effects.insert(effect);
    EXPECT_EQ(effect == "pad 2", std::u32string_view(U"wasde").find(kUs[i]) != Legends::npos) << i;
  }
  EXPECT_THAT(effects, testing::ElementsAre("B", "C", "mute", "pad 2", "pad 2", "pad 2", "pad 2",
                                            "pad 2", "pause", "rewind"));

  std::set<std::string> listed;
  const auto expect_listed = [&](const std::string& key, const std::string& effect) {
    EXPECT_EQ(effect_of(layout, key_named(legends, key)), effect) << key;
    listed.insert(effect);
  };
  for (const std::vector<std::string>& row : key_list(layout)) {
    if (row.empty()) continue;
    if (row.size() == 4 && (row[0] == "B" || row[0] == "C")) expect_listed(row[1], row[0]);
    if (row[0] == "Directions") expect_listed(row[2], "pad 2");
    for (const char* command : {"pause", "mute", "rewind"}) {
      if (row[1].starts_with(command)) expect_listed(row[0], command);
    }
  }
  EXPECT_EQ(listed.size(), 6);

  const SDL_Point size = large_table_size(key_list(layout));
  EXPECT_LE(size.x, Picture::kWidth);
  EXPECT_LE(size.y, Picture::kHeight);
}

TEST(Layouts, RealOnesHaveEveryKey) {
  const std::map<std::string, std::u32string_view> layouts{
      {"US", kUs},
      {"Colemak", kColemak},
      {"Bepo", kBepo},
      {"Dvorak", U"',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz"},
      {"AZERTY", U"azertyuiop^$qsdfghjklmùwxcvbn,;:!"},
      {"Workman", U"qdrwbjfup;[]ashtgyneoi'zxmcvkl,./"},
      {"Neo", U"xvlcwkhgfqß´uiaeosnrtdyüöäpzbm,.j"},
      {"Russian", U"йцукенгшщзхъфывапролджэячсмитьбю."}};
  for (const auto& [name, legends] : layouts) {
    SCOPED_TRACE(name);
    expect_every_key(legends);
  }
}

TEST(Layouts, RandomOnesHaveEveryKeyEvenWithLettersMissing) {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    SCOPED_TRACE(trial);
    Legends legends(kUs);
    for (std::size_t i = 0; i < legends.size(); ++i) {
      std::swap(legends[i], legends[random.below(i + 1)]);
    }
    for (char32_t& legend : legends) legend = random.one_in(10) ? U'é' : legend;
    expect_every_key(legends);
  }
}

TEST(Layouts, ALetterMovesOnlyIfItMustAndThenToItsUsPosition) {
  EXPECT_EQ(effect_of(layout_of(kColemak), kUs.find('r')), "rewind");
  EXPECT_EQ(effect_of(layout_of(kColemak), kUs.find('p')), "pause") << "rewinding took its key";
  EXPECT_EQ(effect_of(layout_of(kBepo), kUs.find('p')), "pause");
  EXPECT_EQ(effect_of(layout_of(kBepo), kBepo.find('r')), "rewind");
}

}  // namespace
}  // namespace mazerunner
