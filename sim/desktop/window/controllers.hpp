// Game controllers and joysticks as two pads. They may come and go, and get their old pad back.
#pragma once

#include <array>
#include <bitset>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "desktop/window/sdl.hpp"
#include "devices/buttons.hpp"

namespace mazerunner {

class Controllers {
 public:
  struct Changes {
    std::vector<std::string> notices;
    bool pad_unplugged = false;
  };

  // Takes any event.
  Changes handle(const SDL_Event& event);
  [[nodiscard]] Pads pads() const;

 private:
  struct Device {
    SdlOwned<SDL_GameController, SDL_GameControllerClose> handle;
    std::string name;
    std::string identity;
    bool wants_pad = false;
    std::bitset<SDL_CONTROLLER_BUTTON_MAX> buttons;
    Buttons stick = Buttons::None;

    void handle_input(const SDL_Event& event);
    [[nodiscard]] Buttons held() const;
  };

  struct Port {
    std::optional<SDL_JoystickID> device;
    std::string identity;  // of the last device here
  };

  void plug_in(int device_index, Changes& changes);
  void unplug(SDL_JoystickID id, Changes& changes);
  void offer_pad(SDL_JoystickID id, Changes& changes);
  Port* port_of(SDL_JoystickID id);

  std::map<SDL_JoystickID, Device> devices_;  // in the order they appeared
  std::array<Port, 2> ports_;
  std::set<std::string> guessed_models_;
};

}  // namespace mazerunner
