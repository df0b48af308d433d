// What an idle page shows in place of the title: a replay, on a chip of its own. So it is no part
// of the user's run, and cannot reach the user's scores.
#pragma once

#include <memory>
#include <optional>
#include <sstream>
#include <string>
#include <utility>

#include "session/input_script.hpp"
#include "session/playable.hpp"

namespace mazerunner {

class Demonstration {
 public:
  static constexpr int kIdleFrames = 8 * kFramesPerSecond;  // before each showing

  explicit Demonstration(std::string replay) : replay_(std::move(replay)) {}

  // Call after each frame of the user's run. It begins, runs a frame, or ends.
  void follow(bool user_is_idle, Raster raster);
  void stop();

  // Null unless it is showing.
  [[nodiscard]] const Console* console() const { return console_.get(); }

 private:
  void begin();
  // Returns false once the replay is over.
  bool run_frame(Raster raster);

  std::string replay_;
  int idle_frames_ = 0;
  std::stringbuf text_;
  std::optional<ReplayReader> reader_;
  InputScript script_;
  std::unique_ptr<Console> console_;
};

}  // namespace mazerunner
