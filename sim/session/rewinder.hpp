// Takes a console back in time. It keeps a copy of the chip twice a second and the buttons since,
// and runs on from the nearest copy.
//
// The flash does not go back, so the chip reads it again if a best score has been set meanwhile.
//
// A game runs from its first frame of play. Going back into it forfeits its best score, and so does
// going back to before it and playing the same maze again. Nothing else does.
#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "formats/score_records.hpp"
#include "model/console.hpp"

namespace mazerunner {

class Rewinder {
 public:
  static constexpr int kLongest = 120 * kFramesPerSecond;
  static constexpr int kFramesAStep = 2;  // how fast a held key goes back

  // Call around each frame that the console runs.
  void before_frame(Console& console);
  void after_frame(const Pads& pads, Console& console);

  // Returns how many frames it went back: fewer than asked at the oldest that is kept.
  int go_back(int frames, Console& console);

  // The game under way, or whose result is on the screen, was rewound and sets no best score.
  [[nodiscard]] bool is_unranked() const { return standing_.unranked; }

 private:
  using MazeId = std::pair<int, int>;  // its code and its width

  struct Standing {
    enum class Phase { Before, Playing, Over };
    Phase phase = Phase::Before;
    MazeId first_maze;
    bool unranked = false;
  };
  struct Frame {
    Pads pads;
    Standing standing;  // after it
  };
  struct Stretch {
    SavedConsole start;
    std::vector<Frame> frames;
  };

  void follow_game(const GameState& state);
  void forget_last_frame();

  std::deque<Stretch> stretches_;
  int frames_kept_ = 0;
  Standing standing_;
  std::set<MazeId> undone_;  // the games whose play was taken back, until one is played to its end
  std::optional<BestScores> scores_in_flash_;  // from going back until the next frame
};

}  // namespace mazerunner
