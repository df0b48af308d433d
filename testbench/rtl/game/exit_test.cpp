// Where the exit may open.
#include "rtl/game/game_test.hpp"

namespace mazerunner {
namespace {

class ExitUnderAPlayer : public testing::TestWithParam<int> {};

// One player waits on the outer wall while the other finds the key. Without the rule, the exit
// would open under the first in one maze of 32.
TEST_P(ExitUnderAPlayer, NeverOpensThere) {
  const int waiter = GetParam();
  const Cell seat = waiter == 0 ? Cell{1, 7} : Cell{10, 0};
  const Bot find_key = [waiter](const GameState& game, const Grid& walls) {
    Pads pads = walk_to_goals(game, walls);
    pads.at(waiter) = Buttons::None;
    return pads;
  };

  Driver game(make_no_video_console(1));
  int tried = 0;
  for (std::uint16_t code = 0; code < 300; ++code) {
    game.start(
        {.players = 2, .monsters = 0, .keys = 1, .size = Size::Small, .quick = true, .code = code});
    game.play_until([&] { return game->exit || game.player(waiter).at == seat; },
                    walk_to(seat, waiter));
    if (!game->exit) {
      game.play_until(State::KeyFound, find_key);
      ASSERT_NE(game->exit.value().at, game.player(waiter).at) << "code " << code;
      ++tried;
    }
    while (game->state != State::Paused) game.press(Buttons::Start);
    game.press(Buttons::B);
  }
  EXPECT_GT(tried, 200);
}

INSTANTIATE_TEST_SUITE_P(Either, ExitUnderAPlayer, testing::Values(0, 1));

}  // namespace
}  // namespace mazerunner
