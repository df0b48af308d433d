// The buttons that do not come from the user: first the quick start's, then the replay's.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "formats/replay_reader.hpp"
#include "model/console.hpp"
#include "session/quick_start.hpp"

namespace mazerunner {

class InputScript {
 public:
  // For a run that began before the replay's header could be read. next() throws BadInput if that
  // turns out to differ.
  struct Assumed {
    std::optional<std::uint32_t> seed;
    std::optional<Edition> edition;
  };

  // `presses` are from quick_start_frames(). `replay` may be null, and must outlive the script.
  explicit InputScript(std::vector<Buttons> presses = {}, ReplayReader* replay = nullptr,
                       Assumed assumed = {})
      : presses_(std::move(presses)), replay_(replay), assumed_(assumed) {}

  // The next frame's buttons, or empty once the script is over.
  std::optional<Pads> next(const Console& console);
  // How the last call of next() ended.
  [[nodiscard]] bool is_over() const { return presses_.empty() && replay_ == nullptr; }
  // Whether the replay's next frame has yet to be read.
  [[nodiscard]] bool needs_line() const { return replay_ != nullptr && step_.frames == 0; }

 private:
  std::optional<Pads> next_of_quick_start(const Console& console);
  std::optional<Pads> next_of_replay();

  std::vector<Buttons> presses_;  // emptied when the quick start is over
  std::size_t quick_start_frames_ = 0;

  ReplayReader* replay_;  // null once it has ended
  Assumed assumed_;
  ReplayStep step_;  // what is left of the current line
};

}  // namespace mazerunner
