// The menus and code entry, judged by the game that they start.
#include <fmt/format.h>

#include <set>

#include "rtl/game/game_test.hpp"

namespace mazerunner {
namespace {

class Menus : public GameTest {
 protected:
  void open_single_game() { type({C, Down, B}); }
  void open_code_row() { type({C, Down, B, Up}); }

  // Starts a game, and says "players monsters keys columns".
  std::string played() {
    game.press(C);
    game.play_until(State::Play);
    return fmt::format("{} {} {} {}", count_present(game->players), count_present(game->monsters),
                       count_present(game->keys), game->cols);
  }

  int played_code() {
    played();
    return game->code;
  }
};

TEST_F(Menus, TheModeWrapsRoundAndStaysWhereItWasLeft) {
  game.press(C);
  EXPECT_EQ(game->mode, Mode::Progression);
  game.press(Up);
  EXPECT_EQ(game->mode, Mode::Puzzle);
  type({Down, Down, Left, Right, A, C});
  EXPECT_EQ(game->mode, Mode::Single);
}

TEST_F(Menus, OfSeveralDirectionsTheFirstCounts) {
  type({C, Up | Down});
  EXPECT_EQ(game->mode, Mode::Puzzle);
  game.press(Right | Down);
  EXPECT_EQ(game->mode, Mode::Puzzle);
}

TEST_F(Menus, NoDirectionCountsInAFrameThatChangesTheScreen) {
  type({C | Down, B | Up});
  EXPECT_EQ(game->mode, Mode::Progression);
}

TEST_F(Menus, TheDefaultsAreOnePlayerOneMonsterTwoKeysMedium) {
  open_single_game();
  EXPECT_EQ(played(), "1 1 2 19");
}

TEST_F(Menus, RightRaisesEachRow) {
  open_single_game();
  type({Right, Down, Right, Down, Right, Down, Right});
  EXPECT_EQ(played(), "2 2 3 38");
}

TEST_F(Menus, ValuesWrapRound) {
  open_single_game();
  type({Right, Right, Down, Left, Left, Down, Left, Left, Down, Right, Right});
  EXPECT_EQ(played(), "1 3 4 12");
}

TEST_F(Menus, RowsWrapRound) {
  open_single_game();
  type({Up, Up, Up, Left, Down, Down, Down, Right});
  EXPECT_EQ(played(), "2 1 2 12");
}

TEST_F(Menus, SettingsLastButTheRowDoesNot) {
  open_single_game();
  type({Down, Left});
  played();
  quit();
  type({C, B, Right});
  EXPECT_EQ(played(), "2 0 2 19");
}

TEST_F(Menus, APuzzleCanBeHugeAndASingleGameMakesThatLarge) {
  type({C, Up, B, Left, Left});
  EXPECT_EQ(played(), "1 0 0 76");
  quit();
  type({C, Up, B});
  EXPECT_EQ(played(), "1 1 2 38");
}

TEST_F(Menus, ACodeIsTypedADigitAtATime) {
  open_code_row();
  type({Right, Up, Right, Down, Right, Up, Up, Up, Right, Down, Down, Left, Up});
  EXPECT_EQ(played_code(), 0x1F4E);
}

TEST_F(Menus, OffTheRightEndKeepsTheCodeAndFreesUpAndDown) {
  open_code_row();
  type({Right, Up, Right, Right, Right, Right, Down, Right});
  EXPECT_EQ(played(), "2 1 2 19");
  EXPECT_EQ(game->code, 0x1000);
}

TEST_F(Menus, OffTheLeftEndIsARandomCodeAgain) {
  open_code_row();
  type({Right, Up, Left});
  EXPECT_NE(played_code(), 0x1000);
}

TEST_F(Menus, EditingStartsFromTheLastCodePlayed) {
  open_single_game();
  const int drawn = played_code();
  quit();
  type({C, B, Up, Right});
  EXPECT_EQ(played_code(), drawn);
  quit();
  type({C, B});
  EXPECT_NE(played_code(), drawn);
}

TEST_F(Menus, OnlyTheFirstLevelTakesACode) {
  game.start({.mode = Mode::Progression, .code = 0x00A0});
  EXPECT_EQ(game->code, 0x00A0);
  game.play_until(State::Level, walk_to_goals);
  type({Right, Up, Left});
  EXPECT_EQ(played_code(), 0x00A0 + 0x9E37);
}

TEST(DrawnCode, DependsOnTheSeedAndOnWhenButtonsWerePressed) {
  std::set<int> codes;
  for (const std::uint32_t seed : {0, 1000, 2000}) {
    for (const int wait : {0, 1, 2}) {
      Driver game(make_no_video_console(seed));
      game.idle(wait);
      game.start({.size = Size::Small});
      codes.insert(game->code);
    }
  }
  EXPECT_EQ(codes.size(), 9);
}

}  // namespace
}  // namespace mazerunner
