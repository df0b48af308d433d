// Carries the user's buttons to the game, so that no press is too short.
#include "link/pad_queue.hpp"

namespace mazerunner {

void PadQueue::hold(const Pads& pads) {
  // Bounds the lag behind keys that chatter, or that were typed while the game was frozen.
  constexpr std::size_t kMostChanges = 32;
  if (pads == (changes_.empty() ? taken_ : changes_.back())) return;
  if (changes_.size() == kMostChanges) changes_.pop_front();
  changes_.push_back(pads);
}

Pads PadQueue::take_frame() {
  unseen_ = 0;
  return take();
}

Pads PadQueue::take() {
  for (; !changes_.empty(); changes_.pop_front()) {
    const unsigned change = difference(taken_, changes_.front());
    if ((change & unseen_) != 0) break;
    unseen_ |= change;
    frames_waited_ = 0;
    taken_ = changes_.front();
  }
  return taken_;
}

void PadQueue::board_used(const Pads& pads) {
  constexpr int kLongestWait = 12;  // a release is never seen while a wired pad holds that button
  unseen_ &= difference(taken_, pads);
  if (++frames_waited_ > kLongestWait) unseen_ = 0;
}

}  // namespace mazerunner
