// What a PS/2 mouse says. It has three buttons and no wheel. A report is three bytes:
//
//   0  0  y's sign  x's sign  1  middle  right  left      x, to the right      y, upwards
#pragma once

#include <cstdint>

#include "devices/ps2_port.hpp"

namespace mazerunner {

// What the hand has done to it.
struct MouseMove {
  static constexpr std::uint8_t kLeft = 1;
  static constexpr std::uint8_t kRight = 2;
  static constexpr std::uint8_t kMiddle = 4;

  int right = 0;
  int up = 0;
  std::uint8_t buttons = 0;  // that are held
};

class Ps2Mouse {
 public:
  // Whether a host sends this only to a mouse, or mostly.
  static bool is_own_command(std::uint8_t command);

  void move(const MouseMove& move);
  // To a command, or to the value that follows one.
  Ps2Bytes answer(std::uint8_t byte);
  // Call as time passes. It is empty unless a report is due and there is something to report.
  Ps2Bytes report_after(double seconds);

 private:
  struct Settings {
    bool is_enabled = false;
    bool is_polled = false;
    // The host can read these two back, but they do not change the counts.
    bool is_scaled = false;
    std::uint8_t resolution = 2;
    std::uint8_t reports_a_second = 100;
  };

  Ps2Bytes take_report();
  [[nodiscard]] Ps2Bytes status() const;

  Settings settings_;
  std::uint8_t Settings::*awaited_ = nullptr;  // the setting that the host's next byte is for
  MouseMove unreported_;
  std::uint8_t reported_buttons_ = 0;
  double seconds_since_report_ = 0;
};

}  // namespace mazerunner
