// The three ways in which edition 2 differs, each against edition 1.
#include "rtl/game/game_test.hpp"

namespace mazerunner {
namespace {

class Editions : public GameTest, public testing::WithParamInterface<Edition> {
 protected:
  Editions() : GameTest({1, GetParam()}) {}

  const bool second = GetParam() == Edition::SecondEdition;
};

TEST_P(Editions, OnlyTheSecondHasLassoInItsMenu) {
  type({C, Up});
  EXPECT_EQ(game->mode, second ? Mode::Lasso : Mode::Puzzle);
  type({Down});
  EXPECT_EQ(game->mode, Mode::Progression);
}

TEST_P(Editions, InTheSecondBAndCBothGoForward) {
  const auto expect_step = [&](Buttons other, State to) {
    const State from = game->state;
    EXPECT_EQ(after(other), second ? to : from);
    if (!second) type({Start});
  };
  game.step();
  expect_step(B, State::Menu);
  expect_step(C, State::Level);
  expect_step(B, State::Generate);
}

TEST_P(Editions, InTheSecondCPlaysTheSameMazeAgain) {
  game.start(kOneKey);
  game.play_until(State::Win, walk_to_goals);
  ASSERT_EQ(after(C), second ? State::Generate : State::Win);
  if (!second) return;
  EXPECT_EQ(game->code, kOneKey.code);
  EXPECT_EQ(game->score, 0);
  EXPECT_EQ(game->clock, 0);
}

TEST_P(Editions, InTheSecondCBeginsALostRunAgain) {
  game.start({.mode = Mode::Progression});
  game.play_until([&] { return game->level == 2 && game->maze_in_play; }, walk_to_goals);
  for (int life = 0; life < 3; ++life) get_eaten();
  ASSERT_EQ(next_state(), State::Lose);
  ASSERT_EQ(after(C), second ? State::Level : State::Lose);
  if (!second) return;
  EXPECT_EQ(game->level, 1);
  EXPECT_EQ(game->score, 0);
  EXPECT_EQ(game.player().lives, 3);
}

INSTANTIATE_TEST_SUITE_P(, Editions, testing::Values(Edition::FirstEdition, Edition::SecondEdition),
                         [](const auto& test) { return std::string(name(test.param)); });

}  // namespace
}  // namespace mazerunner
