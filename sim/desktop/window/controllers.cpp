// Game controllers and joysticks as two pads. They may come and go, and get their old pad back.
#include "desktop/window/controllers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace mazerunner {
namespace {

// By label, since the screens name buttons by letter.
constexpr std::array<std::pair<SDL_GameControllerButton, Buttons>, 9> kButtons{{
    {SDL_CONTROLLER_BUTTON_DPAD_UP, Buttons::Up},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Buttons::Down},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Buttons::Left},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Buttons::Right},
    {SDL_CONTROLLER_BUTTON_A, Buttons::A},
    {SDL_CONTROLLER_BUTTON_B, Buttons::B},
    {SDL_CONTROLLER_BUTTON_X, Buttons::C},
    {SDL_CONTROLLER_BUTTON_Y, Buttons::C},
    {SDL_CONTROLLER_BUTTON_START, Buttons::Start},
}};

// Two thresholds, so that a stick resting near one does not chatter.
Buttons lean(Buttons stick, int value, Buttons negative, Buttons positive) {
  constexpr int kPress = SDL_JOYSTICK_AXIS_MAX / 2;
  constexpr int kRelease = SDL_JOYSTICK_AXIS_MAX / 3;
  Buttons result = stick & ~(negative | positive);
  if (-value > (has(stick, negative) ? kRelease : kPress)) result |= negative;
  if (value > (has(stick, positive) ? kRelease : kPress)) result |= positive;
  return result;
}

std::string or_empty(const char* text) { return text == nullptr ? "" : text; }

std::string model_of(int device_index) {
  SDL_JoystickGUID guid = SDL_JoystickGetDeviceGUID(device_index);
  guid.data[2] = guid.data[3] = 0;  // the name's checksum, which a mapping leaves out
  std::array<char, 33> text{};
  SDL_JoystickGetGUIDString(guid, text.data(), text.size());
  return text.data();
}

// For a joystick that SDL does not know. Empty if it lacks directions or buttons.
std::string guess_mapping(int device_index) {
  constexpr int kMostButtons = 12;  // beyond these, flight sticks have switches that stay on
  const SdlOwned<SDL_Joystick, SDL_JoystickClose> joystick(SDL_JoystickOpen(device_index));
  if (!joystick) return {};
  std::string mapping;
  if (SDL_JoystickNumAxes(joystick.get()) >= 2) mapping += "leftx:a0,lefty:a1,";
  if (SDL_JoystickNumHats(joystick.get()) >= 1) {
    mapping += "dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,";
  }
  const int buttons = std::min(SDL_JoystickNumButtons(joystick.get()), kMostButtons);
  if (mapping.empty() || buttons < 1) return {};
  for (int button = 0; button < buttons; ++button) {
    constexpr std::array kNames{"a", "b", "x", "start"};
    // Start goes forward on every screen, so even the smallest stick has it.
    const char* name = kNames.at(button == buttons - 1 ? 3 : std::min(button, 3));
    mapping += fmt::format("{}:b{},", name, button);
  }
  return mapping;
}

}  // namespace

void Controllers::Device::handle_input(const SDL_Event& event) {
  if (event.type != SDL_CONTROLLERAXISMOTION) {
    if (event.cbutton.button < buttons.size()) {
      buttons[event.cbutton.button] = event.type == SDL_CONTROLLERBUTTONDOWN;
    }
  } else if (event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTX) {
    stick = lean(stick, event.caxis.value, Buttons::Left, Buttons::Right);
  } else if (event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTY) {
    stick = lean(stick, event.caxis.value, Buttons::Up, Buttons::Down);
  }
}

Buttons Controllers::Device::held() const {
  Buttons all = stick;
  for (const auto& [source, button] : kButtons) {
    if (buttons[source]) all |= button;
  }
  return all;
}

Controllers::Changes Controllers::handle(const SDL_Event& event) {
  Changes changes;
  switch (event.type) {
    case SDL_JOYDEVICEADDED: plug_in(event.jdevice.which, changes); break;
    case SDL_JOYDEVICEREMOVED: unplug(event.jdevice.which, changes); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
    case SDL_CONTROLLERAXISMOTION: {
      const SDL_JoystickID id =
          event.type == SDL_CONTROLLERAXISMOTION ? event.caxis.which : event.cbutton.which;
      if (!devices_.contains(id)) break;
      Device& device = devices_.at(id);
      device.handle_input(event);
      if (!device.wants_pad && device.held() != Buttons::None) offer_pad(id, changes);
      break;
    }
    default: break;
  }
  return changes;
}

Pads Controllers::pads() const {
  Pads pads{};
  for (std::size_t pad = 0; pad < pads.size(); ++pad) {
    if (const auto& id = ports_[pad].device) pads[pad] = devices_.at(*id).held();
  }
  return pads;
}

void Controllers::plug_in(int device_index, Changes& changes) {
  const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
  if (id < 0 || devices_.contains(id)) return;
  const std::string name = or_empty(SDL_JoystickNameForIndex(device_index));
  const std::string model = model_of(device_index);
  if (SDL_IsGameController(device_index) == SDL_FALSE) {
    const std::string mapping = guess_mapping(device_index);
    if (mapping.empty()) {
      changes.notices.push_back(name + " is not used: found no directions or no buttons on it");
      return;
    }
    SDL_GameControllerAddMapping(fmt::format("{},*,{}", model, mapping).c_str());
    guessed_models_.insert(model);
  }
  SDL_GameController* handle = SDL_GameControllerOpen(device_index);
  if (handle == nullptr) {
    changes.notices.push_back(fmt::format("cannot open {}: {}", name, SDL_GetError()));
    return;
  }
  Device& device = devices_[id];
  device.handle.reset(handle);
  device.name = name;
  device.identity = model + name + or_empty(SDL_GameControllerGetSerial(handle));
  // Some mice and keyboards pose as joysticks, and must not take a pad from a real one.
  if (guessed_models_.contains(model)) {
    changes.notices.push_back(name + ": press a button on it to play with it");
  } else {
    offer_pad(id, changes);
  }
}

void Controllers::unplug(SDL_JoystickID id, Changes& changes) {
  if (Port* port = port_of(id)) {
    port->device.reset();
    changes.notices.push_back(devices_.at(id).name + " was unplugged");
    changes.pad_unplugged = true;
  }
  devices_.erase(id);
  const auto waiting = std::ranges::find_if(devices_, [this](const auto& other) {
    return other.second.wants_pad && port_of(other.first) == nullptr;
  });
  if (changes.pad_unplugged && waiting != devices_.end()) offer_pad(waiting->first, changes);
}

void Controllers::offer_pad(SDL_JoystickID id, Changes& changes) {
  Device& device = devices_.at(id);
  device.wants_pad = true;
  enum class Claim { Taken, AnothersPort, NeverUsed, ItsOwn };
  const auto claim = [&](const Port& port) {
    if (port.device) return Claim::Taken;
    if (port.identity.empty()) return Claim::NeverUsed;
    return port.identity == device.identity ? Claim::ItsOwn : Claim::AnothersPort;
  };
  const auto port = std::ranges::max_element(ports_, {}, claim);
  if (port->device) {
    changes.notices.push_back(device.name + " waits for a free pad");
    return;
  }
  *port = {.device = id, .identity = device.identity};
  changes.notices.push_back(fmt::format("{} is pad {}", device.name, port - ports_.begin() + 1));
}

Controllers::Port* Controllers::port_of(SDL_JoystickID id) {
  for (Port& port : ports_) {
    if (port.device == id) return &port;
  }
  return nullptr;
}

}  // namespace mazerunner
