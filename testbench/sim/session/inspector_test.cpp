// The inspector's text.
#include "session/inspector.hpp"

#include <gmock/gmock.h>

namespace mazerunner {
namespace {

using testing::Contains;
using testing::ElementsAre;

TEST(Inspector, FindsTheCellUnderTheMouseAtEverySize) {
  struct Maze {
    int cols, rows, x, y, cell;
  };
  for (const auto& [cols, rows, x, y, cell] : {Maze{12, 8, 128, 112, 32}, Maze{19, 13, 16, 32, 32},
                                               Maze{38, 26, 14, 30, 16}, Maze{76, 52, 13, 29, 8}}) {
    const GameState state{.cols = cols, .rows = rows};
    EXPECT_EQ(cell_at_pixel(state, {x, y}), (Cell{0, 0}));
    EXPECT_EQ(cell_at_pixel(state, {x + cols * cell - 1, y + cell}), (Cell{cols - 1, 1}));
    EXPECT_EQ(cell_at_pixel(state, {x - 1, y}), std::nullopt);
    EXPECT_EQ(cell_at_pixel(state, {x, y + rows * cell}), std::nullopt);
  }
}

TEST(Inspector, ShowsStatePeriodLfsrLatchesAndWalls) {
  Snapshot frame{.state = {.state = State::KeyFound, .period = 7, .cols = 19, .rows = 13}};
  frame.state.lfsr = 0xC0FFEE;
  frame.state.players[1] = Player{.latch = 0b1000, .previous = 0b0011};
  frame.walls.set({2, 1}, 0xC);
  const TextTable table = inspect(frame, PicturePoint{16 + 70, 32 + 40});
  EXPECT_THAT(table, Contains(ElementsAre("state", "key_found")));
  EXPECT_THAT(table, Contains(ElementsAre("period", "7")));
  EXPECT_THAT(table, Contains(ElementsAre("LFSR", "00C0FFEE")));
  EXPECT_THAT(table, Contains(ElementsAre("latch", "8  left")));
  EXPECT_THAT(table, Contains(ElementsAre("previous", "3  up right")));
  EXPECT_THAT(table, Contains(ElementsAre("walls open", "C  down left")));
}

}  // namespace
}  // namespace mazerunner
