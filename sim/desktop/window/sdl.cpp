// Starts and stops SDL, and owns its objects.
#include "desktop/window/sdl.hpp"

#include <stdexcept>
#include <string>

namespace mazerunner {
namespace {

// With no display SDL falls back to a driver that shows nothing, and reports success.
bool fell_back_to_no_display() {
  const char* asked_for = SDL_getenv("SDL_VIDEODRIVER");
  const std::string driver = SDL_GetCurrentVideoDriver();
  return (asked_for == nullptr || *asked_for == '\0') &&
         (driver == "offscreen" || driver == "dummy" || driver == "evdev");
}

}  // namespace

Sdl::Sdl() {
  SDL_SetMainReady();
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
  if (!started || fell_back_to_no_display()) {
    const std::string cause = started ? "none was found" : SDL_GetError();
    SDL_Quit();
    throw std::runtime_error("cannot open a display: " + cause + "; --headless runs without one");
  }
  SDL_StopTextInput();                         // or an input method may take the letter keys
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);  // if this fails, there is still the keyboard
}

Sdl::~Sdl() {
  const bool sound_is_stuck = SDL_WasInit(SDL_INIT_AUDIO) != 0;  // SDL_Quit would wait for it
  if (!sound_is_stuck) SDL_Quit();
}

}  // namespace mazerunner
