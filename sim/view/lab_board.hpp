// A running design with a lab board's parts on its pins: buttons and switches, LEDs and digits, a
// keyboard or a mouse, a serial port and a speaker. Whoever runs its clocks is the monitor.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "devices/gamepad_pmod.hpp"
#include "devices/lamps.hpp"
#include "devices/ps2_device.hpp"
#include "devices/serial_terminal.hpp"
#include "view/audio_pin.hpp"
#include "view/power_up.hpp"

namespace mazerunner {

// What the user does during a frame.
struct UserInput {
  Controls controls;
  std::vector<KeyStroke> keys;
  std::string typed;  // into the terminal
  MouseMove mouse;
};

// What the board has shown during a frame.
struct BoardFrame {
  LampsSeen lamps;
  std::uint64_t levels = 0;  // of the controls
  std::string received;      // by the terminal
  int baud = 0;
  std::vector<std::int16_t> samples;
  bool has_mouse = false;  // in the keyboard's place
};

class LabBoard {
 public:
  struct Rates {
    double hertz;
    std::int64_t frame_clocks;
    std::optional<int> baud;
  };

  LabBoard(const DesignMaker& maker, const StartUp& how, const Rates& rates);

  void begin_frame(const UserInput& input);
  // The pins stay valid until the next call.
  std::span<const VgaPins> run(int count);
  BoardFrame end_frame();

 private:
  [[nodiscard]] std::int64_t next_event() const;
  void serve_devices();
  void hear_serial(std::span<VgaPins> pins);

  Wiring wiring_;
  Rates rates_;
  std::unique_ptr<Design> design_;
  Design::Inputs inputs_;
  Design::Inputs driven_;
  std::vector<VgaPins> pins_;
  std::int64_t now_ = 0;  // in clocks

  Lamps lamps_;
  std::int64_t looks_ = 0;
  std::int64_t next_look_ = INT64_MAX;
  Ps2Device ps2_;
  std::int64_t next_ps2_step_ = 1;
  std::vector<gamepad_pmod::Level> pmod_report_;  // what is left of it, backwards
  std::int64_t next_pmod_level_ = 0;
  SerialTerminal terminal_;
  AudioPin audio_;
};

}  // namespace mazerunner
