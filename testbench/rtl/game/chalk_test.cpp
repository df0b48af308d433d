// The chalk as a player sees it. The `maze` bench tries the solver on many more codes.
#include <bit>

#include "rtl/game/game_test.hpp"

namespace mazerunner {
namespace {

class Chalk : public GameTest {
 protected:
  // The route, and on through any door at its far end.
  Grid line(Cell from, Cell to) const {
    Grid chalk = chalk_along(route(game.walls(), game.extent(), from, to));
    if (game->exit && game->exit->at == to) chalk.set(to, chalk.at(to) | only(game->exit->side));
    return chalk;
  }

  std::string chalk_against(const Grid& expected) const {
    return game->chalk_shown ? difference(game.chalk(), expected, game.extent()) : "none shows";
  }

  // Returns the frames that it took. In each, the chalk must be one line through open sides.
  int solve(int pad = 0) {
    int frames = 0;
    for (game.press(C, pad); game->state == State::Solve && frames < 1000; game.step(), ++frames) {
      if (!game->chalk_shown) continue;
      int ends = 0;
      for (const Cell cell : game.extent().all_cells()) {
        EXPECT_EQ(game.chalk().at(cell) & ~game.walls().at(cell), 0) << to_string(cell);
        ends += std::popcount(game.chalk().at(cell)) % 2;
      }
      EXPECT_LE(ends, 2);
      if (HasFailure()) break;
    }
    return frames;
  }
};

TEST_F(Chalk, APuzzleIsChalkedFromDoorToDoorWithinTenSecondsAndTheLineStays) {
  for (const Size size : kSizes) {
    game.start({.mode = Mode::Puzzle, .size = size, .code = 0x1234});
    game.hold(Up | Right, 40);  // where the player stands makes no difference
    EXPECT_LE(solve(), 10 * kFramesPerSecond);

    const Cell entrance = game.extent().lower_left();
    Grid expected = line(entrance, game.extent().upper_right());
    expected.set(entrance, expected.at(entrance) | only(Side::Left));
    game.idle(600);
    EXPECT_EQ(chalk_against(expected), "") << name(size);
    quit();
  }
}

TEST_F(Chalk, AHintLeadsToTheKeyAndThenOutThroughTheExitWithinHalfASecond) {
  for (const Size size : {Size::Small, Size::Medium, Size::Large}) {
    game.start({.monsters = 0, .keys = 1, .size = size, .quick = true, .code = 0x1234});
    EXPECT_LE(solve(), kFramesPerSecond / 2);
    EXPECT_EQ(chalk_against(line(game.player().at, *game->keys[0])), "");

    game.play_until(State::KeyFound, walk_to_goals);
    EXPECT_LE(solve(), kFramesPerSecond / 2);
    EXPECT_EQ(chalk_against(line(game.player().at, game->exit->at)), "");
    quit();
  }
}

TEST_F(Chalk, AHintShowsForThreeSecondsOfPlay) {
  game.start(kOneKey);
  solve();  // ends with the first frame of play
  game.press(Start);
  game.idle(500);
  game.press(Start);
  game.idle(178);
  EXPECT_TRUE(game->chalk_shown);
  game.step();
  EXPECT_FALSE(game->chalk_shown);
}

TEST_F(Chalk, AHintStartsAtThePlayerWhoAsked) {
  game.start({.players = 2, .monsters = 0, .keys = 1, .code = 0x1234});
  for (const int player : {1, 0}) {
    solve(player);
    EXPECT_EQ(chalk_against(line(game.player(player).at, *game->keys[0])), "");
  }
}

TEST_F(Chalk, AnEscapedPlayersHintHelpsTheOther) {
  game.start({.players = 2, .monsters = 0, .keys = 1, .code = 0x1234});
  game.play_until(State::Escaped, walk_to_goals);
  const int escaped = game.player(0).escaped ? 0 : 1;
  const Cell other = game.player(1 - escaped).at;
  solve(escaped);
  EXPECT_EQ(chalk_against(line(other, game->exit->at)), "");
}

TEST_F(Chalk, TheCycleAndTheClockWaitForIt) {
  game.start({.monsters = 3, .code = 0x1234});
  EXPECT_GT(solve(), 2);
  EXPECT_EQ(game->clock, 2);
  EXPECT_EQ(game->period, 2);
}

TEST_F(Chalk, BehindTheTitleMazesAreCarvedAndSolvedWithoutEnd) {
  std::string last_maze;
  for (int maze = 0; maze < 3; ++maze) {
    game.play_until([&] { return game->chalk_shown; }, {}, 1000);
    const Extent extent = game.extent();
    EXPECT_EQ(imperfection(game.walls(), extent, /*doors=*/2), "");
    EXPECT_NE(std::exchange(last_maze, drawing(game.walls(), extent)),
              drawing(game.walls(), extent));

    game.play_until([&] { return has(game.chalk().at(extent.upper_right()), Side::Right); }, {},
                    1000);
    game.idle(180);
    EXPECT_TRUE(game->chalk_shown);
    game.step();
    EXPECT_FALSE(game->chalk_shown);
  }
}

}  // namespace
}  // namespace mazerunner
