// The commands of a PS/2 mouse, and its reports.
#include "devices/ps2_mouse.hpp"

#include <algorithm>
#include <utility>

namespace mazerunner {
namespace {

enum Command : std::uint8_t {
  ScaleOff = 0xE6,
  ScaleOn = 0xE7,
  SetResolution = 0xE8,
  GetStatus = 0xE9,
  Stream = 0xEA,
  GetReport = 0xEB,
  WaitForPolls = 0xF0,
  GetKind = 0xF2,
  SetRate = 0xF3,
  Enable = 0xF4,
  Disable = 0xF5,
  SetDefaults = 0xF6,
  Reset = 0xFF,
};

constexpr std::uint8_t kPlainMouse = 0;

}  // namespace

bool Ps2Mouse::is_own_command(std::uint8_t command) {
  return command == Enable || (command >= ScaleOff && command <= GetReport);
}

void Ps2Mouse::move(const MouseMove& move) {
  unreported_ = {unreported_.right + move.right, unreported_.up + move.up, move.buttons};
}

Ps2Bytes Ps2Mouse::answer(std::uint8_t byte) {
  Ps2Bytes more;
  if (awaited_ != nullptr && byte != Reset) {
    settings_.*std::exchange(awaited_, nullptr) = byte;
    return {Ps2Port::kAcknowledge};
  }
  switch (byte) {
    case ScaleOff:
    case ScaleOn: settings_.is_scaled = byte == ScaleOn; break;
    case Stream:
    case WaitForPolls: settings_.is_polled = byte == WaitForPolls; break;
    case Enable:
    case Disable: settings_.is_enabled = byte == Enable; break;
    case SetResolution: awaited_ = &Settings::resolution; break;
    case SetRate: awaited_ = &Settings::reports_a_second; break;
    case SetDefaults: settings_ = {}; break;
    case GetStatus: more = status(); break;
    case GetReport: more = take_report(); break;
    case GetKind: more = {kPlainMouse}; break;
    case Reset:
      *this = {};
      more = {Ps2Port::kSelfTestPassed, kPlainMouse};
      break;
    default: break;
  }
  unreported_ = {.buttons = unreported_.buttons};  // a command clears the counts
  more.insert(more.begin(), Ps2Port::kAcknowledge);
  return more;
}

Ps2Bytes Ps2Mouse::report_after(double seconds) {
  seconds_since_report_ += seconds;
  const bool is_due = settings_.is_enabled && !settings_.is_polled && awaited_ == nullptr &&
                      seconds_since_report_ * settings_.reports_a_second >= 1;
  const bool has_news =
      unreported_.right != 0 || unreported_.up != 0 || unreported_.buttons != reported_buttons_;
  return is_due && has_news ? take_report() : Ps2Bytes{};
}

// Many hosts take a count for a signed byte. So what is more waits for the next report.
Ps2Bytes Ps2Mouse::take_report() {
  const int x = std::clamp(unreported_.right, -127, 127);
  const int y = std::clamp(unreported_.up, -127, 127);
  unreported_.right -= x;
  unreported_.up -= y;
  reported_buttons_ = unreported_.buttons;
  seconds_since_report_ = 0;
  const unsigned flags = (y < 0 ? 0x20U : 0U) | (x < 0 ? 0x10U : 0U) | 0x08U | reported_buttons_;
  return {static_cast<std::uint8_t>(flags), static_cast<std::uint8_t>(x),
          static_cast<std::uint8_t>(y)};
}

// Its buttons are in another order than a report's.
Ps2Bytes Ps2Mouse::status() const {
  const auto is_held = [&](std::uint8_t button) { return (unreported_.buttons & button) != 0; };
  std::uint8_t flags = 0;
  for (const bool bit :
       {settings_.is_polled, settings_.is_enabled, settings_.is_scaled, false,
        is_held(MouseMove::kLeft), is_held(MouseMove::kMiddle), is_held(MouseMove::kRight)}) {
    flags = flags << 1U | (bit ? 1U : 0U);
  }
  return {flags, settings_.resolution, settings_.reports_a_second};
}

}  // namespace mazerunner
