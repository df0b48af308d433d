// Starts and stops SDL, and owns its objects.
#pragma once

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace mazerunner {

template <auto Release>
struct SdlRelease {
  void operator()(auto* object) const { Release(object); }
};
template <typename Object, auto Release>
using SdlOwned = std::unique_ptr<Object, SdlRelease<Release>>;

// For what SDL makes for a window, which is null if it could not.
template <typename Object>
Object* checked(Object* object) {
  if (object != nullptr) return object;
  throw std::runtime_error(std::string("cannot open a window: ") + SDL_GetError());
}

// Video and controllers. Throws std::runtime_error if there is no display.
class Sdl {
 public:
  Sdl();
  Sdl(const Sdl&) = delete;
  Sdl& operator=(const Sdl&) = delete;
  ~Sdl();
};

}  // namespace mazerunner
