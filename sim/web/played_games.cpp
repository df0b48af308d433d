// The games of one run.
#include "web/played_games.hpp"

#include "session/maze_url.hpp"

namespace mazerunner {
namespace {

// From the first maze's start up to `win` or `lose`, with the screens between its levels.
bool is_in_a_game(const GameState& state) {
  using enum state_e;
  if (state.state == Level || state.state == Generate) return state.level > 1;
  return state.state != Title && state.state != Menu && state.state != Options;
}

}  // namespace

void PlayedGames::follow(const GameState& state, const setup_t& setup, bool unranked) {
  while (!games_.empty() && games_.back().first_frame > state.frames) games_.pop_back();
  const bool was_carving = state_ == State::Generate && state.frames > frames_;
  if (was_carving && state.maze_in_play && state.level <= 1) {
    games_.push_back({quick_start_of(state.mode, setup, state.code), state.frames});
  }
  frames_ = state.frames;
  state_ = state.state;

  if (games_.empty() || !is_in_a_game(state)) return;
  games_.back().score = state.score;
  games_.back().rewound = unranked;
}

}  // namespace mazerunner
