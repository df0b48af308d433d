// The timings that a monitor knows by heart.
#include "view/video_modes.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace mazerunner {
namespace {

// VESA's, at 60 Hz unless a line says otherwise, and those of televisions.
constexpr auto kStandardModes = std::to_array<VideoMode>({
    {{640, 656, 96, 800}, {480, 490, 2, 525}},
    {{640, 664, 40, 832}, {480, 489, 3, 520}},   // at 72 Hz
    {{640, 656, 64, 840}, {480, 481, 3, 500}},   // at 75 Hz
    {{640, 656, 96, 800}, {400, 412, 2, 449}},   // at 70 Hz
    {{720, 738, 108, 900}, {400, 412, 2, 449}},  // at 70 Hz
    {{720, 736, 62, 858}, {480, 489, 6, 525}},
    {{720, 732, 64, 864}, {576, 581, 5, 625}},   // at 50 Hz
    {{800, 824, 72, 1024}, {600, 601, 2, 625}},  // at 56 Hz
    {{800, 840, 128, 1056}, {600, 601, 4, 628}},
    {{800, 856, 120, 1040}, {600, 637, 6, 666}},  // at 72 Hz
    {{800, 816, 80, 1056}, {600, 601, 3, 625}},   // at 75 Hz
    {{1024, 1048, 136, 1344}, {768, 771, 6, 806}},
    {{1024, 1048, 136, 1328}, {768, 771, 6, 806}},  // at 70 Hz
    {{1024, 1040, 96, 1312}, {768, 769, 3, 800}},   // at 75 Hz
    {{1152, 1216, 128, 1600}, {864, 865, 3, 900}},  // at 75 Hz
    {{1280, 1390, 40, 1650}, {720, 725, 5, 750}},
    {{1280, 1352, 128, 1680}, {800, 803, 6, 831}},
    {{1280, 1376, 112, 1800}, {960, 961, 3, 1000}},
    {{1280, 1328, 112, 1688}, {1024, 1025, 3, 1066}},
    {{1280, 1296, 144, 1688}, {1024, 1025, 3, 1066}},  // at 75 Hz
    {{1366, 1436, 143, 1792}, {768, 771, 3, 798}},
    {{1440, 1520, 152, 1904}, {900, 903, 6, 934}},
    {{1920, 2008, 44, 2200}, {1080, 1084, 5, 1125}},
    {{256, 263, 23, 309}, {240, 254, 3, 262}},  // 8bitworkshop's television
});

// How far a design may be from a mode, as a fraction, and still be taken for it.
constexpr double kSlack = 0.03;
constexpr double kSyncSlack = 0.007;  // of a line

double error(double is, double should) { return std::abs(is / should - 1); }

}  // namespace

std::optional<VideoMode> standard_mode(const SyncTiming& timing) {
  const double line = timing.hsync.period;
  std::optional<VideoMode> best;
  double least_error = 1;
  for (VideoMode mode : kStandardModes) {
    const double total = mode.across.total;
    const double sync_error = std::abs(timing.hsync.width / line - mode.across.sync_width / total);
    const double frame_error = error(timing.lines(), mode.down.total);
    mode.clocks_per_pixel = std::max(1.0, std::round(line / total));
    double line_error = error(line, total * mode.clocks_per_pixel);
    // A mode is also made from other clocks than its own, such as 640 x 480 from 48 MHz or 800 x
    // 600 from 20. Then a pixel is no whole number of clocks, and only the lines and the share that
    // hsync has of one tell the mode. A television has no pixels of its own.
    const bool is_vga = mode.down.total == VgaMonitor::kLinesPerFrame && mode.across.visible == 640;
    const bool is_television = mode.down.visible < 400;
    const bool has_other_clock = error(line, total) > 4 * kSlack && sync_error < kSyncSlack;
    const bool has_its_lines = std::abs(timing.lines() - mode.down.total) <= 1 && !is_television;
    if ((is_vga || has_its_lines) && has_other_clock && line_error > kSlack / 10) {
      mode.clocks_per_pixel = line / total;
      line_error = kSlack / 10;
    }
    const double sum = line_error + frame_error + sync_error;
    if (line_error < kSlack && frame_error < kSlack && sum < least_error) {
      least_error = sum;
      best = mode;
    }
  }
  return best;
}

VideoMode likely_mode(const SyncTiming& timing, int clocks_per_pixel) {
  // About four fifths of a line are visible, and all but a few lines of a frame.
  const int line = timing.hsync.period / clocks_per_pixel;
  const auto distance = [line](int usual) { return std::abs(5 * usual - 4 * line); };
  int width = 256;
  for (const int usual : {320, 400, 512, 640, 720, 800, 1024, 1280}) {
    if (distance(usual) < distance(width)) width = usual;
  }
  int height = 192;
  for (const int usual : {240, 288, 400, 480, 576, 600, 720, 768}) {
    if (usual < timing.lines()) height = usual;
  }
  // The front porch is about a quarter of what the picture and the sync leave.
  const auto sweep = [](int visible, int sync, int total) {
    return Sweep{visible, visible + std::max(0, total - visible - sync) / 4, sync, total};
  };
  return {sweep(width, timing.hsync.width / clocks_per_pixel, line),
          sweep(height, timing.vsync.width / timing.hsync.period, timing.lines()),
          static_cast<double>(clocks_per_pixel)};
}

}  // namespace mazerunner
