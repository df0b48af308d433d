// The fixture of the benches that play Lasso through its pads, without video.
#pragma once

#include "lib/lasso_bot.hpp"
#include "rtl/game/game_test.hpp"

namespace mazerunner {

class LassoTest : public GameTest {
 protected:
  explicit LassoTest(Edition edition = Edition::SecondEdition) : GameTest({1, edition}) {}

  static constexpr Extent kMaze = extent_of(Size::Medium);

  void start(std::uint16_t code = 1) { game.start({.mode = Mode::Lasso, .code = code}); }
  Sides ways_at(Cell cell) const { return ways(game.walls(), kMaze, cell); }
  const runner_t& runner() const { return game->lasso.runner; }

  Random random{1};
  const Bot expert = lasso_bot(kExpert, random);
};

}  // namespace mazerunner
