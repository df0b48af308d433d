// Lasso in pictures: its actors between cells, the keys that they carry, the rope's end,
// a catch and a death.
#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <set>

#include "lib/game.hpp"
#include "lib/lasso_bot.hpp"
#include "lib/loop.hpp"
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

// The only chalk in a catch, cell by cell from the player's.
std::vector<Cell> loop_of(const Game& game) {
  std::vector<Cell> loop;
  Cell at = game.player().at;
  for (Sides behind = 0; loop.empty() || at != loop[0];) {
    loop.push_back(at);
    const auto side = static_cast<Side>(std::countr_zero<unsigned>(game.chalk().at(at) & ~behind));
    behind = only(opposite(side));
    at = neighbour(at, side);
  }
  return loop;
}

// Whether a sprite could reach the cell.
bool is_near_a_piece(const GameState& game, Cell cell) {
  const auto is_near = [cell](const std::optional<Cell>& piece) {
    return piece && std::abs(piece->x - cell.x) <= 1 && std::abs(piece->y - cell.y) <= 1;
  };
  return is_near(game.players[0]->at) || std::ranges::any_of(game.monsters, is_near) ||
         std::ranges::any_of(game.keys, is_near);
}

// The flood fill is made at twice the scale, so that it also judges the corners of the loop's
// cells.
TEST_F(LassoPicture, ACatchLightsTheFloorInsideItsLoopAndNoOther) {
  int lit_cells = 0;
  for (int catches = 0; catches < 12; ++catches) {
    game.fast_forward([&] { return game->lasso.caught != 0 && game->state == State::Play; },
                      expert);
    const GameState before = game.state();
    game.step();
    const std::vector<Cell> loop = loop_of(game);
    std::vector<Cell> doubled;
    for (std::size_t i = 0; i < loop.size(); ++i) {
      const Cell next = loop[(i + 1) % loop.size()];
      doubled.insert(doubled.end(),
                     {{2 * loop[i].x, 2 * loop[i].y}, {loop[i].x + next.x, loop[i].y + next.y}});
    }
    const Extent paper{2 * game->cols, 2 * game->rows};
    const std::vector<bool> inside = enclosed_by(doubled, paper);

    const MazeView view = look();
    for (const Cell cell : game.extent().all_cells()) {
      const bool is_under_banner = game->lasso.carriers > 1 && cell.y < 3;
      if (is_near_a_piece(before, cell) || is_under_banner) continue;
      SCOPED_TRACE("catch " + std::to_string(catches) + ", cell " + to_string(cell));
      const Cell up_left{2 * cell.x - 1, 2 * cell.y - 1};
      const Cell down_right{2 * cell.x + 1, 2 * cell.y + 1};
      EXPECT_EQ(view.near_floor_colour(cell) != 0,
                paper.contains(up_left) && inside[paper.index(up_left)]);
      EXPECT_EQ(view.floor_colour(cell) != 0, inside[paper.index(down_right)]);
      lit_cells += view.floor_colour(cell) != 0;
    }
    game.play_until([&] { return game->state != State::Caught; });
  }
  EXPECT_GT(lit_cells, 0);
}

// There the line goes on beyond the loop, so counting its crossings would light whole rows.
TEST(SecondEditionPicture, ACatchLightsNoFloor) {
  Game game({1, Edition::SecondEdition});
  Random random(1);
  game.start({.mode = Mode::Lasso, .code = kWinningCode});
  game.fast_forward([&] { return game->lasso.caught != 0; }, lasso_bot(kExpert, random));
  const GameState before = game.state();
  game.step();
  const MazeView view(game.draw(), game.state());
  for (const Cell cell : game.extent().all_cells()) {
    EXPECT_TRUE(is_near_a_piece(before, cell) || view.floor_colour(cell) == 0) << to_string(cell);
  }
}

TEST_F(LassoPicture, EachSizeOfCatchHasItsOwnColoursAndATripleHasConfetti) {
  const Bot greedy = lasso_bot(kGreedy, random);
  constexpr Rgb12 kGreen = 0x3F5;
  std::set<Rgb12> walls;
  for (int carriers = 1; carriers <= 3; ++carriers) {
    game.fast_forward(
        [&] { return game->state == State::Caught && game->lasso.carriers == carriers; }, greedy);
    const MazeView view = look();
    walls.insert(view.wall_colour() & 0xCCC);  // at two bits a channel
    ASSERT_FALSE(game->exit) << "it has the colour that tells of confetti";
    EXPECT_EQ(std::ranges::count(game.rig().picture().pixels, kGreen) > 0, carriers == 3)
        << carriers;
  }
  EXPECT_EQ(walls.size(), 3);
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
