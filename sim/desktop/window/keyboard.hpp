// The keyboard as two pads and a few commands.
#pragma once

#include <map>
#include <optional>
#include <utility>

#include "desktop/window/key_layout.hpp"
#include "desktop/window/sdl.hpp"
#include "devices/buttons.hpp"

namespace mazerunner {

enum class Command {
  Escape,
  Quit,
  Pause,
  Help,
  Inspector,
  Freeze,
  Step,
  Fullscreen,
  Screenshot,
  Mute,
};

class Keyboard {
 public:
  explicit Keyboard(KeyLayout layout = SDL_GetKeyFromScancode) : layout_(std::move(layout)) {}

  // Takes any event, and returns the command if it is the press of a command's key.
  std::optional<Command> handle(const SDL_Event& event);

  [[nodiscard]] Pads pads() const;
  [[nodiscard]] bool fast_forward() const { return is_held(SDLK_F7); }
  [[nodiscard]] bool rewind() const { return is_held(SDLK_r); }

 private:
  [[nodiscard]] bool is_held(SDL_Keycode meaning) const;

  KeyLayout layout_;
  // What each key meant when it went down: the layout may change before it comes up.
  std::map<SDL_Scancode, SDL_Keycode> held_;
};

}  // namespace mazerunner
