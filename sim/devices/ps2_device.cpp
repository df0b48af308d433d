// A keyboard's codes and answers, and the change to a mouse.
#include "devices/ps2_device.hpp"

namespace mazerunner {

void Ps2Device::strike(const KeyStroke& key) {
  constexpr std::uint8_t kRelease = 0xF0;
  if (is_mouse()) return;
  if (key.code > 0xFF) port_.send({static_cast<std::uint8_t>(key.code >> 8U)});
  if (!key.is_press) port_.send({kRelease});
  port_.send({static_cast<std::uint8_t>(key.code)});
}

std::uint8_t Ps2Device::step(std::uint8_t lines) {
  if (is_mouse() && port_.has_sent_all()) port_.send(mouse_.report_after(Ps2Port::kStepSeconds));
  const std::uint8_t own = port_.step(lines);
  if (const auto command = port_.received()) answer(*command);
  return own;
}

void Ps2Device::answer(std::uint8_t command) {
  constexpr std::uint8_t kSetLeds = 0xED;
  constexpr std::uint8_t kReset = 0xFF;
  if (kind_ == Kind::Either && command == kSetLeds) kind_ = Kind::Keyboard;
  if (kind_ == Kind::Either && Ps2Mouse::is_own_command(command)) kind_ = Kind::Mouse;

  if (kind_ == Kind::Keyboard) {  // no command changes what the keys send
    if (command == kReset) port_.send_first({Ps2Port::kSelfTestPassed});
    port_.send_first({Ps2Port::kAcknowledge});
  } else {  // a mouse's answers are a keyboard's with at most a 0 more, which is no key
    port_.drop_unsent();
    port_.send(mouse_.answer(command));
  }
}

}  // namespace mazerunner
