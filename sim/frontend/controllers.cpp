// Game controllers as two pads. They may come and go, and get their old pad back.
#include "frontend/controllers.hpp"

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

std::string identity_of(SDL_GameController* device) {
  SDL_Joystick* joystick = SDL_GameControllerGetJoystick(device);
  const SDL_JoystickGUID model = SDL_JoystickGetGUID(joystick);
  return std::string(std::begin(model.data), std::end(model.data)) +
         or_empty(SDL_JoystickName(joystick)) + or_empty(SDL_JoystickGetSerial(joystick));
}

std::string socket_of([[maybe_unused]] SDL_GameController* device) {
#if SDL_VERSION_ATLEAST(2, 24, 0)
  return or_empty(SDL_GameControllerPath(device));
#else
  return {};
#endif
}

}  // namespace

void Controllers::handle(const SDL_Event& event) {
  switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED: plug_in(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED:
      if (Port* port = port_of(event.cdevice.which)) {
        *port = {.identity = port->identity, .socket = port->socket};
      }
      break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      if (Port* port = port_of(event.cbutton.which);
          port != nullptr && event.cbutton.button < port->buttons.size()) {
        port->buttons[event.cbutton.button] = event.type == SDL_CONTROLLERBUTTONDOWN;
      }
      break;
    case SDL_CONTROLLERAXISMOTION:
      if (Port* port = port_of(event.caxis.which)) {
        if (event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTX) {
          port->stick = lean(port->stick, event.caxis.value, Buttons::Left, Buttons::Right);
        } else if (event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTY) {
          port->stick = lean(port->stick, event.caxis.value, Buttons::Up, Buttons::Down);
        }
      }
      break;
    default: break;
  }
}

Pads Controllers::pads() const {
  Pads pads{};
  for (std::size_t pad = 0; pad < pads.size(); ++pad) {
    pads[pad] = ports_[pad].stick;
    for (const auto& [source, button] : kButtons) {
      if (ports_[pad].buttons[source]) pads[pad] |= button;
    }
  }
  return pads;
}

void Controllers::plug_in(int device_index) {
  if (port_of(SDL_JoystickGetDeviceInstanceID(device_index)) != nullptr) return;
  Device device(SDL_GameControllerOpen(device_index));
  if (!device) return;
  const std::string identity = identity_of(device.get());
  const std::string socket = socket_of(device.get());

  enum class Claim { Taken, AnothersPort, NeverUsed, ItsOwn, ItsOwnInTheSameSocket };
  const auto claim = [&](const Port& port) {
    if (port.device) return Claim::Taken;
    if (port.identity.empty()) return Claim::NeverUsed;
    if (port.identity != identity) return Claim::AnothersPort;
    return port.socket == socket ? Claim::ItsOwnInTheSameSocket : Claim::ItsOwn;
  };
  Port& port = *std::ranges::max_element(ports_, {}, claim);
  if (!port.device) port = {.device = std::move(device), .identity = identity, .socket = socket};
}

Controllers::Port* Controllers::port_of(SDL_JoystickID instance) {
  for (Port& port : ports_) {
    if (port.device &&
        SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(port.device.get())) == instance) {
      return &port;
    }
  }
  return nullptr;
}

}  // namespace mazerunner
