// The games of one run, so that what the page says of a score is true of the game that made it.
//
// The chip and the rewinder forget a game at the title. Going back can also leave one game and land
// in the one before, so all are kept.
#pragma once

#include <cstdint>
#include <vector>

#include "session/quick_start.hpp"

namespace mazerunner {

struct PlayedGame {
  QuickStart maze;  // of its first level
  std::uint32_t first_frame = 0;
  int score = 0;
  bool rewound = false;
};

class PlayedGames {
 public:
  // Call after each frame, and after going back. `unranked` is the rewinder's word.
  void follow(const GameState& state, const setup_t& setup, bool unranked);

  // The game under way, or else the one before. Null until there is one.
  [[nodiscard]] const PlayedGame* last() const { return games_.empty() ? nullptr : &games_.back(); }

 private:
  std::vector<PlayedGame> games_;
  std::uint32_t frames_ = 0;
  State state_ = State::Title;
};

}  // namespace mazerunner
