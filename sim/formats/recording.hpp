// A run's buttons as the text of a replay. Frames with the same buttons share a line.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "formats/replay_syntax.hpp"

namespace mazerunner {

class Recording {
 public:
  explicit Recording(PowerUp power_up);

  // Frames past the format's 24 hours are left out, so that the text can always be read back.
  void add_frame(const Pads& pads);
  void take_back(int frames);
  [[nodiscard]] bool is_cut_short() const { return frames_ > kLongestReplay; }

  [[nodiscard]] std::string text() const { return finished_lines() + last_line(); }
  // The same in two parts, for a file that is written as the run goes. Only take_back() changes a
  // finished line. The last line counts further frames, but keeps its length.
  [[nodiscard]] const std::string& finished_lines() const { return finished_lines_; }
  [[nodiscard]] std::string last_line() const;

 private:
  std::vector<ReplayStep> steps_;  // one for each line
  std::string finished_lines_;
  std::uint64_t frames_ = 0;
};

}  // namespace mazerunner
