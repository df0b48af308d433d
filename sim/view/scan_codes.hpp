// The codes that a PS/2 keyboard sends, in its usual set 2. They go by a key's position.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "desktop/window/sdl.hpp"
#include "devices/buttons.hpp"
#include "view/lab_board.hpp"

namespace mazerunner {

// An extended key has E0 as its high byte.
std::optional<std::uint16_t> scan_code_of(SDL_Scancode key);

// For a game controller and for --hold: each button that has changed, as the key that stands for
// it.
std::vector<KeyStroke> strokes_between(const Pads& before, const Pads& after);

}  // namespace mazerunner
