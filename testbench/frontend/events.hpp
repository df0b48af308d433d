// Made-up SDL events, and drivers that need no screen or sound card.
#pragma once

#include "frontend/sdl.hpp"

namespace mazerunner {

inline void use_dummy_drivers() {
  SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
  SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
}

inline SDL_Event key_event(Uint32 type, SDL_Scancode position, SDL_Keycode letter = SDLK_UNKNOWN) {
  SDL_Event event{};
  event.key.type = type;
  event.key.keysym.scancode = position;
  event.key.keysym.sym = letter;
  return event;
}

inline SDL_Event focus_lost_event() {
  SDL_Event event{};
  event.window.type = SDL_WINDOWEVENT;
  event.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
  return event;
}

}  // namespace mazerunner
