// Which buttons a Genesis pad puts on which pins, as SELECT goes up and down.
#include "devices/genesis_pad.hpp"

namespace mazerunner {

void GenesisPad::set_select(bool level) {
  if (level == select_) return;
  select_ = level;
  since_edge_ = {};
  if (!level && kind_ == Kind::SixButton) pulse_ = pulse_ % 4 + 1;
}

void GenesisPad::advance(std::chrono::nanoseconds time) {
  since_edge_ += time;
  if (since_edge_ >= kCounterTimeout) pulse_ = 0;
}

int GenesisPad::pulled_low_of_pins_1_to_4() const {
  if (pulse_ == 3 && !select_) return 0b1111;  // the mark of a 6-button pad
  if (pulse_ == 3) return extras_.mode << 3 | extras_.x << 2 | extras_.y << 1 | extras_.z;
  if (pulse_ == 4 && !select_) return 0b0000;

  const int up_down = has(buttons_, Buttons::Down) << 1 | has(buttons_, Buttons::Up);
  if (!select_) return 0b1100 | up_down;  // the mark of any pad
  return has(buttons_, Buttons::Right) << 3 | has(buttons_, Buttons::Left) << 2 | up_down;
}

std::uint8_t GenesisPad::pins() const {
  constexpr int kPulledUp = 0b11'1111;
  if (kind_ == Kind::Absent) return kPulledUp;
  const bool pin6 = has(buttons_, select_ ? Buttons::B : Buttons::A);
  const bool pin9 = has(buttons_, select_ ? Buttons::C : Buttons::Start);
  const int pulled_low = pin9 << 5 | pin6 << 4 | pulled_low_of_pins_1_to_4();
  return static_cast<std::uint8_t>(kPulledUp & ~pulled_low);
}

}  // namespace mazerunner
