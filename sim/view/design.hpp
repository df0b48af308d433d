// Someone's design at its pins, inside the wrapper that sim/view/builder/wrapper.py writes.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "devices/lamp_pins.hpp"
#include "devices/vga_monitor.hpp"

namespace mazerunner {

inline constexpr VgaPins kAudioPin = 1 << 15;
// A serial port must be heard at every clock, and the pins have no bit to spare. So in a design
// that has one, its output takes the place of the data enable.
inline constexpr VgaPins kSerialPin = kVgaVisible;

class Design {
 public:
  struct Inputs {
    std::uint64_t controls = 0;  // a bit for each button, switch or reset
    bool is_starting = false;    // the viewer's own reset, during which no PLL has locked
    std::uint8_t pmod = 0;       // gamepad_pmod's pins
    std::uint8_t ps2 = 3;        // as Ps2Device leaves its two lines
    bool serial = true;
    std::uint8_t clock = 0;  // the one that run() counts, by its number
    std::uint8_t bank = 0;   // for find_video(): which 16 of all the outputs are on the pins

    bool operator==(const Inputs&) const = default;
  };

  // The outputs that change too slowly to need a look at every clock.
  struct SlowOutputs {
    LampPins lamps;
    std::uint64_t controls = 0;  // their levels at the design's ports, with what --set has given
    std::uint8_t ps2 = 3;        // either end may pull a line low
  };

  virtual ~Design() = default;

  // These three throw std::runtime_error if the design ends the simulation, as with $finish.
  virtual void drive(const Inputs& inputs) = 0;
  // Stores the pins after each rising edge.
  virtual void run(std::span<VgaPins> clocks) = 0;
  // The wrapper works these out only when it is asked, so that they cost nothing in each clock.
  virtual SlowOutputs look() = 0;
  // Writes every signal to this FST file from now on. The library must be built with WITH_TRACE.
  virtual void trace_to(const std::string& path) = 0;
};

// What a design's shared library exports.
using MakeDesign = Design*();
inline constexpr const char* kMakeDesign = "make_design";

}  // namespace mazerunner
