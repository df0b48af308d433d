// Pictures in sequence: gliding, the feedback for events, and no flashing.
#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "lib/game.hpp"
#include "lib/lasso_bot.hpp"
#include "lib/maze_view.hpp"

namespace mazerunner {
namespace {

using Look = std::pair<int, bool>;  // the image, and whether it is mirrored

// Follows an actor that has just moved until its next turn, and returns its look in each frame.
std::vector<Look> expect_glide(Game& game, Art art, Cell from, Cell to) {
  const Side way = side_towards(from, to);
  SCOPED_TRACE(name(way));
  const Cell forwards = neighbour({0, 0}, way);
  std::vector<Look> looks;
  for (int frame = 0; frame < 10; ++frame) {
    if (frame > 0) game.step();
    const MazeView view(game.draw(), game.state());
    const auto seen = view.find(art, to, view.cell_pixels());
    if (!seen) {
      ADD_FAILURE() << "no sprite in frame " << frame;
      break;
    }
    const int behind =
        std::array{14, 12, 11, 9, 8, 6, 5, 3, 2, 0}.at(frame) * view.cell_pixels() / 16;
    EXPECT_EQ(seen->offset, (Pixel{-behind * forwards.x, -behind * forwards.y})) << frame;
    EXPECT_FALSE(seen->upside_down);
    const auto pose = static_cast<Pose>(seen->image);
    if (forwards.x == 0) {
      EXPECT_EQ(pose, way == Side::Up ? Pose::Back : Pose::Front);
    } else {
      EXPECT_TRUE(pose == Pose::Stride || pose == Pose::OtherStride);
      EXPECT_EQ(seen->mirrored, way == Side::Left);
    }
    looks.emplace_back(seen->image, seen->mirrored);
  }
  return looks;
}

// Plays until the actor has been seen to go each way with no other piece near it.
template <typename Place>
void expect_glides(Game& game, Art art, Place place, const Bot& bot, bool changes_step) {
  for (const Side way : kSides) {
    Cell from = place();
    const auto alone = [&] {
      std::vector<Cell> pieces = goals(game.state());
      for (const auto& p : game->players) pieces.push_back(p ? p->at : Cell{-9, -9});
      for (const auto& monster : game->monsters) pieces.push_back(monster.value_or(Cell{-9, -9}));
      return std::ranges::count_if(pieces, [&](Cell c) { return manhattan(c, place()) < 3; }) == 1;
    };
    Cell before = from;
    game.play_until(
        [&] {
          from = std::exchange(before, place());
          return place() == neighbour(from, way) && alone();
        },
        bot, 10'000);
    const std::vector<Look> looks = expect_glide(game, art, from, place());
    if (changes_step) {
      EXPECT_NE(looks.at(3), looks.at(4)) << "half-way to the next cell";
    }
  }
}

TEST(Glide, PlayersWalkFromCellToCellFacingTheirWay) {
  for (const int player : {0, 1}) {
    Game game;
    const Size size = player == 0 ? Size::Medium : Size::Large;
    game.start({.players = 2, .monsters = 0, .keys = 4, .size = size, .quick = true, .code = 7});
    std::array ends{game.player(1 - player).at, game.player(player).at};
    const Bot to_and_fro = [&](const GameState& state, const Grid& walls) {
      if (game.player(player).at == ends[0]) std::swap(ends[0], ends[1]);
      return walk_to(ends[0], player)(state, walls);
    };
    expect_glides(
        game, Art::player(player), [&] { return game.player(player).at; }, to_and_fro, true);
  }
}

// The player's place on the screen, from the maze's corner.
Pixel place_of(Game& game, int player) {
  const MazeView view(game.draw(), game.state());
  const Cell at = game.player(player).at;
  const Pixel offset = view.find(Art::player(player), at, view.cell_pixels()).value().offset;
  return {at.x * view.cell_pixels() + offset.x, at.y * view.cell_pixels() + offset.y};
}

TEST(Glide, AHeldRunNeverStandsForTwoFramesNorJumpsAtABend) {
  for (const auto& [player, quick] : {std::pair{0, false}, {1, false}, {0, true}}) {
    Game game;
    game.start(
        {.players = 2, .monsters = 0, .keys = 1, .size = Size::Large, .quick = quick, .code = 7});
    const std::vector<Cell> way =
        route(game.walls(), game.extent(), game.player(player).at, game.player(1 - player).at);
    std::size_t cells = 0;
    int bends = 0;
    int stood = 0;
    for (Pixel last = place_of(game, player); cells < 9;) {
      game.hold(button(side_towards(way[cells], way[cells + 1])), 1, player);
      if (game.player(player).at == way[cells + 1]) {
        ++cells;
        bends +=
            side_towards(way[cells - 1], way[cells]) != side_towards(way[cells], way[cells + 1]);
      }
      const Pixel now = place_of(game, player);
      const int moved = std::abs(now.x - last.x) + std::abs(now.y - last.y);
      const bool straight = cells > 0 && side_towards(way[cells - 1], way[cells]) ==
                                             side_towards(way[cells], way[cells + 1]);
      stood = moved == 0 && straight ? stood + 1 : 0;
      EXPECT_LT(stood, 2) << "in cell " << cells;
      EXPECT_LE(moved, 3) << "in cell " << cells;
      last = now;
    }
    EXPECT_GT(bends, 0);
    EXPECT_LT(bends, 9);
  }
}

TEST(Glide, SoDoMonsters) {
  Game game;
  game.start({.monsters = 3, .keys = 1, .size = Size::Large, .code = 7});
  for (int i = 0; i < 3; ++i) {
    expect_glides(
        game, Art::monster(i), [&] { return game->monsters[i].value(); }, {}, false);
  }
}

// Several games, since a monster is often standing anyway.
TEST(Glide, NobodyIsLeftBetweenCellsWhenTheGameIsLost) {
  int in_sight = 0;  // the panel and the player hide most
  for (std::uint16_t code = 1; code <= 24; ++code) {
    Game game;
    game.start({.monsters = 3, .keys = 4, .size = Size::Medium, .quick = true, .code = code});
    game.fast_forward([&] { return game->state == State::Lose; }, chase_monster);
    const MazeView view(game.draw(), game.state());
    for (int i = 0; i < 3; ++i) {
      const auto seen = view.find(Art::monster(i), game->monsters[i].value(), view.cell_pixels());
      if (!seen) continue;
      EXPECT_EQ(seen->offset, Pixel{}) << "code " << code << ", monster " << i;
      ++in_sight;
    }
  }
  EXPECT_GE(in_sight, 8);
}

TEST(Animation, KeysChangeTwiceASecond) {
  Game game;
  game.start(kQuickWin);
  std::vector<int> images;
  for (int i = 0; i < 3; ++i, game.idle(16)) {
    const MazeView view(game.draw(), game.state());
    images.push_back(view.find(Art::named("KeyImages"), game->keys[0].value()).value().image);
  }
  EXPECT_NE(images[0], images[1]);
  EXPECT_EQ(images[0], images[2]);
}

int red(Rgb12 colour) { return colour >> 8; }
int green(Rgb12 colour) { return colour >> 4 & 0xF; }
int blue(Rgb12 colour) { return colour & 0xF; }

Rgb12 wall_colour(Game& game) { return MazeView(game.draw(), game.state()).wall_colour(); }

TEST(Feedback, ALostLifeBurstsWhereItHappenedAndTurnsTheWallsRed) {
  Game game;
  game.start({.monsters = 1, .size = Size::Medium, .quick = true, .code = 3});
  const Rgb12 usual = wall_colour(game);
  game.play_until([&] { return game.player().at == game->monsters[0]; }, chase_monster);
  const Cell where = game.player().at;
  game.step();
  ASSERT_EQ(game->state, State::Eaten);

  game.idle(9);
  const Rgb12 alarm = wall_colour(game);
  EXPECT_GT(red(alarm), 2 * std::max(green(alarm), blue(alarm)));
  const MazeView view(game.rig().picture(), game.state());
  EXPECT_EQ(view.find(Art::named("BurstImages"), where).value().image, 0);
  EXPECT_EQ(view.find(Art::player(0), game.player().at).value().colour, 0xFFF);

  EXPECT_TRUE(view.is_ringed(game.player().at));

  game.idle(40);
  game.draw();
  EXPECT_EQ(view.find(Art::named("BurstImages"), where).value().image, 1);

  game.idle(20);
  EXPECT_EQ(wall_colour(game), usual);
  EXPECT_FALSE(view.find(Art::named("BurstImages"), where));

  game.idle(60);
  game.draw();
  EXPECT_FALSE(view.is_ringed(game.player().at));
}

TEST(Feedback, TheOpenExitIsRingedAndTurnsTheWallsABrightGreen) {
  Game game;
  game.start(kQuickWin);
  game.play_until(State::KeyFound, walk_to_goals);
  game.idle(28);
  const Rgb12 walls = wall_colour(game);
  EXPECT_GT(green(walls), 2 * std::max(red(walls), blue(walls)));
  EXPECT_GE(green(walls), 10);
  const MazeView view(game.rig().picture(), game.state());
  EXPECT_TRUE(view.find(Art::named("ExitImages"), game->exit.value().at));
  EXPECT_TRUE(view.is_ringed(game->exit->at));
  EXPECT_FALSE(view.is_ringed(game.player().at));
}

TEST(Feedback, OnlyOnTheHugeMazeIsThePlayerAlwaysRinged) {
  for (const Size size : {Size::Large, Size::Huge}) {
    Game game;
    game.start({.mode = Mode::Puzzle, .size = size, .code = 1});
    game.idle(300);
    EXPECT_EQ(MazeView(game.draw(), game.state()).is_ringed(game.player().at), size == Size::Huge);
  }
}

TEST(Feedback, AFoundKeySparkles) {
  Game game;
  game.start({.monsters = 0, .keys = 2, .size = Size::Small, .quick = true, .code = 1});
  game.play_until(State::KeyFound, walk_to_goals);
  const Cell where = game.player().at;
  game.idle(1);
  game.play_until([&] { return manhattan(game.player().at, where) == 2; }, walk_to_goals, 40);
  EXPECT_TRUE(MazeView(game.draw(), game.state()).find(Art::named("SparkleImages"), where));
}

// A flash is a pair of opposite changes in brightness of a tenth of white's or more (WCAG 2.3.1).
class FlashMeter {
 public:
  static constexpr int kStride = 4;  // between the pixels that are watched

  void watch(const Picture& picture) {
    const auto linear = [](int level) { return std::pow(level / 15.0, 2.2); };
    static std::vector<double> luminance;
    for (Rgb12 c = luminance.size(); c <= 0xFFF; ++c) {
      luminance.push_back(0.21 * linear(red(c)) + 0.72 * linear(green(c)) + 0.07 * linear(blue(c)));
    }
    constexpr int kPerRow = Picture::kWidth / kStride;
    for (int i = 0; i < std::ssize(spots_); ++i) {
      Spot& spot = spots_[i];
      const double now = luminance[picture.at(i % kPerRow * kStride, i / kPerRow * kStride)];
      const double change = now - std::exchange(spot.brightness, now);
      if (frames_ == 0 || std::abs(change) < 0.1) continue;
      if (spot.turns.empty() || spot.rising != (change > 0)) spot.turns.push_back(frames_);
      spot.rising = change > 0;
    }
    ++frames_;
  }

  // Of the screen, the share that made more than three flashes in some second.
  double flashing_share() const {
    const auto flashes = [](const Spot& spot) {
      for (std::size_t i = 7; i < spot.turns.size(); ++i) {
        if (spot.turns[i] - spot.turns[i - 7] < kFramesPerSecond) return true;
      }
      return false;
    };
    return static_cast<double>(std::ranges::count_if(spots_, flashes)) / spots_.size();
  }

 private:
  struct Spot {
    double brightness = 0;
    bool rising = false;
    std::vector<int> turns;  // frame numbers
  };
  std::vector<Spot> spots_ = std::vector<Spot>(Picture{}.pixels.size() / kStride / kStride);
  int frames_ = 0;
};

TEST(Flashing, TheMeterTellsFourASecondFromThree) {
  for (const int half_period : {7, 10}) {
    FlashMeter meter;
    Picture picture;
    for (int frame = 0; frame < 90; ++frame) {
      std::ranges::fill(picture.pixels, frame / half_period % 2 * 0x888);
      meter.watch(picture);
    }
    EXPECT_EQ(meter.flashing_share(), half_period == 7 ? 1 : 0);
  }
}

// A sprite's details flicker across the pixels that it passes, so a few are let off. WCAG allows
// 2.8 % of this screen.
TEST(Flashing, NothingFlashesMoreThanThreeTimesASecond) {
  const auto expect_calm = [](Game& game, const char* what, const Bot& bot = {}) {
    FlashMeter meter;
    for (int frame = 0; frame < 70; ++frame) {
      meter.watch(game.draw());
      game.step(bot ? bot(game.state(), game.walls()) : Pads{});
    }
    EXPECT_LT(meter.flashing_share(), 0.005) << what;
  };
  Game game;
  game.idle(100);
  expect_calm(game, "title");
  game.start(kQuickWin);
  game.play_until(State::KeyFound, walk_to_goals);
  expect_calm(game, "exit opens");

  Game crowded;
  crowded.start(kQuickLoss);
  crowded.play_until(State::Eaten, chase_monster);
  expect_calm(crowded, "life lost", chase_monster);

  // A catch's colours come and go within those frames.
  Game lasso({1, kNewestEdition});
  Random random(1);
  const Bot greedy = lasso_bot(kGreedy, random);
  lasso.start({.mode = Mode::Lasso, .code = kWinningCode});
  for (int caught = 1; caught <= 3; ++caught) {
    lasso.fast_forward([&] { return std::popcount<unsigned>(lasso->lasso.caught) == caught; },
                       greedy);
    expect_calm(lasso, "a catch", greedy);
  }
  lasso.fast_forward([&] { return lasso->state == State::Escaped; }, greedy);
  expect_calm(lasso, "level clear");
}

}  // namespace
}  // namespace mazerunner
