// Which keys pad 2 and the game's letters get, in any keyboard layout.
//
// Pad 2 goes by position, so that its four directions keep their shape. B, C, M, P and R go by
// letter. A letter that is on one of pad 2's keys, or on none, moves to where a US keyboard has it.
// If that key bears another of the five, that one moves likewise. On Colemak:
//
//   US keyboard's position   S             R        P
//   Colemak's letter         R             P        ;
//   Does                     pad 2, down   rewind   pause
#pragma once

#include <functional>
#include <map>

#include "desktop/window/sdl.hpp"
#include "devices/buttons.hpp"

namespace mazerunner {

// What the user's layout has at a position, as SDL_GetKeyFromScancode says.
using KeyLayout = std::function<SDL_Keycode(SDL_Scancode)>;
// The positions that act as one of the five letters. Each letter has at least one.
using LetterKeys = std::map<SDL_Scancode, SDL_Keycode>;

Buttons pad2_of(SDL_Scancode position);
LetterKeys letter_keys(const KeyLayout& layout);

}  // namespace mazerunner
