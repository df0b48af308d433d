// Measures the two syncs in a recording of the pins.
#include "view/sync_timing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace mazerunner {
namespace {

// Somewhat wider than the rasters from 256 x 240 to 1280 x 720 need.
constexpr int kShortestLine = 256;
constexpr int kFewestLines = 200;
constexpr int kMostLines = 1200;

void check_raster(const SyncTiming& timing) {
  const int line = timing.hsync.period;
  if (line < kShortestLine) {
    throw NoRaster(fmt::format("a line lasts only {} clocks", line));
  }
  if (timing.lines() < kFewestLines || timing.lines() > kMostLines) {
    throw NoRaster(fmt::format("a frame lasts {} lines, where a monitor takes {} to {}",
                               timing.lines(), kFewestLines, kMostLines));
  }
  if (timing.vsync.period % line != 0) {
    throw NoRaster(
        fmt::format("a frame lasts {} lines and {} clocks; the count of lines must move only at "
                    "the end of a line",
                    timing.lines(), timing.vsync.period % line));
  }
}

}  // namespace

bool SyncTiming::is_raster() const {
  return hsync.period >= kShortestLine && lines() >= kFewestLines && lines() <= kMostLines &&
         vsync.period % hsync.period == 0;
}

Pulses pulses_on(std::span<const VgaPins> clocks, VgaPins pin, const std::string& name) {
  // A sync rests at the level that it has most of the time, once the design has started up.
  const auto is_high = [pin](VgaPins pins) { return (pins & pin) != 0; };
  const std::span<const VgaPins> late = clocks.last(clocks.size() / 2);
  const bool rests_high = 2 * std::ranges::count_if(late, is_high) > std::ssize(late);
  const auto is_active = [&](int time) { return is_high(clocks[time]) != rests_high; };

  std::vector<int> starts;
  for (int time = 1; time < std::ssize(clocks); ++time) {
    if (is_active(time) && !is_active(time - 1)) starts.push_back(time);
  }
  if (starts.empty()) throw NoRaster(fmt::format("{} stays at {:d}", name, rests_high));
  if (starts.size() < 3) {
    throw NoRaster(fmt::format("{} pulses only {} in {} clocks", name,
                               starts.size() == 1 ? "once" : "twice", clocks.size()));
  }

  Pulses pulses{.last = starts.back(), .period = starts.back() - starts.end()[-2]};
  auto first = starts.end() - 2;
  while (first != starts.begin() && first[0] - first[-1] == pulses.period) --first;
  if (first == starts.end() - 2) {
    throw NoRaster(fmt::format("{} is not steady: it comes after {} clocks, and then after {}",
                               name, first[0] - first[-1], pulses.period));
  }
  pulses.first = *first;
  while (is_active(pulses.last - pulses.period + pulses.width)) ++pulses.width;
  return pulses;
}

SyncTiming measure_syncs(std::span<const VgaPins> clocks) {
  const SyncTiming timing{pulses_on(clocks, kVgaHsyncN, "hsync"),
                          pulses_on(clocks, kVgaVsyncN, "vsync")};
  check_raster(timing);
  return timing;
}

}  // namespace mazerunner
