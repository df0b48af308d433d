// What an idle page shows in place of the title.
#include "web/demonstration.hpp"

namespace mazerunner {

void Demonstration::follow(bool user_is_idle, Raster raster) {
  if (user_is_idle && !console_ && ++idle_frames_ == kIdleFrames) begin();
  if (!user_is_idle || (console_ && !run_frame(raster))) stop();
}

void Demonstration::stop() {
  idle_frames_ = 0;
  console_.reset();
}

// The menus and the first maze's carving are passed over.
void Demonstration::begin() {
  text_.str(replay_);
  ReplayReader& reader = reader_.emplace(text_, "the demonstration");
  console_ = make_console({reader.seed().value_or(1), reader.edition().value_or(kNewestEdition)});
  script_ = InputScript({}, &reader);
  bool goes_on = true;
  while (goes_on && !console_->state().maze_in_play) goes_on = run_frame(Raster::Skip);
}

bool Demonstration::run_frame(Raster raster) {
  const std::optional<Pads> pads = script_.next(*console_);
  if (!pads) return false;
  if (raster == Raster::Draw) {
    console_->run_frame(*pads);
  } else {
    console_->run_frame_undrawn(*pads);
  }
  return true;
}

}  // namespace mazerunner
