// Made-up SDL events, and drivers that need no screen or sound card.
#pragma once

#include "desktop/window/sdl.hpp"

namespace mazerunner {

inline void use_dummy_drivers() {
  SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
  SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
}

// With no `meaning`, the key's on a US layout; letters and digits are left to the code under test.
inline SDL_Event key_event(Uint32 type, SDL_Scancode position, SDL_Keycode meaning = SDLK_UNKNOWN,
                           Uint16 modifiers = KMOD_NONE) {
  if (meaning == SDLK_UNKNOWN && position >= SDL_SCANCODE_RETURN) {
    meaning = position <= SDL_SCANCODE_SPACE ? "\r\033\b\t "[position - SDL_SCANCODE_RETURN]
                                             : SDL_SCANCODE_TO_KEYCODE(position);
  }
  SDL_Event event{};
  event.key.type = type;
  event.key.keysym = {.scancode = position, .sym = meaning, .mod = modifiers};
  return event;
}

inline SDL_Event focus_lost_event() {
  SDL_Event event{};
  event.window.type = SDL_WINDOWEVENT;
  event.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
  return event;
}

}  // namespace mazerunner
