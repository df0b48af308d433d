// The buttons that do not come from the user: first the quick start's, then the replay's.
#include "session/input_script.hpp"

#include <stdexcept>
#include <string>

#include "formats/errors.hpp"

namespace mazerunner {

std::optional<Pads> InputScript::next(const Console& console) {
  const std::optional<Pads> pads = next_of_quick_start(console);
  return pads ? pads : next_of_replay();
}

std::optional<Pads> InputScript::next_of_quick_start(const Console& console) {
  if (presses_.empty()) return std::nullopt;
  const std::size_t frame = quick_start_frames_++;
  if (frame < presses_.size()) return Pads{presses_[frame], Buttons::None};
  const State state = console.state().state;
  if (state == State::Generate) return Pads{};
  const bool on_lesson = state == State::Level && console.state().mode == Mode::Lasso;
  if (state != State::Play && state != State::Ready && !on_lesson) {
    throw std::runtime_error(
        "the quick start lost its way in the menus, and ended on the screen '" +
        std::string(name(state)) + "'");
  }
  presses_.clear();
  return std::nullopt;
}

std::optional<Pads> InputScript::next_of_replay() {
  if (replay_ == nullptr) return std::nullopt;
  if (step_.frames == 0) {
    if (assumed_.edition && replay_->edition().value_or(*assumed_.edition) != assumed_.edition) {
      throw BadInput(replay_->name() +
                     ": the header came after the quick start had begun, and names another "
                     "edition; use --edition");
    }
    if (assumed_.seed && replay_->seed().value_or(*assumed_.seed) != assumed_.seed) {
      throw BadInput(replay_->name() +
                     ": the seed came after the quick start had begun; use --seed");
    }
    step_ = replay_->next().value_or(ReplayStep{});
  }
  if (step_.frames == 0) {
    replay_ = nullptr;
    return std::nullopt;
  }
  --step_.frames;
  return step_.pads;
}

}  // namespace mazerunner
