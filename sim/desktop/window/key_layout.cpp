// Which keys pad 2 and the game's letters get, in any keyboard layout.
#include "desktop/window/key_layout.hpp"

#include <algorithm>
#include <array>

namespace mazerunner {

Buttons pad2_of(SDL_Scancode position) {
  switch (position) {
    case SDL_SCANCODE_W: return Buttons::Up;
    case SDL_SCANCODE_S: return Buttons::Down;
    case SDL_SCANCODE_A: return Buttons::Left;
    case SDL_SCANCODE_D: return Buttons::Right;
    case SDL_SCANCODE_E: return Buttons::C;
    default: return Buttons::None;
  }
}

LetterKeys letter_keys(const KeyLayout& layout) {
  constexpr std::array<SDL_Keycode, 5> kLetters{SDLK_b, SDLK_c, SDLK_m, SDLK_p, SDLK_r};
  LetterKeys keys;
  for (int i = 0; i < SDL_NUM_SCANCODES; ++i) {
    const auto position = static_cast<SDL_Scancode>(i);
    const SDL_Keycode letter = layout(position);
    if (pad2_of(position) == Buttons::None && std::ranges::count(kLetters, letter) > 0) {
      keys[position] = letter;
    }
  }

  // This ends, since no two letters have the same US position: none moves twice.
  const auto has_no_key = [&keys](SDL_Keycode letter) {
    return std::ranges::count(keys, letter, &LetterKeys::value_type::second) == 0;
  };
  while (std::ranges::any_of(kLetters, has_no_key)) {
    const SDL_Keycode letter = *std::ranges::find_if(kLetters, has_no_key);
    keys[static_cast<SDL_Scancode>(SDL_SCANCODE_A + (letter - SDLK_a))] = letter;
  }
  return keys;
}

}  // namespace mazerunner
