// Carries the user's buttons to the game, here or on a board. A change lasts until the game has
// seen it, so that neither a tap nor the gap between two taps falls between frames.
#pragma once

#include <deque>

#include "devices/buttons.hpp"

namespace mazerunner {

class PadQueue {
 public:
  // What is held from now on.
  void hold(const Pads& pads);

  // For a simulated game, which is sure to see them: the buttons for its next frame.
  Pads take_frame();

  // For a board: what to send now. It takes all waiting changes, in order, up to the first that
  // would undo one that has not been seen.
  Pads take();
  // Call with the buttons of each frame that the board reports.
  void board_used(const Pads& pads);

 private:
  std::deque<Pads> changes_;
  Pads taken_{};
  unsigned unseen_ = 0;  // the buttons whose change the game has yet to see
  int frames_waited_ = 0;
};

}  // namespace mazerunner
