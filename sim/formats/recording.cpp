// A run's buttons as the text of a replay.
#include "formats/recording.hpp"

#include <fmt/format.h>

namespace mazerunner {

Recording::Recording(PowerUp power_up)
    : finished_lines_(fmt::format("{} {}\nseed {}\n# frames  pad 1     pad 2\n", kReplayMagic,
                                  number_of(power_up.edition), power_up.seed)) {}

void Recording::add_frame(const Pads& pads) {
  if (++frames_ > kLongestReplay) return;
  if (steps_.empty() || steps_.back().pads != pads) {
    finished_lines_ += last_line();
    steps_.push_back({.pads = pads});
  }
  ++steps_.back().frames;
}

void Recording::take_back(int frames) {
  for (int i = 0; i < frames; ++i) {
    const bool was_left_out = frames_-- > kLongestReplay;
    if (was_left_out || --steps_.back().frames > 0) continue;
    steps_.pop_back();
    finished_lines_.resize(finished_lines_.size() - last_line().size());
  }
}

std::string Recording::last_line() const {
  if (steps_.empty()) return {};
  const auto& [frames, pads] = steps_.back();
  return fmt::format("{:<9} {:<9} {}\n", frames, button_names(pads[0]), button_names(pads[1]));
}

}  // namespace mazerunner
