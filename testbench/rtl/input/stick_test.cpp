// The whole game, played with an Atari-style stick that has one button.
#include <gtest/gtest.h>

#include "lib/game.hpp"

namespace mazerunner {
namespace {

TEST(Stick, WinsALevelFromTheTitleOn) {
  using enum Buttons;
  Game game;
  Buttons pushed = None;
  bool fire = false;
  game.rig().disturb = [&](int port, std::uint8_t& pins) {
    const int closed = has(pushed, Up) | has(pushed, Down) << 1 | has(pushed, Left) << 2 |
                       has(pushed, Right) << 3 | fire << 4;
    pins = port == 0 ? 0x3F & ~closed : 0x3F;
  };
  const auto after_fire = [&] {
    game.idle(2);
    fire = true;
    game.step();
    fire = false;
    return game->state;
  };

  EXPECT_EQ(after_fire(), State::Menu);
  EXPECT_EQ(after_fire(), State::Level);
  EXPECT_EQ(after_fire(), State::Generate);
  game.play_until(State::Play);
  EXPECT_EQ(after_fire(), State::Solve);
  game.play_until(State::Escaped, [&](const GameState& state, const Grid& walls) {
    pushed = walk_to_goals(state, walls)[0];
    return Pads{};
  });
}

}  // namespace
}  // namespace mazerunner
