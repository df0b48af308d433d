// Tells a board that has been reset from one that is faulty, or whose reports were lost.
#include "link/reset_watch.hpp"

#include <utility>

namespace mazerunner {

void ResetWatch::note_report(const report_t& report, std::optional<std::int64_t> frame,
                             bool in_play) {
  // The PC calls a silent board every 15 frames, so a new game is heard of before this frame.
  constexpr int kLowNumbers = 24;

  if (is_of_new_game(report, frame)) throw BoardWasReset();
  if (frame == 0) first_ = report;
  if (frame) heard_.at(report.frame) = {*frame, report};

  if (std::exchange(after_break_, false) && report.frame < kLowNumbers) in_doubt_ = true;
  // Higher numbers are those of earlier reports, sent again.
  const bool is_too_late_to_ask = report.frame >= kResendFrames && report.frame < 128;
  if (in_play && (report.frame == 0 || is_too_late_to_ask)) in_doubt_ = false;
}

bool ResetWatch::is_of_new_game(const report_t& report, std::optional<std::int64_t> frame) const {
  const bool has_not_begun =
      report.frame == 0 && first_ && report.state == first_->state && report.sound == first_->sound;
  if (has_not_begun && frame != 0) return true;
  if (!frame) return false;
  const Heard& before = heard_.at(report.frame);
  return *frame < 0 || (before.frame == *frame && before.report != report);
}

}  // namespace mazerunner
