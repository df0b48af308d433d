// Starts a design, and watches it for the lines of a raster.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "view/wiring.hpp"

namespace mazerunner {

struct StartUp {
  Design::Inputs inputs;  // to go on with after the reset
  bool has_long_reset = true;
  std::string trace;  // a file's name, or empty
};

std::unique_ptr<Design> power_up(const DesignMaker& maker, const StartUp& how);

// A line's worth at a time, as a slow design may take minutes over them all.
void run_in_stretches(Design& design, std::span<VgaPins> clocks);

struct LineSearch {
  VgaPins pins = kVgaHsyncN;
  int most_clocks = 0;
  int lines = 3;      // that must be alike
  int tolerance = 1;  // in clocks, as the one that is counted may not be the video's
};

// Runs the design until one of the pins has pulsed as hsync does, and returns its period.
std::optional<int> find_lines(Design& design, const LineSearch& search);

Wiring::Clock fastest_clock(const Wiring& wiring);
// The one to look at the pins by. A line must last a whole number of its cycles.
Wiring::Clock video_clock(const DesignMaker& maker, Design::Inputs inputs,
                          VgaPins hsync = kVgaHsyncN);

}  // namespace mazerunner
