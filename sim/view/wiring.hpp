// What the builder knows of a design, and its pins do not show. It is in a file beside the design's
// library, which sim/view/builder/bench_file.py writes.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <istream>
#include <memory>
#include <string>
#include <vector>

#include "devices/buttons.hpp"
#include "view/design.hpp"

namespace mazerunner {

// A button or a switch.
struct Control {
  std::uint64_t bit = 0;  // of Design::Inputs::controls; 0 if the design does not use this one
  std::string port;
};

// What the user does to them.
struct Controls {
  Pads pads{};
  std::uint32_t switches = 0;  // a bit for each that has been flipped
  bool reset = false;

  bool operator==(const Controls&) const = default;
};

struct Wiring {
  struct Clock {
    std::uint8_t number = 0;
    double hertz = 0;
  };

  // The design's inputs, with all other lines at rest.
  [[nodiscard]] std::uint64_t levels_for(const Controls& user) const;

  std::string board;   // empty if none is known
  std::string advice;  // what to try if there is no picture

  std::vector<Clock> clocks;  // those that the design uses
  bool has_clock = true;
  bool knows_rates = false;  // otherwise only their ratios are true
  bool has_pll = false;

  bool has_video = true;
  bool has_own_syncs = true;   // false if the wrapper makes them
  bool is_translated = false;  // some of it is VHDL that has become Verilog

  std::array<Control, 16> buttons;  // by the bits of the two pads
  std::vector<Control> resets;
  std::vector<Control> switches;
  std::uint64_t active_low = 0;

  std::vector<std::string> leds;  // each one's port
  int digits = 0;
  bool has_multiplexed_digits = false;
  bool knows_segments = false;  // their order and polarity

  bool has_pmod = false;
  bool has_ps2 = false;
  bool may_have_mouse = false;  // there, in place of a keyboard
  bool has_serial_in = false;
  bool has_serial_out = false;

  // For a trial run.
  std::uint64_t may_be_resets = 0;
  int banks = 0;  // of 16 outputs, if the wrapper is the one for find_video()
};

// Throws std::runtime_error at a line that it does not know.
Wiring read_wiring(std::istream& lines);

// A design that can be started any number of times.
struct DesignMaker {
  std::function<std::unique_ptr<Design>()> make;
  Wiring wiring;
};

}  // namespace mazerunner
