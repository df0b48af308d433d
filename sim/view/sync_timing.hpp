// Measures the two syncs in a recording of the pins. Times are in clocks from its start.
#pragma once

#include <span>
#include <stdexcept>
#include <string>

#include "devices/vga_monitor.hpp"

namespace mazerunner {

// The signal is not one that a monitor could show. The message says what was measured.
struct NoRaster : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A steady train of pulses, of either polarity. Odd ones may come before it.
struct Pulses {
  int first = 0;
  int last = 0;  // where the last pulse begins; at least two periods after the first
  int period = 0;
  int width = 0;
};

struct SyncTiming {
  Pulses hsync;
  Pulses vsync;

  [[nodiscard]] int lines() const { return vsync.period / hsync.period; }
  // Whether a monitor would take it.
  [[nodiscard]] bool is_raster() const;
};

// Both need three steady pulses, and throw NoRaster.
Pulses pulses_on(std::span<const VgaPins> clocks, VgaPins pin, const std::string& name);
SyncTiming measure_syncs(std::span<const VgaPins> clocks);

}  // namespace mazerunner
