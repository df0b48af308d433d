// A Sega Genesis pad at its DB9 plug, or an empty port.
#pragma once

#include <chrono>
#include <cstdint>

#include "devices/buttons.hpp"

namespace mazerunner {

class GenesisPad {
 public:
  enum class Kind { ThreeButton, SixButton, Absent };

  // What a 6-button pad has besides.
  struct Extras {
    bool x = false;
    bool y = false;
    bool z = false;
    bool mode = false;
  };

  // A 6-button pad counts SELECT pulses, and starts again after this long without an edge.
  static constexpr std::chrono::microseconds kCounterTimeout{1500};

  explicit GenesisPad(Kind kind = Kind::ThreeButton) : kind_(kind) {}

  void hold(Buttons buttons) { buttons_ = buttons; }
  void hold_extras(Extras extras) { extras_ = extras; }

  void set_select(bool level);
  void advance(std::chrono::nanoseconds time);

  // pins_pkg::pad_pins_t: pins 1, 2, 3, 4, 6 and 9 from bit 0 up. Pressed is 0.
  std::uint8_t pins() const;

 private:
  int pulled_low_of_pins_1_to_4() const;

  Kind kind_;
  Buttons buttons_ = Buttons::None;
  Extras extras_;
  bool select_ = true;
  int pulse_ = 0;  // which low pulse of SELECT was the last, 1 to 4; 0 at rest
  std::chrono::nanoseconds since_edge_{};
};

}  // namespace mazerunner
