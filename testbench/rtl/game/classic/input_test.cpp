// Taps and holds, at every phase of the ten-period cycle and at both paces.
#include "rtl/game/game_test.hpp"

namespace mazerunner {
namespace {

class Input : public GameTest {
 protected:
  // Stands player 1 at the left end of a corridor that runs four cells or more to the right.
  void start_in_corridor(bool quick) {
    game.start({.mode = Mode::Puzzle, .size = Size::Medium, .quick = quick, .code = 0x1234});
    go_to_cell_where([&](Cell at) {
      for (int x = at.x; x < at.x + 4; ++x) {
        if (!has(ways(game.walls(), game.extent(), {x, at.y}), Side::Right)) return false;
      }
      return true;
    });
  }

  void go_to_cell_where(const std::function<bool(Cell)>& suits) {
    int index = game.extent().cells() - 1;
    while (index > 0 && !suits(game.extent().cell(index))) --index;
    ASSERT_GT(index, 0) << "this maze has no such cell";
    home = game.extent().cell(index);
    go_home();
  }

  void go_home() {
    game.play_until([&] { return game.player().at == home; }, walk_to(home));
    game.idle(20);
  }

  // Where a press leads that begins in that period.
  Cell result_of(Buttons buttons, int frames, int period = 1, int pad = 0) {
    wait_for_period(period == 1 ? 10 : period - 1);
    game.hold(buttons, frames, pad);
    game.idle(20);
    const Cell reached = game.player().at;
    go_home();
    return reached;
  }

  std::vector<int> frames_between_moves(int first_period) {
    wait_for_period(first_period == 1 ? 10 : first_period - 1);
    std::vector<int> gaps;
    for (int frames = 1; gaps.size() < 4 && frames < 100; ++frames) {
      const Cell before = game.player().at;
      game.hold(Right, 1);
      if (game.player().at != before) gaps.push_back(std::exchange(frames, 0));
    }
    go_home();
    return gaps;
  }

  // Counting both the first frame and the turn.
  static int frames_to_turn(int period) { return (16 - period) % 10 + 1; }

  Cell home;
};

TEST_F(Input, ATapOfOneToTenFramesMovesOneCell) {
  start_in_corridor(false);
  for (int period = 1; period <= 10; ++period) {
    for (int frames = 1; frames <= 10; ++frames) {
      EXPECT_EQ(result_of(Right, frames, period).x, home.x + 1) << frames << " from " << period;
    }
  }
}

TEST_F(Input, AtQuickPaceATapThatOutlastsTheTurnMovesASecondCell) {
  start_in_corridor(true);
  for (int period = 1; period <= 10; ++period) {
    for (int frames = 1; frames <= 10; ++frames) {
      const int cells = frames > frames_to_turn(period) ? 2 : 1;
      EXPECT_EQ(result_of(Right, frames, period).x, home.x + cells) << frames << " from " << period;
    }
  }
}

TEST_F(Input, InEdition2AQuickTapMovesOneCellAndAHoldOneEveryTenFrames) {
  game = Driver(make_no_video_console({1, Edition::SecondEdition}));
  start_in_corridor(true);
  for (int period = 1; period <= 10; ++period) {
    for (int frames = 1; frames <= 10; ++frames) {
      EXPECT_EQ(result_of(Right, frames, period).x, home.x + 1) << frames << " from " << period;
    }
    EXPECT_EQ(frames_between_moves(period), (std::vector{frames_to_turn(period), 10, 10, 10}));
  }
}

TEST_F(Input, AHoldMovesACellEveryTwentyFrames) {
  start_in_corridor(false);
  for (int period = 1; period <= 10; ++period) {
    EXPECT_EQ(frames_between_moves(period), (std::vector{frames_to_turn(period), 20, 20, 20}));
  }
}

TEST_F(Input, AtQuickPaceAHoldMovesACellEveryTenFrames) {
  start_in_corridor(true);
  for (int period = 1; period <= 10; ++period) {
    EXPECT_EQ(frames_between_moves(period), (std::vector{frames_to_turn(period), 10, 10, 10}));
  }
}

TEST_F(Input, TheLastDirectionBeforeTheTurnCounts) {
  start_in_corridor(false);
  wait_for_period(1);
  type({Left, Up, Right});
  wait_for_period(6);
  EXPECT_EQ(game.player().at, neighbour(home, Side::Right));
}

TEST_F(Input, EitherPadSteersALonePlayer) {
  start_in_corridor(false);
  EXPECT_EQ(result_of(Right, 1, 1, /*pad=*/1), neighbour(home, Side::Right));
}

TEST_F(Input, OppositesCancelAndTheFirstOpenWayIsTaken) {
  start_in_corridor(false);
  go_to_cell_where([&](Cell at) { return game.walls().at(at) == bits(Right | Down | Left); });
  EXPECT_EQ(result_of(Up, 1), home);
  EXPECT_EQ(result_of(Left | Right, 1), home);
  EXPECT_EQ(result_of(Up | Down, 1), home);
  EXPECT_EQ(result_of(Left | Right | Down, 1), neighbour(home, Side::Down));
  EXPECT_EQ(result_of(Right | Down, 1), neighbour(home, Side::Right));
  EXPECT_EQ(result_of(Down | Left, 1), neighbour(home, Side::Down));
  EXPECT_EQ(result_of(Up | Left, 1), neighbour(home, Side::Left));
}

TEST_F(Input, NobodyLeavesByAPuzzlesEntrance) {
  game.start({.mode = Mode::Puzzle, .size = Size::Small});
  ASSERT_TRUE(has(game.walls().at(game.player().at), Side::Left));
  game.hold(Left, 40);
  EXPECT_EQ(game.player().at, game.extent().lower_left());
}

TEST_F(Input, TwoPlayersHaveAPadAndAPeriodEach) {
  game.start({.players = 2, .monsters = 0, .code = 0x1234});
  const Cell first = game.player(0).at;
  const Cell second = game.player(1).at;
  game.step({Up | Right, Down | Left});  // a corner has at least one of these open
  wait_for_period(6);
  EXPECT_NE(game.player(0).at, first);
  EXPECT_EQ(game.player(1).at, second);
  game.step();
  EXPECT_NE(game.player(1).at, second);
}

}  // namespace
}  // namespace mazerunner
