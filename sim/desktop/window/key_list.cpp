// The list that F1 shows, with the keys named as the user's layout names them.
#include "desktop/window/key_list.hpp"

#include <algorithm>
#include <string>

namespace mazerunner {

TextTable key_list(const KeyLayout& layout) {
  // The font has only ASCII. Any other key gets its US name, marked so that it misleads nobody.
  bool has_us_names = false;
  const auto at = [&](SDL_Scancode position) -> std::string {
    const SDL_Keycode key = layout(position);
    if (key > ' ' && key <= '~') return SDL_GetKeyName(key);
    has_us_names = true;
    return std::string("(") + SDL_GetScancodeName(position) + ")";
  };
  const LetterKeys letters = letter_keys(layout);
  const auto key_for = [&](SDL_Keycode letter) {
    return at(std::ranges::find(letters, letter, &LetterKeys::value_type::second)->first);
  };
  const std::string directions = at(SDL_SCANCODE_W) + " " + at(SDL_SCANCODE_A) + " " +
                                 at(SDL_SCANCODE_S) + " " + at(SDL_SCANCODE_D);

  TextTable list{
      {"", "Pad 1", "Pad 2", "Controller"},
      {"Directions", "arrows, keypad", directions, "d-pad, stick"},
      {"A", "Backspace", "", "A"},
      {"B", key_for(SDLK_b), "", "B"},
      {"C", key_for(SDLK_c) + " or Space", at(SDL_SCANCODE_E), "X or Y"},
      {"Start", "Enter", "", "Start"},
      {},
      {"F1", "close this list and go on"},
      {"F2", "inspector"},
      {"F5", "freeze or resume"},
      {"F6", "step one frame"},
      {"F7, held", "fast-forward"},
      {key_for(SDLK_r) + ", held", "rewind; a rewound game sets no best score"},
      {"F11", "full screen; so is Alt+Enter"},
      {"F12", "save a screenshot"},
      {key_for(SDLK_m), "mute"},
      {key_for(SDLK_p), "pause or resume"},
      {"Esc", "close this list, else pause, else quit"},
      {"Ctrl+Q", "quit"},
  };
  if (has_us_names) list.push_back({"( )", "the key in that place on a US keyboard"});
  return list;
}

}  // namespace mazerunner
