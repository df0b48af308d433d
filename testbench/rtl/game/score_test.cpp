// Points, and the best scores.
#include <algorithm>

#include "rtl/game/game_test.hpp"

namespace mazerunner {
namespace {

class Score : public GameTest {
 protected:
  int win() {
    game.play_until(State::Win, walk_to_goals);
    return game->score;
  }

  // A second that has begun counts.
  int seconds() const { return (game->clock + 59) / 60; }
};

TEST_F(Score, EachSizeHasItsBonusAndItsPar) {
  constexpr std::array kBonus{100, 300, 600, 900};
  constexpr std::array kPar{120, 300, 600, 900};
  for (int size = 0; size < 4; ++size) {
    game.start({.mode = Mode::Puzzle, .size = kSizes[size], .quick = true, .code = 0x1234});
    const int score = win();
    ASSERT_LT(seconds(), kPar[size]);
    EXPECT_EQ(score, kBonus[size] + kPar[size] - seconds());
    game.press(B);
  }
}

TEST_F(Score, AKeyIs100AndAMonster250) {
  for (int monsters = 0; monsters <= 3; ++monsters) {
    const int keys = 4 - monsters;
    // The bot does not dodge, so it needs a lucky maze.
    for (int code = 0; game->state != State::Win; ++code) {
      ASSERT_LT(code, 100);
      game.press(B);
      game.start(
          {.monsters = monsters, .keys = keys, .size = Size::Small, .quick = true, .code = code});
      game.play_to_the_end(walk_to_goals);
    }
    EXPECT_EQ(game->score, 100 * keys + 250 * monsters + 100 + 120 - seconds());
    game.press(B);
  }
}

TEST_F(Score, TimePointsFallByOneASecondAndStopAtNone) {
  for (int wait = 0; wait < 130 * 60; wait += 370) {
    game.start(kOneKey);
    game.idle(wait);
    const int score = win();
    EXPECT_EQ(score, 200 + std::max(0, 120 - seconds())) << game->clock;
    game.press(B);
  }
}

TEST_F(Score, TheChalkForfeitsTheTimePointsOfThatMazeAlone) {
  game.start({.mode = Mode::Progression, .code = 0x1234});
  game.press(C);
  game.play_until(State::Level, walk_to_goals);
  EXPECT_EQ(game->score, 200);

  const int first_clock = game->clock;
  game.play_until([&] { return game->level == 3; }, walk_to_goals);
  EXPECT_EQ(game->score, 200 + 550 + 120 - (game->clock - first_clock + 59) / 60);
}

TEST_F(Score, OnlyAHigherScoreIsANewBest) {
  game.start(kOneKey);
  const int best = win();
  EXPECT_TRUE(game->new_best);
  EXPECT_EQ(game->best_single, best);
  EXPECT_EQ(game->best_progression, 0);

  for (const int wait : {0, 600}) {
    game.press(B);
    game.start(kOneKey);
    game.idle(wait);
    EXPECT_EQ(win(), best - wait / 60);
    EXPECT_FALSE(game->new_best);
    EXPECT_EQ(game->best_single, best);
  }
}

TEST_F(Score, APuzzleSetsNoBest) {
  game.start({.mode = Mode::Puzzle, .size = Size::Small});
  EXPECT_GT(win(), 0);
  EXPECT_FALSE(game->new_best);
  EXPECT_EQ(game->best_single + game->best_progression, 0);
}

TEST_F(Score, AProgressionCountsWhenLostButNotWhenGivenUp) {
  game.start({.mode = Mode::Progression, .code = 0x1234});
  game.play_until(State::Level, walk_to_goals);
  const int score = game->score;
  game.press(A);
  EXPECT_EQ(game->score, 0);
  EXPECT_EQ(game->best_progression, 0);

  game.start({.mode = Mode::Progression, .code = 0x1234});
  game.play_until([&] { return game->level == 2 && game->maze_in_play; }, walk_to_goals);
  game.play_until(State::Lose);
  EXPECT_EQ(game->best_progression, score);
  EXPECT_EQ(game->best_single, 0);
}

}  // namespace
}  // namespace mazerunner
