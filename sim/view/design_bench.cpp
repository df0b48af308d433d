// A design with a monitor and a speaker on its pins. The second copy of the design does just what
// the first did, so the monitor need not look for its place again: it counts clocks, and checks
// that the syncs stay where they were.
#include "view/design_bench.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "devices/gamepad_pmod.hpp"
#include "view/stay_responsive.hpp"

namespace mazerunner {
namespace {

constexpr int kVgaFrame = VgaMonitor::kClocksPerFrame;
// Logic that ticks once a frame must see the reset too. This is a frame at 100 MHz, and more than
// one of 1280 x 720.
constexpr int kLongReset = 4 * kVgaFrame;
constexpr int kShortReset = 16;
// The tuner gets three frames of 640 x 480, and if that is too little, twice as much, and so on.
constexpr std::size_t kFirstLook = 3 * kVgaFrame + kVgaFrame / 10;
constexpr std::size_t kLongestLook = 8 * kFirstLook;

// A line's worth at a time, as a slow design may take minutes over them all.
void run_in_stretches(Design& design, std::span<VgaPins> clocks) {
  constexpr std::size_t kStretch = 1024;
  for (std::size_t done = 0; done < clocks.size(); done += kStretch) {
    design.run(clocks.subspan(done, std::min(kStretch, clocks.size() - done)));
    stay_responsive();
  }
}

std::unique_ptr<Design> power_up(const DesignMaker& make, const Design::Inputs& inputs,
                                 const std::string& trace = {}) {
  std::unique_ptr<Design> design = make();
  // The reset is on from the first moment, and has an edge too.
  for (const bool reset : {true, false, true}) {
    design->drive({.reset = reset, .switches = inputs.switches});
  }
  std::vector<VgaPins> ignored(kLongReset);
  if (design->wiring().has_reset) run_in_stretches(*design, ignored);
  if (!trace.empty()) design->trace_to(trace);
  design->run(std::span(ignored).first(kShortReset));
  design->drive(inputs);
  return design;
}

VgaTuning tune_to(const DesignMaker& make, const BenchSettings& settings) {
  const std::unique_ptr<Design> design = power_up(make, settings.inputs);
  const Wiring wiring = design->wiring();
  std::vector<VgaPins> clocks;
  for (std::size_t look = kFirstLook;; look *= 2) {
    const std::size_t seen = clocks.size();
    clocks.resize(look);
    run_in_stretches(*design, std::span(clocks).subspan(seen));
    try {
      return tune(clocks, wiring, settings.size);
    } catch (const NoRaster& fault) {
      const std::optional<std::string> misplaced = misplaced_syncs(clocks, wiring);
      if (!misplaced && look < kLongestLook) continue;
      throw NoRaster(fmt::format("{}; {}", fault.what(), misplaced.value_or(wiring.advice)));
    }
  }
}

}  // namespace

DesignBench::DesignBench(const DesignMaker& make, const BenchSettings& settings)
    : tuning_(tune_to(make, settings)),
      design_(power_up(make, settings.inputs, settings.trace)),
      picture_(tuning_.size.width, tuning_.size.height),
      audio_(std::ssize(tuning_.frame)) {}

// A frame is run from the end of one picture to the end of the next, so that new inputs arrive as
// the blank begins.
void DesignBench::run_frame(Design::Inputs inputs) {
  // The Pmod's report takes the first lines, a level in each.
  const std::vector<gamepad_pmod::Level> report = gamepad_pmod::report(inputs.pads);
  auto level = report.begin();
  const auto run_line = [&] {
    if (level != report.end()) {
      inputs.pmod = (level++)->pins;
      design_->drive(inputs);
    }
    return run_clocks(tuning_.line_clocks);
  };

  if (std::exchange(has_begun_, true)) {
    for (int line = picture_.height; line < tuning_.lines; ++line) check_syncs(run_line(), line);
  } else {
    for (int line = 0; line < tuning_.first_picture / tuning_.line_clocks; ++line) run_line();
    run_clocks(tuning_.first_picture % tuning_.line_clocks);
  }
  for (int line = 0; line < picture_.height; ++line) {
    const std::span<const VgaPins> pins = run_line();
    check_syncs(pins, line);
    draw(pins, line);
  }
  samples_ = audio_.take_samples();
}

std::string DesignBench::black_remark() const {
  return "the picture is all black; if it should not be by now, " + design_->wiring().advice;
}

std::span<const VgaPins> DesignBench::run_clocks(int count) {
  pins_.resize(count);
  design_->run(pins_);
  stay_responsive();
  audio_.listen(pins_);
  return pins_;
}

void DesignBench::check_syncs(std::span<const VgaPins> pins, int line) const {
  const VgaPins* const expected = &tuning_.frame[line * pins.size()];
  VgaPins different = 0;
  for (std::size_t i = 0; i < pins.size(); ++i) different |= pins[i] ^ expected[i];
  if ((different & (kVgaHsyncN | kVgaVsyncN)) == 0) return;
  throw std::runtime_error(
      fmt::format("the timing changed: in line {}, {} is not as it was in the first frames; try "
                  "--trace to see it",
                  line, (different & kVgaHsyncN) != 0 ? "hsync" : "vsync"));
}

void DesignBench::draw(std::span<const VgaPins> pins, int line) {
  const std::size_t width = picture_.width;
  Rgb12* const row = &picture_.pixels[line * width];
  if (tuning_.clocks_per_pixel == 1) {  // the usual case, which the compiler does many at a time
    for (std::size_t x = 0; x < width; ++x) row[x] = pins[x] & kVgaColour;
    return;
  }
  for (int x = 0; x < picture_.width; ++x) {
    const auto middle = static_cast<std::size_t>((x + 0.5) * tuning_.clocks_per_pixel);
    row[x] = pins[middle] & kVgaColour;
  }
}

}  // namespace mazerunner
