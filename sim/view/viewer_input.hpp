// Turns keys, clicks and game controllers into what the user does to the board, and into the
// viewer's own commands.
//
// A design with a PS/2 keyboard gets every key but Esc and those of the commands from F2 to F11,
// and the terminal gets what is typed while it is chosen. R, M and the digits then need Ctrl.
#pragma once

#include <optional>

#include "desktop/window/controllers.hpp"
#include "desktop/window/keyboard.hpp"
#include "link/pad_queue.hpp"
#include "view/lab_board.hpp"
#include "view/panel.hpp"

namespace mazerunner {

enum class ViewerCommand { Quit, Restart, Freeze, Step, Fullscreen, Mute, TogglePanel };

class ViewerInput {
 public:
  // For each new design. The switches stay as they are.
  void connect(const Wiring& wiring);

  std::optional<ViewerCommand> handle(const SDL_Event& event);
  // The mouse's button has gone down on this part, or on none.
  void press(const Panel::Part* part);
  void release();

  UserInput take_frame();
  // As the last frame had them.
  [[nodiscard]] const Controls& controls() const { return last_; }
  [[nodiscard]] std::uint32_t switches() const { return next_.controls.switches; }
  [[nodiscard]] bool is_typing() const { return is_typing_; }

 private:
  std::optional<ViewerCommand> handle_key(const SDL_KeyboardEvent& event, bool is_new_r);
  void type_control_key(SDL_Keycode key);
  void hold_buttons();

  Wiring wiring_;
  Keyboard keyboard_;
  Controllers controllers_;
  PadQueue pads_;  // so that a tap within one frame is not lost
  Controls clicked_;
  Pads controller_pads_{};
  Buttons more_of_pad2_ = Buttons::None;
  bool holds_reset_key_ = false;
  bool is_typing_ = false;
  UserInput next_;
  Controls last_;
};

}  // namespace mazerunner
