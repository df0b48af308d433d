// The monitor cuts its input at the sync edges, times the edges, and handles each run in between
// with loops that have no branch inside, so that the compiler does many clocks at once.
#include "devices/vga_monitor.hpp"

#include <algorithm>

namespace mazerunner {
namespace {

using Cause = VgaFault::Cause;

constexpr VgaPins kSyncPins = kVgaHsyncN | kVgaVsyncN;

// Columns and lines count from the first visible one.
constexpr int kHsyncClocks = 96;
constexpr int kVsyncClocks = 2 * VgaMonitor::kClocksPerLine;
constexpr int kHsyncColumn = 656;
constexpr int kVsyncLine = 489;  // vsync begins with the hsync pulse at the end of this line

// The pins that differ from `expected` at some clock of the run.
VgaPins differences(std::span<const VgaPins> run, VgaPins expected) {
  VgaPins different = 0;
  for (const VgaPins pins : run) different |= pins ^ expected;
  return different;
}

// How many clocks at the front have the sync levels of the first.
std::size_t steady_clocks(std::span<const VgaPins> clocks) {
  std::size_t count = 0;
  const auto skip_steady_blocks = [&](std::size_t size) {
    while (count + size <= clocks.size() &&
           (differences(clocks.subspan(count, size), clocks[0]) & kSyncPins) == 0) {
      count += size;
    }
  };
  skip_steady_blocks(64);
  skip_steady_blocks(8);
  skip_steady_blocks(1);
  return count;
}

std::ptrdiff_t first_with(std::span<const VgaPins> run, VgaPins mask, bool set) {
  return std::find_if(run.begin(), run.end(),
                      [=](VgaPins pins) { return ((pins & mask) != 0) == set; }) -
         run.begin();
}

}  // namespace

VgaMonitor::VgaMonitor()
    : hsync_{.name = "hsync",
             .pin = kVgaHsyncN,
             .period = kClocksPerLine,
             .width = kHsyncClocks,
             .missing = Cause::NoHsync,
             .wrong_period = Cause::LineLength,
             .wrong_width = Cause::HsyncWidth},
      vsync_{.name = "vsync",
             .pin = kVgaVsyncN,
             .period = kClocksPerFrame,
             .width = kVsyncClocks,
             .missing = Cause::NoVsync,
             .wrong_period = Cause::FrameLength,
             .wrong_width = Cause::VsyncWidth} {}

void VgaMonitor::watch(std::span<const VgaPins> clocks) {
  while (!clocks.empty()) {
    follow_syncs(clocks.front());
    // A run ends at a sync edge, at the picture's right edge, or with the line.
    const std::size_t room = (x_ < Picture::kWidth ? Picture::kWidth : hsync_.period) - x_;
    const std::size_t count = steady_clocks(clocks.first(std::min(room, clocks.size())));
    sweep(clocks.first(count));
    clocks = clocks.subspan(count);
  }
}

int VgaMonitor::clocks_to_finish_picture() const {
  const int clocks = (Picture::kHeight - 1 - y_) * hsync_.period + Picture::kWidth - 1 - x_;
  return (clocks + vsync_.period) % vsync_.period + 1;
}

// Checks the timing of one sync pin, and says whether it has just fallen.
bool VgaMonitor::follow(Sync& sync, VgaPins pins) {
  const bool fell = (sync_levels_ & ~pins & sync.pin) != 0;
  const bool rose = (~sync_levels_ & pins & sync.pin) != 0;
  const std::int64_t elapsed = now_ - sync.fell_at.value_or(0);
  const auto expect = [&](int clocks, Cause cause, const char* what) {
    if (!sync.fell_at || elapsed == clocks) return;
    report(cause, std::string(sync.name) + what + std::to_string(elapsed) + " clocks, not " +
                      std::to_string(clocks));
  };
  if (rose) expect(sync.width, sync.wrong_width, " was low for ");
  if (fell) {
    expect(sync.period, sync.wrong_period, " came after ");
    sync.fell_at = now_;
  } else if (elapsed > std::int64_t{2} * sync.period && !fault_) {
    report(sync.missing,
           std::string("no ") + sync.name + " for " + std::to_string(elapsed) + " clocks");
  }
  return fell;
}

void VgaMonitor::follow_syncs(VgaPins pins) {
  if (follow(hsync_, pins)) x_ = kHsyncColumn;
  if (follow(vsync_, pins) && hsync_.fell_at) {
    // A VGA monitor would not mind an offset, but an HDMI receiver may.
    if (const std::int64_t offset = now_ - *hsync_.fell_at; offset != 0) {
      report(Cause::VsyncOffset,
             "vsync fell " + std::to_string(offset) + " clocks after hsync, not with it");
    }
    y_ = kVsyncLine;
    locked_ = true;
  }
  sync_levels_ = pins & kSyncPins;
}

void VgaMonitor::sweep(std::span<const VgaPins> run) {
  const bool visible = x_ < Picture::kWidth && y_ < Picture::kHeight;
  if (locked_ && visible) draw(run);
  if (locked_ && !visible) check_blank(run);
  now_ += std::ssize(run);
  x_ += static_cast<int>(run.size());
  if (locked_ && x_ == Picture::kWidth && y_ == Picture::kHeight - 1) ++pictures_finished_;
  if (x_ == hsync_.period) {
    x_ = 0;
    y_ = (y_ + 1) % kLinesPerFrame;
  }
}

void VgaMonitor::draw(std::span<const VgaPins> run) {
  Rgb12* const pixels = &picture_.pixels[y_ * Picture::kWidth + x_];
  VgaPins always_set = kVgaVisible;
  for (std::size_t i = 0; i < run.size(); ++i) {
    always_set &= run[i];
    pixels[i] = run[i] & kVgaColour;
  }
  if (always_set == 0) {
    report(Cause::DataEnable, "no data enable" + place_of(first_with(run, kVgaVisible, false)));
  }
}

void VgaMonitor::check_blank(std::span<const VgaPins> run) {
  const VgaPins ever_set = differences(run, 0);
  if ((ever_set & kVgaColour) != 0) {
    report(Cause::ColourInBlanking,
           "colour in blanking" + place_of(first_with(run, kVgaColour, true)));
  } else if ((ever_set & kVgaVisible) != 0) {
    report(Cause::DataEnable,
           "data enable in blanking" + place_of(first_with(run, kVgaVisible, true)));
  }
}

void VgaMonitor::report(Cause cause, const std::string& message) {
  if (!fault_) fault_ = VgaFault{cause, message};
}

std::string VgaMonitor::place_of(std::ptrdiff_t offset) const {
  return " at column " + std::to_string(x_ + offset) + " of line " + std::to_string(y_);
}

}  // namespace mazerunner
