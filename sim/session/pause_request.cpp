// Pauses the game as a player would, with pad 1's Start, so that a recording holds the pause.
#include "session/pause_request.hpp"

#include <algorithm>
#include <array>

namespace mazerunner {

bool PauseRequest::ask() {
  if (!under_way_) return false;
  frames_left_ = kFramesToTry;
  return true;
}

void PauseRequest::ask_or_resume() {
  if (!ask() && paused_) resume_frames_left_ = kFramesToTry;
}

// The game acts when Start goes down, so a single press would be lost if Start were down already.
// Start is therefore let go and pressed in turn, until the game has answered.
Pads PauseRequest::apply(Pads held) {
  if (!under_way_) frames_left_ = 0;  // asked just as the game stopped
  if (!paused_) resume_frames_left_ = 0;
  const bool taps = (frames_left_ > 0 && in_maze_) || resume_frames_left_ > 0;
  if (frames_left_ > 0) --frames_left_;
  if (resume_frames_left_ > 0) --resume_frames_left_;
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
  constexpr std::array kInMaze{Ready, Play, KeyFound, Escaped, Dying, Eaten, Solve, Caught};
  // Not `maze_in_play`, which stays set on the screens after a game.
  in_maze_ = std::count(kInMaze.begin(), kInMaze.end(), state.state) != 0;
  paused_ = state.state == Paused;
  under_way_ = in_maze_ || state.state == Level || state.state == Generate;
  if (!under_way_) frames_left_ = 0;
}

}  // namespace mazerunner
