// The keyboard as two pads and a few commands.
#pragma once

#include <map>
#include <optional>

#include "devices/buttons.hpp"
#include "frontend/sdl.hpp"

namespace mazerunner {

enum class Command { Quit, Help, Inspector, Freeze, Step, Fullscreen, Screenshot, Mute };

class Keyboard {
 public:
  // Takes any event, and returns the command if it is the press of a command's key.
  std::optional<Command> handle(const SDL_Event& event);

  [[nodiscard]] Pads pads() const;
  [[nodiscard]] bool fast_forward() const { return held_.contains(SDL_SCANCODE_F7); }

 private:
  std::map<SDL_Scancode, Pads> held_;
};

}  // namespace mazerunner
