// Strokes wait in their order, behind any that would undo a change too soon.
#include "view/press_queue.hpp"

#include <utility>

namespace mazerunner {

void PressQueue::add(const KeyStroke& stroke) {
  // Bounds the lag behind a user who is much faster than the design. A release is never dropped.
  constexpr std::size_t kMostWaiting = 32;
  bool& is_down = keys_[stroke.code].is_down;
  if (stroke.is_press == is_down) {
    if (is_down && waiting_.empty()) repeated_ = {stroke};
  } else if (!stroke.is_press || waiting_.size() < kMostWaiting) {
    is_down = stroke.is_press;
    waiting_.push_back(stroke);
  }
}

void PressQueue::hold(std::uint32_t buttons) {
  for (std::uint16_t bit = 0; bit < 32; ++bit) {
    const bool is_press = (buttons >> bit & 1U) != 0;
    if (is_press != keys_[bit].is_down) add({bit, is_press});
  }
}

std::vector<KeyStroke> PressQueue::take_strokes() {
  std::vector<KeyStroke> strokes = std::exchange(repeated_, {});
  for (; !waiting_.empty(); waiting_.pop_front()) {
    Key& key = keys_[waiting_.front().code];
    if (frame_ < key.free_at) break;
    key.free_at = frame_ + kLeastFrames;
    strokes.push_back(waiting_.front());
  }
  ++frame_;
  return strokes;
}

std::uint32_t PressQueue::take_buttons() {
  for (const KeyStroke& stroke : take_strokes()) {
    const std::uint32_t bit = 1U << stroke.code;
    buttons_taken_ = stroke.is_press ? buttons_taken_ | bit : buttons_taken_ & ~bit;
  }
  return buttons_taken_;
}

}  // namespace mazerunner
