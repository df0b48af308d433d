// Pauses the game as a player would, with pad 1's Start, so that a recording holds the pause.
#include "session/pause_request.hpp"

namespace mazerunner {

bool PauseRequest::ask() {
  if (!under_way_) return false;
  frames_left_ = kFramesToTry;
  return true;
}

Pads PauseRequest::apply(Pads held) {
  if (resumes_.exchange(false)) held[0] |= Buttons::Start;
  if (!under_way_) frames_left_ = 0;  // asked just as the game stopped
  const bool taps = frames_left_ > 0 && in_maze_;
  if (frames_left_ > 0) --frames_left_;
  if (!taps) {
    frames_tapping_ = 0;
    start_was_down_ = has(held[0], Buttons::Start);
  } else if (frames_tapping_++ % tap_frames_ == 0) {
    start_was_down_ = !start_was_down_;
  }
  return apply_again(held);
}

Pads PauseRequest::apply_again(Pads held) const {
  if (frames_tapping_ == 0) return held;
  return {start_was_down_ ? held[0] | Buttons::Start : held[0] & ~Buttons::Start, held[1]};
}

void PauseRequest::follow(const GameState& state) {
  using enum state_e;
  // Not `maze_in_play`, which stays set on the screens after a game.
  in_maze_ = state.state == Play || state.state == KeyFound || state.state == Escaped ||
             state.state == Eaten || state.state == Solve || state.state == Caught;
  paused_ = state.state == Paused;
  under_way_ = in_maze_ || state.state == Level || state.state == Generate;
  if (!under_way_) frames_left_ = 0;
}

}  // namespace mazerunner
