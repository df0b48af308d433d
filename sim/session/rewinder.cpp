// Takes a console back in time.
#include "session/rewinder.hpp"

#include <algorithm>

#include "session/score_keeping.hpp"

namespace mazerunner {
namespace {

constexpr std::size_t kFramesAStretch = kFramesPerSecond / 2;

bool is_menu(State state) {
  return state == State::Title || state == State::Menu || state == State::Options;
}

}  // namespace

void Rewinder::before_frame(Console& console) {
  const GameState& state = console.state();
  if (scores_in_flash_ && scores_in_flash_ != best_scores(state)) console.reload_scores();
  scores_in_flash_.reset();
  console.set_unranked(standing_.unranked);
}

void Rewinder::follow_game(const GameState& state) {
  using enum Standing::Phase;
  const bool shows_result = state.state == State::Win || state.state == State::Lose;
  if (standing_.phase == Playing && (shows_result || is_menu(state.state))) {
    standing_.phase = Over;
    undone_.clear();
  }
  if (standing_.phase == Over && !shows_result) standing_ = {};
  if (standing_.phase == Before && state.maze_in_play) {
    const MazeId maze{state.code, state.cols};
    standing_ = {.phase = Playing, .first_maze = maze, .unranked = undone_.contains(maze)};
  }
}

void Rewinder::after_frame(const Pads& pads, Console& console) {
  follow_game(console.state());
  if (!stretches_.empty()) {
    stretches_.back().frames.push_back({pads, standing_});
    ++frames_kept_;
  }
  // A copy that is in mid-save would write to the flash again when it runs.
  const bool due = stretches_.empty() || stretches_.back().frames.size() >= kFramesAStretch;
  if (!due || console.state().saving) return;
  stretches_.push_back({console.save_chip(), {}});
  if (const int oldest = static_cast<int>(stretches_.front().frames.size());
      frames_kept_ - oldest > kLongest) {
    frames_kept_ -= oldest;
    stretches_.pop_front();
  }
}

int Rewinder::go_back(int frames, Console& console) {
  // One frame always stays, as it takes one to draw the picture.
  frames = std::min(frames, frames_kept_ - 1);
  if (frames <= 0) return 0;
  if (!scores_in_flash_) {
    run_until_saved(console);
    scores_in_flash_ = best_scores(console.state());
  }

  for (int i = 0; i < frames; ++i) forget_last_frame();
  const std::vector<Frame>& kept = stretches_.back().frames;
  standing_ = kept.back().standing;
  if (standing_.phase == Standing::Phase::Playing) standing_.unranked = true;

  console.restore(stretches_.back().start);
  console.set_unranked(true);  // a result among these frames has been saved already, if ever
  for (std::size_t i = 0; i + 1 < kept.size(); ++i) console.run_frame_undrawn(kept[i].pads);
  console.run_frame(kept.back().pads);
  return frames;
}

// It leaves no stretch empty.
void Rewinder::forget_last_frame() {
  if (stretches_.back().frames.empty()) stretches_.pop_back();
  std::vector<Frame>& frames = stretches_.back().frames;
  const Standing& standing = frames.back().standing;
  if (standing.phase == Standing::Phase::Playing) undone_.insert(standing.first_maze);
  frames.pop_back();
  --frames_kept_;
  if (frames.empty()) stretches_.pop_back();
}

}  // namespace mazerunner
