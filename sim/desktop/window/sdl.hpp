// Starts and stops SDL, and owns its objects.
#pragma once

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <memory>

namespace mazerunner {

template <auto Release>
struct SdlRelease {
  void operator()(auto* object) const { Release(object); }
};
template <typename Object, auto Release>
using SdlOwned = std::unique_ptr<Object, SdlRelease<Release>>;

// Video and controllers. Throws std::runtime_error if there is no display.
class Sdl {
 public:
  Sdl();
  Sdl(const Sdl&) = delete;
  Sdl& operator=(const Sdl&) = delete;
  ~Sdl();
};

}  // namespace mazerunner
