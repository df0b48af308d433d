// Turns keys, clicks and game controllers into what the user does to the board, and into the
// viewer's own commands.
//
// A design with a PS/2 keyboard gets every key but Esc and those of the commands from F2 to F11,
// and the terminal gets what is typed while it is chosen. R, M and the digits then need Ctrl.
// A design with a PS/2 mouse gets the user's from a click on the picture until Esc.
#pragma once

#include <optional>

#include "desktop/window/controllers.hpp"
#include "desktop/window/keyboard.hpp"
#include "view/lab_board.hpp"
#include "view/panel.hpp"
#include "view/press_queue.hpp"

namespace mazerunner {

enum class ViewerCommand { Quit, Restart, Freeze, Step, Fullscreen, Mute, TogglePanel };

class ViewerInput {
 public:
  // For each new design. The switches stay as they are.
  void connect(const Wiring& wiring);

  std::optional<ViewerCommand> handle(const SDL_Event& event);
  // The mouse's button has gone down on this part.
  void press(const Panel::Part& part);
  void release();

  // Whether the design's PS/2 socket has a mouse in it, which it shows only as it runs.
  void set_has_mouse(bool has_mouse);
  // For a click beside the parts, as on the picture.
  void give_mouse() { gives_mouse_ = has_mouse_; }
  [[nodiscard]] bool gives_mouse() const { return gives_mouse_; }

  UserInput take_frame();
  // As the last frame had them.
  [[nodiscard]] const Controls& controls() const { return last_; }
  [[nodiscard]] std::uint32_t switches() const { return next_.controls.switches; }
  [[nodiscard]] bool is_typing() const { return is_typing_; }

 private:
  std::optional<ViewerCommand> handle_key(const SDL_KeyboardEvent& event, bool is_new_r);
  void type_control_key(SDL_Keycode key);
  void handle_mouse(const SDL_Event& event);
  void take_mouse_back();
  void hold_buttons();
  [[nodiscard]] bool sends_keys() const { return (wiring_.has_ps2 && !has_mouse_) || is_typing_; }

  Wiring wiring_;
  Keyboard keyboard_;
  Controllers controllers_;
  PressQueue buttons_;  // the two pads', and then the reset
  PressQueue keys_;
  PressQueue mouse_buttons_;
  Controls clicked_;
  Pads controller_pads_{};
  Buttons more_of_pad2_ = Buttons::None;
  bool holds_reset_key_ = false;
  bool is_typing_ = false;
  bool has_mouse_ = false;
  bool gives_mouse_ = false;
  UserInput next_;
  Controls last_;
};

}  // namespace mazerunner
