// How Lasso's runner answers the d-pad.
#include <algorithm>
#include <map>

#include "lib/tier.hpp"
#include "rtl/game/lasso/lasso_test.hpp"

namespace mazerunner {
namespace {

class Steering : public LassoTest {
 protected:
  // Runs about at random, and calls `look` in each cell's middle, before the runner has chosen.
  // It may play on from there: the game is put back. No monster is near.
  void in_each_cell(const std::function<bool(Cell, Side)>& look) {
    for (std::uint16_t code = 0;; ++code) {
      ASSERT_LT(code, 100);
      game = Driver(make_no_video_console({1, Edition::SecondEdition}));
      start(code);
      for (int cells = 0; cells < 12 && is_calm(); ++cells) {
        game.hold(button(any_way_on()), 1);
        game.play_until([&] { return runner().progress == 0; });
        const SavedConsole saved = game.console().save();
        if (is_calm() && look(game.player().at, runner().facing)) return;
        game.console().restore(saved);
      }
    }
  }

  Cell next_cell() {
    const Cell from = game.player().at;
    game.play_until([&] { return game.player().at != from; }, {}, 14);
    return game.player().at;
  }

  Sides onward(Cell cell, Side facing) const { return ways_at(cell) & ~only(opposite(facing)); }

 private:
  bool is_calm() const {
    return std::ranges::none_of(game->monsters, [&](const std::optional<Cell>& monster) {
      return monster && manhattan(*monster, game.player().at) < 8;
    });
  }

  Side any_way_on() {
    const Sides open = ways_at(game.player().at);
    const Sides choices = open & ~only(opposite(runner().facing));
    while (true) {
      const Side side = kSides.at(random.below(4));
      if (has(choices, side)) return side;
    }
  }
};

TEST_F(Steering, FromAStandstillAPressShowsInTheNextFrame) {
  start();
  game.idle(20);
  ASSERT_EQ(runner().progress, 0);
  game.hold(Right, 1);
  EXPECT_EQ(runner().facing, Side::Right);
  EXPECT_GT(runner().progress, 0);
}

TEST_F(Steering, ACellTakesTwelveFrames) {
  start();
  game.hold(Up, 1);
  game.idle(4);
  EXPECT_EQ(game.player().at, kMaze.lower_left());
  game.idle(1);
  EXPECT_EQ(game.player().at, neighbour(kMaze.lower_left(), Side::Up));
  game.idle(5);
  EXPECT_NE(runner().progress, 0);
  game.idle(1);
  EXPECT_EQ(runner().progress, 0);
}

TEST_F(Steering, LeftAloneItGoesStraightOnFollowsBendsAndStopsAtForks) {
  std::map<std::string, int> seen;
  in_each_cell([&](Cell at, Side facing) {
    const Sides choices = onward(at, facing);
    game.idle(1);
    if (has(choices, facing) || std::has_single_bit(choices)) {
      EXPECT_NE(runner().progress, 0);
      EXPECT_TRUE(has(choices, facing) ? runner().facing == facing
                                       : only(runner().facing) == choices);
      ++seen[has(choices, facing) ? "straight" : "bend"];
    } else {
      game.idle(20);
      EXPECT_EQ(runner().progress, 0);
      ++seen["fork"];
    }
    return std::min({seen["straight"], seen["bend"], seen["fork"]}) >= 10;
  });
}

// The turn is two cells on. Frame 12 is the middle of the cell before it, and frame 24 its own.
TEST_F(Steering, NoTurnPressedUpToACellEarlyIsMissed) {
  std::map<std::pair<Side, Side>, int> tried;
  in_each_cell([&](Cell at, Side facing) {
    const Cell before = neighbour(at, facing);
    const Cell junction = neighbour(before, facing);
    if (!has(ways_at(at), facing) || !has(ways_at(before), facing)) return false;
    const SavedConsole saved = game.console().save();
    for (const Side turn : {clockwise(facing), opposite(clockwise(facing))}) {
      const bool is_a_choice = std::popcount(onward(junction, facing)) > 1;
      if (has(ways_at(before), turn) || !has(ways_at(junction), turn) || !is_a_choice) continue;
      for (int frame = 12; frame <= 24; ++frame) {
        for (const Buttons held : {None, button(facing)}) {
          game.console().restore(saved);
          const auto played = [&](int frames, Buttons buttons) {
            for (; frames > 0; frames -= game->state == State::Play) game.hold(buttons, 1);
          };
          played(frame, held);
          game.hold(held | button(turn), 1);
          played(24 + 8 - frame, held);
          EXPECT_EQ(game.player().at, neighbour(junction, turn))
              << name(facing) << " to " << name(turn) << " in frame " << frame;
        }
      }
      ++tried[{facing, turn}];
    }
    return std::ssize(tried) == by_tier(2, 8, 8);
  });
}

TEST_F(Steering, APressIsForgottenAfterTwoCells) {
  in_each_cell([&](Cell at, Side facing) {
    const Side turn = clockwise(facing);
    for (int i = 0; i < 3; ++i, at = neighbour(at, facing)) {
      if (!has(ways_at(at), facing) || has(ways_at(at), turn) != (i == 2)) return false;
    }
    game.hold(button(turn), 1);
    next_cell();
    next_cell();
    EXPECT_EQ(next_cell(), at);
    return true;
  });
}

TEST_F(Steering, TheOppositeDirectionTurnsBackAtOnceAndWindsUpTheLine) {
  start();
  game.hold(Right, 9);
  ASSERT_EQ(game.chalk().at(kMaze.lower_left()), only(Side::Right));
  game.hold(Left, 4);
  EXPECT_EQ(game.player().at, kMaze.lower_left());
  EXPECT_EQ(difference(game.chalk(), Grid{}, kMaze), "");
}

}  // namespace
}  // namespace mazerunner
