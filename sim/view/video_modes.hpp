// The timings that a monitor knows by heart.
#pragma once

#include <optional>

#include "view/sync_timing.hpp"

namespace mazerunner {

// One direction of a raster, in pixels or in lines, counted from the first visible one.
struct Sweep {
  int visible;
  int sync_start;
  int sync_width;
  int total;
};

struct VideoMode {
  Sweep across;
  Sweep down;
  double clocks_per_pixel = 1;
};

// The standard mode that these syncs are, or nearly are, at whatever clock.
std::optional<VideoMode> standard_mode(const SyncTiming& timing);

// The likeliest layout of a raster that is no standard one, given its totals alone.
VideoMode likely_mode(const SyncTiming& timing, int clocks_per_pixel);

}  // namespace mazerunner
