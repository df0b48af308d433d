// Pauses the game as a player would, with pad 1's Start, so that a recording holds the pause.
#pragma once

#include <atomic>

#include "model/console.hpp"

namespace mazerunner {

// The first three functions are for any thread, the rest for the one that runs the frames.
class PauseRequest {
 public:
  // A replay ignores the live pads, so a request may never be met.
  static constexpr int kFramesToTry = 3 * kFramesPerSecond;

  // A board answers some frames late, and a second tap sent meanwhile would end the pause.
  explicit PauseRequest(bool on_board = false) : tap_frames_(on_board ? 15 : 1) {}

  // Returns false, and does nothing, if the game is paused already or none is under way.
  bool ask();
  // The same, but a game that is paused goes on.
  void ask_or_resume();
  // A game is under way, and no request is being tried.
  [[nodiscard]] bool is_needed() const { return under_way_ && frames_left_ == 0; }

  // The next frame's buttons: `held`, with Start tapped until the status port shows the change.
  Pads apply(Pads held);
  // For newer buttons within the same frame.
  [[nodiscard]] Pads apply_again(Pads held) const;
  void follow(const GameState& state);

 private:
  std::atomic<int> frames_left_ = 0;
  std::atomic<int> resume_frames_left_ = 0;
  std::atomic<bool> under_way_ = false;
  std::atomic<bool> paused_ = false;
  bool in_maze_ = false;
  bool start_was_down_ = false;
  int tap_frames_;
  int frames_tapping_ = 0;
};

}  // namespace mazerunner
