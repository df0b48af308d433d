// Measures the two syncs in a recording of the pins. Times are in clocks from its start.
#pragma once

#include <optional>
#include <span>
#include <stdexcept>
#include <string>

#include "view/design.hpp"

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
};

// It needs three steady pulses of vsync. Throws NoRaster.
SyncTiming measure_syncs(std::span<const VgaPins> clocks);

// For a signal that measure_syncs() refuses: if other pins carry the syncs, says which.
std::optional<std::string> misplaced_syncs(std::span<const VgaPins> clocks, const Wiring& wiring);

}  // namespace mazerunner
