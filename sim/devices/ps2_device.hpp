// What is plugged into a board's PS/2 socket: a keyboard or a mouse, whichever the design expects.
//
// A keyboard works with no command, but a mouse says nothing until the host has enabled it. So this
// starts as a keyboard, and becomes a mouse at the first command that is meant for one.
#pragma once

#include <cstdint>

#include "devices/ps2_mouse.hpp"
#include "devices/ps2_port.hpp"

namespace mazerunner {

struct KeyStroke {
  std::uint16_t code;  // of scan code set 2, with an extended key's E0 as its high byte
  bool is_press;
};

class Ps2Device {
 public:
  explicit Ps2Device(bool may_be_mouse) : kind_(may_be_mouse ? Kind::Either : Kind::Keyboard) {}

  [[nodiscard]] bool is_mouse() const { return kind_ == Kind::Mouse; }

  // Each does nothing while it is the other kind.
  void strike(const KeyStroke& key);
  void move(const MouseMove& move) { mouse_.move(move); }

  // As Ps2Port::step().
  std::uint8_t step(std::uint8_t lines);

 private:
  enum class Kind { Either, Keyboard, Mouse };

  void answer(std::uint8_t command);

  Kind kind_;
  Ps2Port port_;
  Ps2Mouse mouse_;
};

}  // namespace mazerunner
