// The designs on the way to the course's game show what their chapters say.
#include <gtest/gtest.h>

#include "system/course/screen.hpp"

namespace mazerunner::course {
namespace {

TEST(CourseChapter, TwoShowsOneCorridorThroughEveryCell) {
  const Grid maze = maze_in(power_up(Top::Walls, 1)->frame({}));
  ASSERT_EQ(imperfection(maze, kMaze), "") << drawing(maze, kMaze);
  EXPECT_EQ(std::ssize(route(maze, kMaze, kEntrance, kMaze.lower_left())), kMaze.cells());
}

TEST(CourseChapter, ThreeCarvesInViewAndAgainOnStart) {
  const auto design = power_up(Top::Carving, 1);
  EXPECT_NE(imperfection(maze_in(design->frame({})), kMaze), "");
  for (int frame = 0; frame < 70; ++frame) design->frame({});
  EXPECT_EQ(imperfection(maze_in(design->frame({})), kMaze), "");
  EXPECT_EQ(maze_in(design->frame({.start = true})).at(kExit), 0);
}

TEST(CourseChapter, FourMovesASquareFourPixelsAFrame) {
  const auto design = power_up(Top::Walking, 1);
  EXPECT_FALSE(shows_player(design->frame({})));
  const Picture first = start_game(*design);
  EXPECT_EQ(find(first, kYellow), (Box{8, 8, 16, 16}));

  const bool right_is_open = has(maze_in(first).at(kEntrance), Side::Right);
  const Picture& next = design->frame({.arrows = only(right_is_open ? Side::Right : Side::Down)});
  EXPECT_EQ(find(next, kYellow), (right_is_open ? Box{12, 8, 16, 16} : Box{8, 12, 16, 16}));
}

}  // namespace
}  // namespace mazerunner::course
