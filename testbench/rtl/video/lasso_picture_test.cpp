// Lasso in pictures: its actors between cells, the keys that they carry, the rope's end,
// a catch and a death.
#include <gtest/gtest.h>

#include <cmath>

#include "lib/game.hpp"
#include "lib/lasso_bot.hpp"
#include "lib/maze_view.hpp"

namespace mazerunner {
namespace {

class LassoPicture : public testing::Test {
 protected:
  LassoPicture() { game.start({.mode = Mode::Lasso, .code = kWinningCode}); }

  MazeView look() { return {game.draw(), game.state()}; }

  // A sprite pixel is two of the screen's, and a sixteenth of a cell.
  static Pixel offset_of(Side facing, int progress) {
    const int ahead = 2 * (progress / 32 - (progress < 256 ? 0 : 16));
    const Cell forwards = neighbour({0, 0}, facing);
    return {ahead * forwards.x, ahead * forwards.y};
  }

  Game game{{1, kNewestEdition}};
  Random random{1};
  const Bot expert = lasso_bot(kExpert, random);
};

TEST_F(LassoPicture, TheRunnerAndAMonsterWithItsKeyMoveInEveryFrame) {
  game.play_until([&] { return game->monsters[0].has_value(); });
  game.hold(Buttons::Right, 1);
  for (int frame = 0; frame < 24; ++frame, game.step()) {
    SCOPED_TRACE(frame);
    const MazeView view = look();
    const lasso_t& lasso = game->lasso;
    EXPECT_TRUE(view.find_at(Art::player(0), game.player().at,
                             offset_of(lasso.runner.facing, lasso.runner.progress)));
    const Pixel monster = offset_of(lasso.facing[0], lasso.progress);
    const auto key =
        view.find_at(Art::named("SmallKey"), *game->monsters[0], {monster.x, monster.y - 12});
    EXPECT_TRUE(key);
  }
}

TEST_F(LassoPicture, TheLineIsDrawn) {
  game.hold(Buttons::Up, 18);
  EXPECT_EQ(look().chalked_sides().at(game.extent().lower_left()), only(Side::Up));
}

TEST_F(LassoPicture, ACatchLightsTheLineAndShowsItsPointsOverTheMonster) {
  const Rgb12 usual = look().wall_colour();
  game.play_until([&] { return game->lasso.caught != 0; }, expert);
  const Cell where = game->monsters[0].value();
  const int rise = where.y == 0 ? 24 : -24;
  const auto shows_200 = [&](const MazeView& view) {
    const int first = Art::named("PointsImages").first;
    return view.find_at({first + 1}, where, {-12, rise}) &&
           view.find_at({first}, where, {12, rise});
  };

  game.step();
  const MazeView lit = look();
  EXPECT_NE(lit.wall_colour(), usual);
  int yellow = 0;
  for (const Cell cell : game.extent().all_cells()) {
    yellow += lit.middle_colour(cell) == 0xFE2;
  }
  EXPECT_GE(yellow, 4);
  EXPECT_TRUE(shows_200(lit));

  game.play_until(State::Play);
  EXPECT_EQ(look().wall_colour(), usual);
  game.idle(64);
  EXPECT_FALSE(shows_200(look()));
}

TEST_F(LassoPicture, TheRopesEndIsAKnotThatTurnsOrangeAndThenRedAsTheRopeRunsOut) {
  const auto end_colour = [&](int spare) -> Rgb12 {
    game.play_until([&] { return game->lasso.spare == spare; }, expert);
    const MazeView view = look();
    for (const Cell cell : game.extent().all_cells()) {
      if (std::popcount(game.chalk().at(cell)) != 1 || cell == game.player().at) continue;
      const auto end = view.find({Art::named("RopeEndImages").first, 2, true}, cell);
      if (end) return end->colour;
    }
    return 0;
  };
  EXPECT_EQ(end_colour(30), 0xFFF);
  EXPECT_EQ(end_colour(7), 0xF91);
  game.play_until([&] { return game->lasso.spare == 1; }, expert);
  EXPECT_EQ(end_colour(0), 0xF33);
}

TEST_F(LassoPicture, TwoMonstersInACellStandApart) {
  game.play_until(
      [&] {
        return game->state == State::Play && game->lasso.progress == 0 && game->monsters[0] &&
               game->monsters[0] == game->monsters[1] && game->monsters[0] != game->monsters[2];
      },
      expert);
  Art second = Art::monster(1);
  second.overlaps = true;
  EXPECT_TRUE(look().find_at(second, *game->monsters[1], {12, 0}));
}

TEST_F(LassoPicture, ADyingPlayerBlinksAndUncoversTheKiller) {
  game.play_until(State::Dying);
  const Pixel killer = offset_of(game->lasso.facing[0], game->lasso.progress);
  Art player = Art::player(0);
  player.overlaps = true;
  EXPECT_TRUE(look().find(player, game.player().at));
  game.idle(8);
  const MazeView view = look();
  EXPECT_FALSE(view.find(player, game.player().at));
  EXPECT_TRUE(view.find_at(Art::named("SmallKey"), game.player().at, {killer.x, killer.y - 12}));
}

// By the measure of contrast that the web's accessibility guidelines use.
TEST_F(LassoPicture, KeysStandOutFromEveryLevelsWalls) {
  const auto light = [](Rgb12 colour) {
    const auto channel = [&](int shift) { return std::pow((colour >> shift & 0xF) / 15.0, 2.2); };
    return 0.2126 * channel(8) + 0.7152 * channel(4) + 0.0722 * channel(0) + 0.05;
  };
  constexpr Rgb12 kKey = 0xFE2;
  for (int level = 1; level <= 10; ++level) {
    game.fast_forward([&] { return game->level == level && game->state == State::Play; }, expert);
    const Rgb12 wall = look().wall_colour();
    EXPECT_GT(light(kKey) / light(wall), 2.3) << "level " << level;
    EXPECT_FALSE((wall >> 8) > (wall & 0xF) + 3) << "level " << level << " is too near yellow";
  }
}

}  // namespace
}  // namespace mazerunner
