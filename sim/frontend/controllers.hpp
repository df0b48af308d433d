// Game controllers as two pads. They may come and go, and get their old pad back.
#pragma once

#include <array>
#include <bitset>
#include <string>

#include "devices/buttons.hpp"
#include "frontend/sdl.hpp"

namespace mazerunner {

class Controllers {
 public:
  // Takes any event.
  void handle(const SDL_Event& event);
  [[nodiscard]] Pads pads() const;

 private:
  using Device = SdlOwned<SDL_GameController, SDL_GameControllerClose>;

  struct Port {
    Device device;
    std::bitset<SDL_CONTROLLER_BUTTON_MAX> buttons;
    Buttons stick = Buttons::None;
    // Of the last controller here. The socket tells apart twins that have no serial numbers.
    std::string identity;
    std::string socket;
  };

  void plug_in(int device_index);
  Port* port_of(SDL_JoystickID instance);

  std::array<Port, 2> ports_;
};

}  // namespace mazerunner
