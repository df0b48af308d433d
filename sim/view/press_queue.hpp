// Carries presses of buttons or keys to a design, so that none is too short for it.
//
// A design may run far slower than real time, and a tap would then last one frame or less. But
// designs debounce for 20 ms or so, or look at a key once a frame. So each press, and each gap
// between two, lasts for at least as much of the design's time as a quick finger takes.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <vector>

#include "devices/ps2_device.hpp"

namespace mazerunner {

class PressQueue {
 public:
  static constexpr int kLeastFrames = 3;

  // A press of what is down already is a key that repeats.
  void add(const KeyStroke& stroke);
  // For buttons, whose codes are the numbers of their bits: those that are down from now on.
  void hold(std::uint32_t buttons);

  // Each begins a frame. This one gives its strokes, in their order.
  std::vector<KeyStroke> take_strokes();
  // This one gives the buttons that are down during it.
  std::uint32_t take_buttons();

 private:
  struct Key {
    bool is_down = false;      // under the user's finger
    std::int64_t free_at = 0;  // the first frame in which it may change again
  };

  std::map<std::uint16_t, Key> keys_;
  std::deque<KeyStroke> waiting_;
  std::vector<KeyStroke> repeated_;  // one at most
  std::int64_t frame_ = 0;
  std::uint32_t buttons_taken_ = 0;
};

}  // namespace mazerunner
