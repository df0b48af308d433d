// Turns keys, clicks and game controllers into what the user does to the board.
#include "view/viewer_input.hpp"

#include <algorithm>
#include <utility>

#include "view/scan_codes.hpp"

namespace mazerunner {
namespace {

constexpr std::uint32_t kResetBit = 1U << 16U;

// The game needs no keys for these buttons of pad 2.
Buttons more_of_pad2(SDL_Scancode position) {
  switch (position) {
    case SDL_SCANCODE_Q: return Buttons::A;
    case SDL_SCANCODE_F: return Buttons::B;
    case SDL_SCANCODE_X: return Buttons::Start;
    default: return Buttons::None;
  }
}

std::optional<ViewerCommand> viewers_command(Command command) {
  switch (command) {
    case Command::Escape:
    case Command::Quit: return ViewerCommand::Quit;
    case Command::Freeze: return ViewerCommand::Freeze;
    case Command::Step: return ViewerCommand::Step;
    case Command::Fullscreen: return ViewerCommand::Fullscreen;
    case Command::Inspector: return ViewerCommand::TogglePanel;
    case Command::Mute: return ViewerCommand::Mute;
    default: return std::nullopt;
  }
}

}  // namespace

// The terminal is chosen from the start if keys have no other use.
void ViewerInput::connect(const Wiring& wiring) {
  const bool is_new = wiring.has_serial_in != wiring_.has_serial_in;
  wiring_ = wiring;
  const bool has_buttons = std::ranges::any_of(wiring.buttons, &Control::bit);
  if (is_new) is_typing_ = wiring.has_serial_in && !has_buttons && !wiring.has_ps2;
}

std::optional<ViewerCommand> ViewerInput::handle(const SDL_Event& event) {
  controllers_.handle(event);
  const Pads before = std::exchange(controller_pads_, controllers_.pads());
  for (const KeyStroke& stroke : strokes_between(before, controller_pads_)) keys_.add(stroke);
  if (gives_mouse_) handle_mouse(event);

  const bool had_r = keyboard_.rewind();
  const std::optional<Command> games = keyboard_.handle(event);
  std::optional<ViewerCommand> command = games ? viewers_command(*games) : std::nullopt;
  if (command == ViewerCommand::Mute && sends_keys()) command.reset();
  if (games == Command::Escape && gives_mouse_) {
    take_mouse_back();
    return std::nullopt;
  }
  if (event.type == SDL_QUIT) command = ViewerCommand::Quit;
  if (event.type == SDL_TEXTINPUT && is_typing_) next_.typed += event.text.text;
  if ((event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) && !command) {
    command = handle_key(event.key, keyboard_.rewind() && !had_r);
  }
  hold_buttons();
  return command;
}

std::optional<ViewerCommand> ViewerInput::handle_key(const SDL_KeyboardEvent& event,
                                                     bool is_new_r) {
  const SDL_Keysym& key = event.keysym;
  const bool is_press = event.type == SDL_KEYDOWN;
  const bool has_ctrl = (key.mod & KMOD_CTRL) != 0;
  if (is_press && event.repeat == 0 && (has_ctrl || !sends_keys())) {
    if (is_new_r || (has_ctrl && key.sym == SDLK_r)) return ViewerCommand::Restart;
    if (has_ctrl && key.sym == SDLK_m) return ViewerCommand::Mute;
    // SDL has the digits in the keyboard's order, with 0 last.
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0) {
      const int digit = (key.scancode - SDL_SCANCODE_1 + 1) % 10;
      next_.controls.switches ^= 1U << ((key.mod & KMOD_SHIFT) != 0 ? 10 + digit : digit);
      return std::nullopt;
    }
  }
  if (is_press && key.sym == SDLK_TAB && wiring_.has_serial_in && (key.mod & KMOD_ALT) == 0) {
    is_typing_ = !is_typing_;
  } else if (is_press && is_typing_) {
    type_control_key(key.sym);
  } else if (const auto code = scan_code_of(key.scancode)) {
    keys_.add({*code, is_press});
  }
  if (key.sym == SDLK_DELETE) holds_reset_key_ = is_press;
  const Buttons button = more_of_pad2(key.scancode);
  more_of_pad2_ = is_press ? more_of_pad2_ | button : more_of_pad2_ & ~button;
  return std::nullopt;
}

// As a terminal program sends them.
void ViewerInput::type_control_key(SDL_Keycode key) {
  switch (key) {
    case SDLK_RETURN:
    case SDLK_KP_ENTER: next_.typed += '\r'; break;
    case SDLK_BACKSPACE: next_.typed += '\b'; break;
    default: break;
  }
}

void ViewerInput::handle_mouse(const SDL_Event& event) {
  if (event.type == SDL_MOUSEMOTION) {
    next_.mouse.right += event.motion.xrel;
    next_.mouse.up -= event.motion.yrel;
  } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
    // In the order of MouseMove's bits.
    constexpr std::array kButtons{SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE};
    for (std::uint16_t bit = 0; const int button : kButtons) {
      if (button == event.button.button) mouse_buttons_.add({bit, event.button.state != 0});
      ++bit;
    }
  }
}

void ViewerInput::set_has_mouse(bool has_mouse) {
  has_mouse_ = has_mouse;
  if (!has_mouse) take_mouse_back();
}

void ViewerInput::take_mouse_back() {
  gives_mouse_ = false;
  mouse_buttons_.hold(0);
}

void ViewerInput::press(const Panel::Part& part) {
  using enum Panel::Part::Kind;
  if (part.kind == Switch) next_.controls.switches ^= 1U << part.number;
  if (part.kind == Terminal) is_typing_ = wiring_.has_serial_in && !is_typing_;
  if (part.kind == Reset) clicked_.reset = true;
  if (part.kind == Button) {
    clicked_.pads.at(part.number / 8) = static_cast<Buttons>(1U << part.number % 8);
  }
  hold_buttons();
}

void ViewerInput::release() {
  clicked_ = {};
  hold_buttons();
}

void ViewerInput::hold_buttons() {
  Pads keys = keyboard_.pads();
  keys[1] |= more_of_pad2_;
  // Space is easier to reach than A's own key.
  const bool has_c = wiring_.buttons[6].bit != 0 || wiring_.has_pmod;
  if (!has_c && has(keys[0], Buttons::C)) keys[0] |= Buttons::A;
  if (is_typing_) keys = {};
  const Pads pads{keys[0] | controller_pads_[0] | clicked_.pads[0],
                  keys[1] | controller_pads_[1] | clicked_.pads[1]};
  buttons_.hold(difference(pads, {}) | (holds_reset_key_ || clicked_.reset ? kResetBit : 0));
}

UserInput ViewerInput::take_frame() {
  const std::uint32_t buttons = buttons_.take_buttons();
  next_.controls.pads = {static_cast<Buttons>(buttons), static_cast<Buttons>(buttons >> 8U)};
  next_.controls.reset = (buttons & kResetBit) != 0;
  next_.keys = keys_.take_strokes();
  next_.mouse.buttons = mouse_buttons_.take_buttons();
  last_ = next_.controls;
  return std::exchange(next_, {.controls = last_});
}

}  // namespace mazerunner
