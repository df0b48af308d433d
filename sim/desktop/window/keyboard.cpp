// The keyboard as two pads and a few commands.
#include "desktop/window/keyboard.hpp"

#include <algorithm>

namespace mazerunner {
namespace {

using enum Buttons;

// For chords, which pad 2 does not take. A layout without Latin letters has them where a US one
// does.
SDL_Keycode meaning_in_chord(const SDL_Keysym& key) {
  const bool is_ascii = key.sym > 0 && key.sym < 0x80;
  const bool is_named = (key.sym & SDLK_SCANCODE_MASK) != 0 && key.sym != SDLK_SCANCODE_MASK;
  if (is_ascii || is_named) return key.sym;
  const bool is_letter = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
  return is_letter ? SDLK_a + (key.scancode - SDL_SCANCODE_A) : SDLK_UNKNOWN;
}

// A key is what the user's layout makes it, unless pad 2 has it or a letter has had to move.
SDL_Keycode meaning_of(const SDL_Keysym& key, const KeyLayout& layout) {
  if (pad2_of(key.scancode) != None) return SDLK_UNKNOWN;
  const LetterKeys letters = letter_keys(layout);
  const auto letter = letters.find(key.scancode);
  return letter != letters.end() ? letter->second : key.sym;
}

Buttons pad1_of(SDL_Keycode key) {
  switch (key) {
    case SDLK_UP:
    case SDLK_KP_8: return Up;
    case SDLK_DOWN:
    case SDLK_KP_2: return Down;
    case SDLK_LEFT:
    case SDLK_KP_4: return Left;
    case SDLK_RIGHT:
    case SDLK_KP_6: return Right;
    case SDLK_KP_7: return Up | Left;
    case SDLK_KP_9: return Up | Right;
    case SDLK_KP_1: return Down | Left;
    case SDLK_KP_3: return Down | Right;
    case SDLK_BACKSPACE: return A;
    case SDLK_b: return B;
    case SDLK_c:
    case SDLK_SPACE:
    case SDLK_KP_0: return C;
    case SDLK_RETURN:
    case SDLK_KP_ENTER: return Start;
    default: return None;
  }
}

std::optional<Command> command_of(SDL_Keycode key) {
  switch (key) {
    case SDLK_ESCAPE: return Command::Escape;
    case SDLK_PAUSE:
    case SDLK_p: return Command::Pause;
    case SDLK_F1: return Command::Help;
    case SDLK_F2: return Command::Inspector;
    case SDLK_F5: return Command::Freeze;
    case SDLK_F6: return Command::Step;
    case SDLK_F11: return Command::Fullscreen;
    case SDLK_F12: return Command::Screenshot;
    case SDLK_m: return Command::Mute;
    default: return std::nullopt;
  }
}

// The other chords are the desktop's.
std::optional<Command> command_of_chord(SDL_Keycode key, Uint16 modifiers) {
  const bool alt = (modifiers & (KMOD_ALT | KMOD_MODE)) != 0;
  if (alt && pad1_of(key) == Start) return Command::Fullscreen;
  // Some systems report AltGr as Ctrl and Alt.
  if (!alt && (modifiers & KMOD_CTRL) != 0 && key == SDLK_q) return Command::Quit;
  return std::nullopt;
}

}  // namespace

std::optional<Command> Keyboard::handle(const SDL_Event& event) {
  if (event.type == SDL_KEYUP) held_.erase(event.key.keysym.scancode);
  if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
    held_.clear();
  }
  if (event.type != SDL_KEYDOWN) return std::nullopt;

  const SDL_Keysym& key = event.key.keysym;
  const bool repeat = event.key.repeat != 0;
  if ((key.mod & (KMOD_CTRL | KMOD_ALT | KMOD_MODE | KMOD_GUI)) != 0) {
    return repeat ? std::nullopt : command_of_chord(meaning_in_chord(key), key.mod);
  }
  const SDL_Keycode meaning = meaning_of(key, layout_);
  if (!repeat) held_[key.scancode] = meaning;
  const std::optional<Command> command = command_of(meaning);
  return !repeat || command == Command::Step ? command : std::nullopt;
}

Pads Keyboard::pads() const {
  Pads all{};
  for (const auto& [position, meaning] : held_) {
    all[0] |= pad1_of(meaning);
    all[1] |= pad2_of(position);
  }
  return all;
}

bool Keyboard::is_held(SDL_Keycode meaning) const {
  return std::ranges::any_of(held_, [meaning](const auto& key) { return key.second == meaning; });
}

}  // namespace mazerunner
