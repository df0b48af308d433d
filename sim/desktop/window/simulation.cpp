// Runs the game on a thread of its own, so that a slow window never slows the game.
#include "desktop/window/simulation.hpp"

#include <utility>

namespace mazerunner {
namespace {

constexpr int kFastForwardFactor = 8;

}  // namespace

Simulation::Simulation(Playable& game, AudioBuffer& audio, StopFlag& stop)
    : game_(game), audio_(audio), stop_(stop), pause_request_(game.is_on_board()) {
  game_.keep_asking([this] { return pause_request_.apply_again(take_pads()); });
  thread_ = std::thread([this] {
    try {
      run();
    } catch (...) {
      failure_ = std::current_exception();
    }
    ended_ = true;
  });
}

void Simulation::run() {
  collect_notices();
  while (const std::optional<Raster> raster = wait_for_turn()) {
    const bool backwards = goes_backwards();
    // Taken as late as can be: the pads are read in the first lines of the frame. Rewinding takes
    // them too, or what is tapped meanwhile would be acted out afterwards.
    const Pads pads = take_pads();
    if (backwards) {
      game_.rewind();  // it counts as a frame, since the window shows one
    } else if (!game_.run_frame(pause_request_.apply(pads), *raster)) {
      return;
    }
    pause_request_.follow(game_.console().state());
    collect_notices();
    ++frames_run_;
    const std::lock_guard lock(mutex_);
    if (!backwards && speed_ == Speed::Normal) audio_.push(game_.console().samples());
    last_was_skipped_ = !backwards && raster == Raster::Skip;
    if (!last_was_skipped_) publish(game_.console());
  }
}

bool Simulation::goes_backwards() {
  const std::lock_guard lock(mutex_);
  return speed_ == Speed::Backwards;
}

void Simulation::hold(const Pads& pads) {
  const std::lock_guard lock(mutex_);
  pads_.hold(pads);
}

Pads Simulation::take_pads() {
  const std::lock_guard lock(mutex_);
  return pads_.take_frame();
}

// Empty when it is time to stop.
std::optional<Raster> Simulation::wait_for_turn() {
  std::unique_lock lock(mutex_);
  while (!stop_) {
    if (game_.is_on_board()) return Raster::Draw;
    const Pacer::Clock::time_point now = Pacer::Clock::now();
    if (!pacer_) pacer_.emplace(now);
    if (speed_ == Speed::Frozen) {
      // Or it would freeze on a picture that is older than the game.
      if (last_was_skipped_) return Raster::Draw;
      if (steps_ > 0) {
        --steps_;
        return Raster::Draw;
      }
      changed_.wait(lock);
    } else if (speed_ == Speed::Fast && frames_run_ % kFastForwardFactor != 0) {
      return Raster::Skip;
    } else if (now < pacer_->due()) {
      changed_.wait_until(lock, pacer_->due());
    } else {
      const Raster raster = pacer_->begin_frame(now);
      return speed_ == Speed::Fast ? Raster::Draw : raster;
    }
  }
  return std::nullopt;
}

void Simulation::publish(const Console& console) {
  newest_->picture = console.picture();
  newest_->state = console.state();
  newest_->walls = console.walls();
  newest_->chalk = console.chalk();
  newest_is_fresh_ = true;
  ++frames_drawn_;
  published_.notify_one();
}

void Simulation::collect_notices() {
  const std::vector<std::string> fresh = game_.take_notices();
  const std::lock_guard lock(mutex_);
  notices_.insert(notices_.end(), fresh.begin(), fresh.end());
  board_summary_ = game_.board_summary();
}

std::string Simulation::board_summary() {
  const std::lock_guard lock(mutex_);
  return board_summary_;
}

std::vector<std::string> Simulation::take_notices() {
  const std::lock_guard lock(mutex_);
  return std::exchange(notices_, {});
}

void Simulation::wait_for_frame(std::chrono::milliseconds longest) {
  std::unique_lock lock(mutex_);
  published_.wait_for(lock, longest, [this] { return newest_is_fresh_; });
}

bool Simulation::take_frame(std::unique_ptr<Snapshot>& snapshot) {
  const std::lock_guard lock(mutex_);
  if (newest_is_fresh_) std::swap(snapshot, newest_);
  return std::exchange(newest_is_fresh_, false);
}

void Simulation::set_speed(Speed speed) {
  const std::lock_guard lock(mutex_);
  if (std::exchange(speed_, speed) == speed) return;
  pacer_.reset();
  steps_ = 0;
  changed_.notify_one();
}

void Simulation::step() {
  const std::lock_guard lock(mutex_);
  ++steps_;
  changed_.notify_one();
}

void Simulation::join() {
  if (!thread_.joinable()) return;
  if (!ended_) {
    const std::lock_guard lock(mutex_);
    stop_ = true;
    changed_.notify_one();
  }
  thread_.join();
}

void Simulation::finish() {
  join();
  game_.keep_asking({});
  if (failure_) std::rethrow_exception(failure_);
}

}  // namespace mazerunner
