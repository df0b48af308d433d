// Starts a design, and watches it for the lines of a raster.
#include "view/power_up.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <vector>

#include "view/stay_responsive.hpp"

namespace mazerunner {
namespace {

// Logic that ticks once a frame must see the reset too. This is a frame at 100 MHz, and more than
// one of 1280 x 720.
constexpr int kLongReset = 4 * VgaMonitor::kClocksPerFrame;
constexpr int kShortReset = 16;
constexpr std::size_t kStretch = 1024;

// One pin's rising edges.
class Pulsing {
 public:
  // The period, once it is that of a line and has been steady for long enough.
  std::optional<int> rise(int time, const LineSearch& search) {
    constexpr int kShortestLine = 200;
    constexpr int kLongestLine = 20'000;
    const int period = time - std::exchange(last_, time);
    alike_ = std::abs(period - std::exchange(period_, period)) <= search.tolerance ? alike_ + 1 : 1;
    const bool is_line = period >= kShortestLine && period <= kLongestLine;
    return is_line && alike_ >= search.lines ? std::optional(period) : std::nullopt;
  }

 private:
  int last_ = 0;
  int period_ = 0;
  int alike_ = 0;
};

}  // namespace

void run_in_stretches(Design& design, std::span<VgaPins> clocks) {
  for (std::size_t done = 0; done < clocks.size(); done += kStretch) {
    design.run(clocks.subspan(done, std::min(kStretch, clocks.size() - done)));
    stay_responsive();
  }
}

std::unique_ptr<Design> power_up(const DesignMaker& maker, const StartUp& how) {
  const Wiring& wiring = maker.wiring;
  std::unique_ptr<Design> design = maker.make();
  Design::Inputs in_reset = how.inputs;
  in_reset.is_starting = true;
  for (const Control& reset : wiring.resets) {
    in_reset.controls = (in_reset.controls & ~reset.bit) | (reset.bit & ~wiring.active_low);
  }
  // The reset is on from the first moment, and has an edge too.
  for (const Design::Inputs& inputs : {in_reset, how.inputs, in_reset}) design->drive(inputs);
  std::vector<VgaPins> ignored(how.has_long_reset && wiring.has_clock ? kLongReset : 0);
  // As on a board, a PLL locks before the reset button is let go. Either may be the design's reset.
  if (wiring.has_pll) run_in_stretches(*design, ignored);
  if (wiring.has_pll && !wiring.resets.empty() && how.has_long_reset) {
    in_reset.is_starting = false;
    design->drive(in_reset);
  }
  if (!wiring.resets.empty()) run_in_stretches(*design, ignored);
  if (!how.trace.empty()) design->trace_to(how.trace);
  ignored.resize(kShortReset);
  design->run(ignored);
  design->drive(how.inputs);
  return design;
}

std::optional<int> find_lines(Design& design, const LineSearch& search) {
  std::array<Pulsing, 16> pulsing;
  std::array<VgaPins, kStretch> clocks{};
  VgaPins last = search.pins;
  for (int time = 0; time < search.most_clocks;) {
    run_in_stretches(design, clocks);
    for (const VgaPins pins : clocks) {
      for (unsigned risen = pins & ~last & search.pins; risen != 0; risen &= risen - 1) {
        if (const auto period = pulsing[std::countr_zero(risen)].rise(time, search)) return period;
      }
      last = pins;
      ++time;
    }
  }
  return std::nullopt;
}

Wiring::Clock fastest_clock(const Wiring& wiring) {
  return std::ranges::max(wiring.clocks, {}, &Wiring::Clock::hertz);
}

// The slowest clock with enough cycles in a line is taken for the pixel clock. But it may be one
// for other logic, at half that rate, so any multiple of it is safer still.
Wiring::Clock video_clock(const DesignMaker& maker, Design::Inputs inputs, VgaPins hsync) {
  constexpr int kFewestCycles = 700;
  std::vector<Wiring::Clock> clocks = maker.wiring.clocks;
  if (clocks.size() == 1) return clocks.front();
  std::ranges::sort(clocks, {}, &Wiring::Clock::hertz);
  Wiring::Clock chosen = clocks.back();
  int chosen_line = 0;
  for (const Wiring::Clock& clock : clocks) {
    // A design may be slow to begin. One that has, gets just the time for its lines.
    const double share = clock.hertz / clocks.back().hertz;
    const int long_wait = static_cast<int>(2 * kLongReset * share);
    inputs.clock = clock.number;
    const auto design = power_up(maker, {.inputs = inputs, .has_long_reset = false});
    const std::optional<int> roughly = find_lines(*design, {hsync, long_wait});
    if (!roughly) continue;
    constexpr int kLines = 64;
    const std::optional<int> line =
        find_lines(*design, {hsync, (kLines + 4) * *roughly, kLines, 0});
    if (line && (chosen_line < kFewestCycles || *line % chosen_line == 0)) {
      chosen = clock;
      chosen_line = *line;
    }
  }
  return chosen;
}

}  // namespace mazerunner
