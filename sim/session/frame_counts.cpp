// How many frames were run, drawn and shown.
#include "session/frame_counts.hpp"

#include <fmt/format.h>

#include "model/console.hpp"

namespace mazerunner {

std::string slow_host_warning(const FrameCounts& counts) {
  constexpr double kGoodEnough = 0.95;
  const double due = counts.time.count() * kFramesPerSecond;
  const double speed = static_cast<double>(counts.run) / due;
  const double shown = static_cast<double>(counts.shown) / due;
  if (speed < kGoodEnough) return fmt::format("slow host: running at {:.0f} % speed", 100 * speed);
  if (shown < kGoodEnough) {
    return fmt::format("slow host: full speed, showing {:.0f} of {} frames a second",
                       shown * kFramesPerSecond, kFramesPerSecond);
  }
  return {};
}

}  // namespace mazerunner
