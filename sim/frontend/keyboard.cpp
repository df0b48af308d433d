// The keyboard as two pads and a few commands.
#include "frontend/keyboard.hpp"

namespace mazerunner {
namespace {

// B, C and M go by their letter. A layout without Latin letters has them where a US one does.
SDL_Keycode letter_of(const SDL_Keysym& key) {
  if (key.sym > 0 && key.sym < 0x80) return key.sym;
  const bool is_letter = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
  return is_letter ? SDLK_a + (key.scancode - SDL_SCANCODE_A) : SDLK_UNKNOWN;
}

Pads pads_of(const SDL_Keysym& key) {
  constexpr Buttons kNone = Buttons::None;
  switch (key.scancode) {
    case SDL_SCANCODE_UP: return {Buttons::Up, kNone};
    case SDL_SCANCODE_DOWN: return {Buttons::Down, kNone};
    case SDL_SCANCODE_LEFT: return {Buttons::Left, kNone};
    case SDL_SCANCODE_RIGHT: return {Buttons::Right, kNone};
    case SDL_SCANCODE_BACKSPACE: return {Buttons::A, kNone};
    case SDL_SCANCODE_SPACE: return {Buttons::C, kNone};
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER: return {Buttons::Start, kNone};
    case SDL_SCANCODE_W: return {kNone, Buttons::Up};
    case SDL_SCANCODE_S: return {kNone, Buttons::Down};
    case SDL_SCANCODE_A: return {kNone, Buttons::Left};
    case SDL_SCANCODE_D: return {kNone, Buttons::Right};
    case SDL_SCANCODE_E: return {kNone, Buttons::C};
    default: break;
  }
  switch (letter_of(key)) {
    case SDLK_b: return {Buttons::B, kNone};
    case SDLK_c: return {Buttons::C, kNone};
    default: return {};
  }
}

std::optional<Command> command_of(const SDL_Keysym& key) {
  switch (key.scancode) {
    case SDL_SCANCODE_ESCAPE: return Command::Quit;
    case SDL_SCANCODE_F1: return Command::Help;
    case SDL_SCANCODE_F2: return Command::Inspector;
    case SDL_SCANCODE_F5: return Command::Freeze;
    case SDL_SCANCODE_F6: return Command::Step;
    case SDL_SCANCODE_F11: return Command::Fullscreen;
    case SDL_SCANCODE_F12: return Command::Screenshot;
    default: break;
  }
  if (letter_of(key) == SDLK_m && pads_of(key) == Pads{}) return Command::Mute;
  return std::nullopt;
}

}  // namespace

std::optional<Command> Keyboard::handle(const SDL_Event& event) {
  if (event.type == SDL_KEYDOWN) {
    const std::optional<Command> command = command_of(event.key.keysym);
    if (event.key.repeat != 0) return command == Command::Step ? command : std::nullopt;
    held_[event.key.keysym.scancode] = pads_of(event.key.keysym);
    return command;
  }
  if (event.type == SDL_KEYUP) held_.erase(event.key.keysym.scancode);
  if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
    held_.clear();
  }
  return std::nullopt;
}

Pads Keyboard::pads() const {
  Pads all{};
  for (const auto& [key, pads] : held_) all = {all[0] | pads[0], all[1] | pads[1]};
  return all;
}

}  // namespace mazerunner
