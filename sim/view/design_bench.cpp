// A design with a monitor on its pins. The second copy of the design does just what the first did,
// so the monitor need not look for its place again: it counts clocks, and checks that the syncs
// stay where they were. Only the user may move them, as with a reset button.
#include "view/design_bench.hpp"

#include <fmt/format.h>

#include <cmath>
#include <stdexcept>

namespace mazerunner {
namespace {

constexpr int kVgaFrame = VgaMonitor::kClocksPerFrame;
constexpr int kFramesASecond = 60;
constexpr VgaPins kSyncs = kVgaHsyncN | kVgaVsyncN;
// The tuner gets three frames of 640 x 480, and if that is too little, twice as much, and so on.
constexpr std::size_t kFirstLook = 3 * kVgaFrame + kVgaFrame / 10;
constexpr std::size_t kLongestLook = 8 * kFirstLook;

bool do_syncs_move(std::span<const VgaPins> clocks) {
  VgaPins different = 0;
  for (const VgaPins pins : clocks) different |= pins ^ clocks.front();
  return (different & kSyncs) != 0;
}

// GCC vectorises this only as a function of its own.
[[gnu::noinline]] VgaPins differences(std::span<const VgaPins> pins, const VgaPins* expected) {
  VgaPins different = 0;
  for (const VgaPins each : pins) different |= each ^ *expected++;
  return different;
}

// Nothing if the design is to be shown without a picture.
std::optional<VgaTuning> tune_to(const DesignMaker& maker, const StartUp& how,
                                 const BenchSettings& settings) {
  const Wiring& wiring = maker.wiring;
  const bool has_more_to_show = !wiring.leds.empty() || wiring.digits > 0 || wiring.has_serial_out;
  const std::unique_ptr<Design> design = power_up(maker, how);
  std::vector<VgaPins> clocks;
  for (std::size_t look = kFirstLook;; look *= 2) {
    const std::size_t seen = clocks.size();
    clocks.resize(look);
    run_in_stretches(*design, std::span(clocks).subspan(seen));
    if (wiring.has_serial_out) {
      for (VgaPins& pins : clocks) pins |= kSerialPin;
    }
    try {
      return tune(clocks, wiring, settings.size);
    } catch (const NoRaster& fault) {
      if (look < kLongestLook) continue;
      const bool is_still = !do_syncs_move(std::span(clocks).last(kFirstLook));
      if (is_still && has_more_to_show && settings.can_do_without_picture) return std::nullopt;
      throw NoRaster(fmt::format("{}; {}", fault.what(), wiring.advice));
    }
  }
}

}  // namespace

DesignBench::DesignBench(const DesignMaker& maker, const BenchSettings& settings)
    : wiring_(maker.wiring), first_controls_(settings.controls) {
  StartUp how;
  how.inputs.controls = wiring_.levels_for(settings.controls);
  const Wiring::Clock clock =
      wiring_.has_video ? video_clock(maker, how.inputs) : fastest_clock(wiring_);
  how.inputs.clock = clock.number;
  if (wiring_.has_video) tuning_ = tune_to(maker, how, settings);

  double hertz = clock.hertz;
  if (tuning_) {
    frame_clocks_ = std::ssize(tuning_->frame);
    picture_ = Bitmap(tuning_->size.width, tuning_->size.height);
    remarks_ = tuning_->remarks;
    if (!wiring_.knows_rates) hertz = static_cast<double>(frame_clocks_ * kFramesASecond);
  } else if (wiring_.has_clock) {
    frame_clocks_ = std::max<std::int64_t>(std::llround(hertz / kFramesASecond), 1);
    if (wiring_.has_video) remarks_.emplace_back("the syncs do not move, so there is no picture");
  }
  how.trace = settings.trace;
  board_.emplace(maker, how, LabBoard::Rates{hertz, frame_clocks_, settings.baud});
}

void DesignBench::run_frame(const UserInput& input) {
  has_been_touched_ |= input.controls != first_controls_ || !input.keys.empty() ||
                       !input.typed.empty() || input.mouse.buttons != 0;
  board_->begin_frame(input);
  tuning_ ? run_picture() : run_board_alone();
  shown_ = board_->end_frame();
}

std::string DesignBench::black_remark() const {
  return "the picture is all black; if it should not be by now, " + wiring_.advice;
}

void DesignBench::run_board_alone() {
  constexpr std::int64_t kStretch = 8192;
  for (std::int64_t left = frame_clocks_; left > 0; left -= kStretch) {
    const auto pins = board_->run(static_cast<int>(std::min(left, kStretch)));
    has_begun_its_video_ |= wiring_.has_video && has_been_touched_ && do_syncs_move(pins);
  }
}

// A frame is run from the end of one picture to the end of the next, so that new inputs arrive as
// the blank begins.
void DesignBench::run_picture() {
  const auto skip = [this](std::int64_t clocks) {
    for (; clocks > 0; clocks -= tuning_->line_clocks) {
      board_->run(static_cast<int>(std::min<std::int64_t>(clocks, tuning_->line_clocks)));
    }
  };
  bool is_in_sync = true;
  if (!std::exchange(has_begun_, true)) {
    skip(tuning_->first_picture);
  } else if (has_lost_sync_) {
    is_in_sync = find_vsync();
    const auto done = static_cast<std::int64_t>(tuning_->place_of_vsync()) + 1;
    if (is_in_sync) skip(frame_clocks_ - done);
  } else {
    for (int line = picture_.height; line < tuning_->lines && is_in_sync; ++line) {
      is_in_sync = run_line(line);
    }
  }
  for (int line = 0; line < picture_.height && is_in_sync; ++line) is_in_sync = run_line(line);
  has_lost_sync_ = !is_in_sync;
  if (has_lost_sync_) std::ranges::fill(picture_.pixels, 0);
}

// Stops after the first clock of a vsync pulse. The design cannot be run back, so it first finds
// one pulse, and then runs to where the next must begin.
bool DesignBench::find_vsync() {
  const VgaPins resting = tuning_->frame.front() & kVgaVsyncN;
  const auto is_resting = [resting](VgaPins pins) { return (pins & kVgaVsyncN) == resting; };
  bool has_rested = false;
  for (int line = 0; line <= tuning_->lines; ++line) {
    const std::span<const VgaPins> pins = board_->run(tuning_->line_clocks);
    const auto pulse = std::ranges::find_if_not(pins, is_resting);
    if (pulse != pins.end() && has_rested) {
      for (std::int64_t left = frame_clocks_ - (pins.end() - pulse) + 1; left > 0;) {
        left -= std::ssize(board_->run(static_cast<int>(std::min(left, std::ssize(pins)))));
      }
      return true;
    }
    has_rested = pulse == pins.end();
  }
  return false;
}

// False if the syncs are not where they were.
bool DesignBench::run_line(int line) {
  const std::span<const VgaPins> pins = board_->run(tuning_->line_clocks);
  const VgaPins* const expected = &tuning_->frame[line * pins.size()];
  const VgaPins different = differences(pins, expected);
  if (line < picture_.height) draw(pins, line);
  if ((different & kSyncs) == 0) return true;
  if (has_been_touched_) return false;
  throw std::runtime_error(
      fmt::format("the timing changed: in line {}, {} is not as it was in the first frames; try "
                  "--trace to see it",
                  line, (different & kVgaHsyncN) != 0 ? "hsync" : "vsync"));
}

void DesignBench::draw(std::span<const VgaPins> pins, int line) {
  const std::size_t width = picture_.width;
  const double clocks_per_pixel = tuning_->clocks_per_pixel;
  Rgb12* const row = &picture_.pixels[line * width];
  if (clocks_per_pixel == 1) {  // the usual case, which the compiler does many at a time
    for (std::size_t x = 0; x < width; ++x) row[x] = pins[x] & kVgaColour;
    return;
  }
  for (int x = 0; x < picture_.width; ++x) {
    row[x] = pins[static_cast<int>((x + 0.5) * clocks_per_pixel)] & kVgaColour;
  }
}

}  // namespace mazerunner
