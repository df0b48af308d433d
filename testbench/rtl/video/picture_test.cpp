// Still pictures, decoded from the VGA pins, against the walls RAM, the chalk and the positions.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "lib/game.hpp"
#include "lib/maze_view.hpp"

namespace mazerunner {
namespace {

bool holds_a_piece(const GameState& game, Cell cell) {
  const auto is_here = [cell](const auto& piece) { return piece && piece->at == cell; };
  return std::ranges::any_of(game.players, is_here) || is_here(game.exit) ||
         any_at(game.keys, cell) || any_at(game.monsters, cell);
}

void expect_maze_is_drawn(Game& game) {
  const MazeView view(game.draw(), game.state());
  const Grid chalk = game->chalk_shown ? game.chalk() : Grid{};
  EXPECT_NE(view.wall_colour(), 0);
  for (auto [seen, expected] :
       {std::pair(view.open_sides(), game.walls()), std::pair(view.chalked_sides(), chalk)}) {
    for (const Cell cell : game.extent().all_cells()) {
      if (view.is_under_ring(cell)) seen.set(cell, expected.at(cell));
    }
    EXPECT_EQ(difference(seen, expected, game.extent()), "");
  }
  EXPECT_TRUE(view.margins_are_black());
  for (const Cell cell : game.extent().all_cells()) {
    if (holds_a_piece(game.state(), cell) || view.is_under_ring(cell)) continue;
    const bool rock = game.walls().at(cell) == 0;
    ASSERT_EQ(view.floor_colour(cell) != 0, rock) << to_string(cell);
    if (rock) continue;
    ASSERT_EQ(view.chalk_within(cell), chalk.at(cell)) << to_string(cell);
    ASSERT_EQ(view.middle_colour(cell) != 0, chalk.at(cell) != 0) << to_string(cell);
  }
}

class EverySize : public ::testing::TestWithParam<Size> {
 protected:
  Settings puzzle() const { return {.mode = Mode::Puzzle, .size = GetParam(), .code = 0x2003}; }
  Game game_;
};

TEST_P(EverySize, CarvingIsDrawnAsItGoes) {
  game_.choose(puzzle());
  game_.press(Buttons::C);
  game_.idle(50);
  ASSERT_EQ(game_->state, State::Generate);
  expect_maze_is_drawn(game_);
}

TEST_P(EverySize, APuzzleAndItsChalkAreDrawn) {
  game_.start(puzzle());
  expect_maze_is_drawn(game_);

  const bool huge = GetParam() == Size::Huge;
  const MazeView view(game_.rig().picture(), game_.state());
  EXPECT_TRUE(view.find(huge ? Art::named("TinyPlayer") : Art::player(0), game_.player().at));
  EXPECT_TRUE(view.find(Art::named(huge ? "TinyExit" : "ExitImages"), game_->exit.value().at));

  game_.idle(1);
  game_.press(Buttons::C);
  game_.idle(20);
  ASSERT_EQ(game_->state, State::Solve);
  expect_maze_is_drawn(game_);
  game_.play_until(State::Play);
  ASSERT_TRUE(game_->chalk_shown);
  expect_maze_is_drawn(game_);
}

INSTANTIATE_TEST_SUITE_P(, EverySize, ::testing::ValuesIn(kSizes),
                         ::testing::PrintToStringParamName());

// What a VGA adapter with two bits a channel shows.
constexpr Rgb12 coarse(Rgb12 colour) { return colour & 0xCCC; }

TEST(Pieces, EachHasItsOwnSpriteAndColourOnItsOwnCell) {
  for (const Size size : {Size::Small, Size::Medium, Size::Large}) {
    SCOPED_TRACE(name(size));
    Game game;
    game.start(
        {.players = 2, .monsters = 3, .keys = 4, .size = size, .code = 0x0044});  // no cell shared
    expect_maze_is_drawn(game);

    const MazeView view(game.rig().picture(), game.state());
    std::set<Rgb12> colours;
    const auto expect_at = [&](Art art, Cell cell) {
      const auto seen = view.find(art, cell);
      ASSERT_TRUE(seen) << "image " << art.first << " at " << to_string(cell);
      EXPECT_FALSE(seen->upside_down);
      colours.insert(coarse(seen->colour));
    };
    for (int i = 0; i < 2; ++i) expect_at(Art::player(i), game.player(i).at);
    for (int i = 0; i < 3; ++i) expect_at(Art::monster(i), game->monsters[i].value());
    for (int i = 0; i < 4; ++i) expect_at(Art::named("KeyImages"), game->keys[i].value());
    EXPECT_EQ(colours.size(), 6) << "two players, three monsters and the keys";
  }
}

TEST(Pieces, OnlyThoseTakingPartAreDrawn) {
  Game game;
  game.start(kQuickWin);
  expect_maze_is_drawn(game);

  game.play_until(State::KeyFound, walk_to_goals);
  game.idle(130);
  expect_maze_is_drawn(game);
  const MazeView view(game.rig().picture(), game.state());
  EXPECT_TRUE(view.find(Art::named("ExitImages"), game->exit.value().at));
}

TEST(Hint, IsDrawnUntilItExpires) {
  Game game;
  game.start({.monsters = 0, .code = 0x0042});
  game.ask_for_chalk();
  ASSERT_TRUE(game->chalk_shown);
  expect_maze_is_drawn(game);
  game.play_until([&] { return !game->chalk_shown; }, {}, 200);
  expect_maze_is_drawn(game);
}

TEST(Themes, WallsChalkAndFloorDifferAtTwoBitsAChannel) {
  std::set<Rgb12> walls;
  for (std::uint16_t code = 0; code < 8; ++code) {
    Game game;
    game.start({.mode = Mode::Puzzle, .size = Size::Small, .code = code});
    game.ask_for_chalk();
    const MazeView view(game.draw(), game.state());
    const Cell chalked = route(game.walls(), game.extent(), game.player().at, game->exit->at)[1];
    const std::set<Rgb12> colours{coarse(view.wall_colour()), coarse(view.floor_colour(chalked)),
                                  coarse(view.middle_colour(chalked))};
    EXPECT_EQ(colours.size(), 3) << "code " << code;
    walls.insert(coarse(view.wall_colour()));
  }
  EXPECT_EQ(walls.size(), 8);
}

TEST(Themes, EachLevelHasItsOwnEvenAtTwoBitsAChannel) {
  Game game(kTenLevelsSeed);
  std::vector<Rgb12> walls;
  game.on_frame = [&](const Pads&) {
    if (game->state != State::Play || game->level == std::ssize(walls)) return;
    game.rig().finish_staging();
    walls.push_back(coarse(MazeView(game.draw(), game.state()).wall_colour()));
  };
  play_ten_levels(game);
  EXPECT_EQ(std::set(walls.begin(), walls.end()).size(), 10);
  for (const Rgb12 colour : walls) EXPECT_TRUE(colour != 0x000 && colour != coarse(0xFFF));
}

}  // namespace
}  // namespace mazerunner
