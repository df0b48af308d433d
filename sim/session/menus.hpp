// The way through the game's menus.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "devices/buttons.hpp"
#include "model/game_state.hpp"

namespace mazerunner {

// The defaults are the options screen's. What a mode has no row for is ignored.
struct Settings {
  Mode mode = Mode::Single;
  int players = 1;
  int monsters = kDefaultMonsters;
  int keys = kDefaultKeys;
  Size size = kDefaultSize;
  bool quick = false;
  std::optional<std::uint16_t> code;  // if empty, the game draws one
};

// The row that the menu opens on after power-up.
constexpr Mode opening_mode(Edition edition) {
  return edition == Edition::ThirdEdition ? Mode::Lasso : Mode::Progression;
}

// The presses that lead from `menu` to the last screen before `generate`, with `wanted` set.
// `held` is what the menus hold, and becomes what they hold afterwards; its code is the one that
// editing starts from. `confirm` is the button that takes the mode.
std::vector<Buttons> menu_presses(Settings& held, const Settings& wanted, Buttons confirm,
                                  Edition edition);

}  // namespace mazerunner
