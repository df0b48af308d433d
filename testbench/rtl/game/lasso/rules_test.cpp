// Lasso's maze, monsters, catches and score in edition 2, with the numbers of docs/lasso.md.
#include <algorithm>
#include <map>
#include <utility>

#include "rtl/game/lasso/lasso_test.hpp"

namespace mazerunner {
namespace {

using Rules = LassoTest;

TEST_F(Rules, TheMazeHasLoopsNoDeadEndAndAWholeOuterWall) {
  int passages = 0;
  constexpr int kMazes = 30;
  for (std::uint16_t code = 0; code < kMazes; ++code, quit()) {
    start(code);
    for (const Cell cell : kMaze.all_cells()) {
      ASSERT_GE(std::popcount(ways_at(cell)), 2) << to_string(cell) << drawing(game.walls(), kMaze);
      ASSERT_EQ(game.walls().at(cell), ways_at(cell));
      for_each_way(game.walls(), kMaze, cell, 0, [&](Side side, Cell beyond) {
        EXPECT_TRUE(has(ways_at(beyond), opposite(side)));
        passages += side == Side::Right || side == Side::Down;
      });
    }
  }
  const int loops = passages / kMazes - (kMaze.cells() - 1);
  EXPECT_GT(loops, 35);
  EXPECT_LT(loops, 55);
}

TEST_F(Rules, MonstersComeInASecondApartFromTheOtherCorners) {
  start();
  game.play_until([&] { return game->level == 4 && game->state == State::Play; }, expert);
  const int began = game->clock;
  EXPECT_EQ(count_present(game->keys), 2);
  EXPECT_EQ(game->lasso.carrying, 0b111);
  const std::array<Cell, 3> corners{{{0, 0}, {18, 12}, {18, 0}}};
  for (int i = 0; i < kMaxMonsters; ++i) {
    game.play_until([&] { return game->monsters[i].has_value(); });
    EXPECT_EQ(game->monsters[i], corners.at(i));
    EXPECT_NEAR(game->clock - began, 60 * (i + 1), 30);
  }
}

TEST_F(Rules, MonstersHaveTheirLevelsPaceNeverTurnBackAndMostlyComeNearer) {
  constexpr std::array kFrames{0, 24, 24, 20, 20, 18, 17, 16, 15, 14, 13};
  std::map<std::pair<int, bool>, std::map<int, int>> gaps;  // by level and open exit
  std::array<int, kMaxMonsters> choices{};
  std::array<int, kMaxMonsters> nearer{};
  GameState before;
  int frames = 0;
  game.on_frame = [&](const Pads&) {
    frames += game->state == State::Play;
    for (int i = 0; i < kMaxMonsters; ++i) {
      const auto from = before.monsters[i];
      const auto to = game->monsters[i];
      if (from && to && before.lasso.progress == 0) {
        EXPECT_NE(game->lasso.facing[i], opposite(before.lasso.facing[i]));
      }
      if (!from || !to || from == to) continue;
      ASSERT_TRUE(has(ways_at(*from), side_towards(*from, *to)));
      if (frames > 0) ++gaps[{game->level, game->exit.has_value()}][std::exchange(frames, 0)];
      if (std::popcount(ways_at(*from)) < 3) continue;
      const std::vector<int> distances = distances_from(game.walls(), kMaze, {game.player().at});
      ++choices.at(i);
      nearer.at(i) += distances[kMaze.index(*to)] < distances[kMaze.index(*from)];
    }
    before = game.state();
  };
  start(kWinningCode);
  game.play_until(State::Win, expert);

  EXPECT_GE(gaps.size(), 16);
  for (const auto& [when, counts] : gaps) {
    const auto commonest =
        *std::ranges::max_element(counts, {}, [](auto count) { return count.second; });
    if (commonest.second < 3) continue;
    EXPECT_EQ(commonest.first, kFrames.at(when.first) - 2 * when.second) << "level " << when.first;
  }
  const auto share = [&](int i) { return 100 * nearer.at(i) / choices.at(i); };
  EXPECT_GT(share(0), 65);
  EXPECT_LT(share(2), share(0) - 5) << "the third strays more";
}

TEST_F(Rules, ACatchHoldsTheGameScoresAtOnceAndDropsTheKey) {
  start();
  game.play_until([&] { return game->lasso.caught != 0; }, expert);
  const GameState before = game.state();
  EXPECT_EQ(next_state(), State::Caught);
  EXPECT_EQ(game->score, before.score + 200);
  EXPECT_EQ(game->keys[2], before.monsters[0]);
  EXPECT_EQ(game->lasso.carrying, 0);
  EXPECT_FALSE(game->monsters[0]);

  const Grid loop = game.chalk();
  game.idle(23);
  EXPECT_TRUE(game.chalk() == loop);
  game.play_until([&] { return game->lasso.caught == 0; });
  EXPECT_LE(std::popcount(game.chalk().at(game.player().at)), 1);
  EXPECT_EQ(game->clock, before.clock);

  game.play_until([&] { return game->monsters[0].has_value(); });
  EXPECT_NEAR(game->clock - before.clock, 5 * 60, 30);
  EXPECT_TRUE(kMaze.is_corner(*game->monsters[0]));
  EXPECT_EQ(kMaze.quarter(*game->monsters[0]), 3 - kMaze.quarter(game.player().at));
}

TEST_F(Rules, TheExitWaitsForTheCarriedKeys) {
  start();
  game.play_until([&] { return game->exit.has_value(); }, expert);
  EXPECT_EQ(game->score, 200 + 3 * 100);
}

TEST_F(Rules, BeingEatenWipesTheLineAndSendsEveryoneHome) {
  start();
  game.hold(Up, 30);
  game.play_until([&] { return game->monsters[0] == game.player().at; });
  const auto keys = game->keys;
  EXPECT_EQ(next_state(), State::Eaten);
  EXPECT_EQ(game.player(), (Player{kMaze.lower_left(), 2}));
  EXPECT_EQ(difference(game.chalk(), Grid{}, kMaze), "");
  EXPECT_EQ(count_present(game->monsters), 0);
  EXPECT_EQ(game->keys, keys);
  EXPECT_EQ(game->lasso.carrying, 1);
}

TEST_F(Rules, AnExitScoresTimeAndGivesALifeAfterLevels3And6) {
  start(kWinningCode);
  for (int level = 1, began = 0; level <= 10; ++level, began = game->clock) {
    game.play_until([&] { return game->exit && game->exit->at == game.player().at; }, expert);
    const GameState before = game.state();
    game.play_until(State::Escaped, {}, 200);
    const int lives = before.players[0]->lives;
    EXPECT_EQ(game.player().lives, lives + (level == 3 || level == 6));
    const int seconds = (game->clock - began + 59) / 60;
    EXPECT_EQ(game->score - before.score, 120 - seconds + (level == 10 ? 1000 * lives : 0));
    game.step();
  }
  EXPECT_EQ(game->state, State::Win);
  EXPECT_EQ(game->best_lasso, game->score);
  EXPECT_EQ(game->best_progression, 0);
}

TEST_F(Rules, ThereIsNoHint) {
  start();
  EXPECT_EQ(after(C), State::Play);
}

}  // namespace
}  // namespace mazerunner
