// What the title bar says.
#include "frontend/title.hpp"

#include <fmt/core.h>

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

std::string window_title(Speed speed, bool muted, const std::string& note) {
  std::string remarks;
  if (speed == Speed::Frozen) remarks += " - frozen (F5 resumes, F6 steps)";
  if (speed == Speed::Fast) remarks += " - fast-forward";
  if (muted) remarks += " - muted";
  if (!note.empty()) remarks += " - " + note;
  // The screens name a pad's buttons, and nothing on them says which keys those are.
  return "MazeRunner" + (remarks.empty() ? " - F1 shows the keys" : remarks);
}

}  // namespace mazerunner
