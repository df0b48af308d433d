// Someone's design at its pins, inside the wrapper that sim/view/builder/wrapper.py writes.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>

#include "devices/buttons.hpp"
#include "devices/vga_monitor.hpp"

namespace mazerunner {

inline constexpr VgaPins kAudioPin = 1 << 15;

// What the wrapper knows of the design, and the pins do not show.
struct Wiring {
  bool has_reset = true;
  bool has_own_syncs = true;   // false if the wrapper makes them
  bool is_translated = false;  // some of it is VHDL that has become Verilog
  // The design's names for those of the pins that may turn out to carry a sync.
  std::map<VgaPins, std::string> pin_names;
  std::string advice;  // what to try if there is no picture
};

class Design {
 public:
  struct Inputs {
    bool reset = false;
    Pads pads{};
    std::uint16_t switches = 0;  // a bit for each that has been flipped
    std::uint8_t pmod = 0;       // gamepad_pmod's pins
  };

  virtual ~Design() = default;

  [[nodiscard]] virtual Wiring wiring() const = 0;
  // These two throw std::runtime_error if the design ends the simulation, as with $finish.
  virtual void drive(const Inputs& inputs) = 0;
  // Stores the pins after each rising edge.
  virtual void run(std::span<VgaPins> clocks) = 0;
  // Writes every signal to this FST file from now on. The library must be built with WITH_TRACE.
  virtual void trace_to(const std::string& path) = 0;
};

// What a design's shared library exports.
using MakeDesign = Design*();
inline constexpr const char* kMakeDesign = "make_design";

}  // namespace mazerunner
