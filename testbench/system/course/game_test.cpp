// Plays the course's game through its pins. The test knows only what the screen shows.
#include <gtest/gtest.h>

#include <set>
#include <string>

#include "lib/random.hpp"
#include "lib/tier.hpp"
#include "system/course/screen.hpp"

namespace mazerunner::course {
namespace {

// Taps an arrow, and lets the runner glide to the next cell.
Picture step(Design& game, Side side) {
  game.frame({.arrows = only(side)});
  for (int frame = 2; frame < kFramesPerCell; ++frame) game.frame({});
  return game.frame({});
}

TEST(CourseGame, IsPlayedFromTheTitleToAWinAndBack) {
  const auto game = power_up(Top::MazeGame, 1);
  ASSERT_TRUE(shows_title(game->frame({})));

  const Picture first = start_game(*game);
  const Grid maze = maze_in(first);
  ASSERT_EQ(imperfection(maze, kMaze), "") << drawing(maze, kMaze);
  ASSERT_EQ(find(first, kYellow).value_or(Box{}).cell(), kEntrance);
  ASSERT_EQ(find(first, kGreen).value_or(Box{}).cell(), kExit);

  const std::vector<Cell> way = route(maze, kMaze, kEntrance, kExit);
  for (std::size_t i = 1; i < way.size(); ++i) {
    const Picture picture = step(*game, side_towards(way[i - 1], way[i]));
    ASSERT_TRUE(shows_player(picture)) << "on the way to " << to_string(way[i]);
    ASSERT_EQ(find(picture, kYellow).value_or(Box{}).cell(), way[i]);
  }
  EXPECT_TRUE(shows_win(game->frame({})));
  EXPECT_TRUE(shows_win(game->frame({}))) << "the win should wait for Start";

  // One long press leads to the title, and no further.
  for (int frame = 0; frame < 3; ++frame) EXPECT_TRUE(shows_title(game->frame({.start = true})));
  game->frame({});

  const Picture second = start_game(*game);
  EXPECT_EQ(imperfection(maze_in(second), kMaze), "");
  EXPECT_NE(difference(maze_in(second), maze, kMaze), "") << "the second maze is the first again";
  EXPECT_EQ(find(second, kYellow), find(first, kYellow));
}

// The title's own maze is still being carved at some of these moments.
TEST(CourseGame, EachMomentOfStartGivesAnotherPerfectMaze) {
  const int games = long_run() ? 100 : 5;
  const int spread = long_run() ? 1 : 15;  // each game waits for another number of frames
  Random random(1);
  std::set<std::string> mazes;
  for (int i = 0; i < games; ++i) {
    const auto game = power_up(Top::MazeGame, i + 1);
    const int wait = spread * i + random.below(spread);
    for (int frame = 0; frame < wait; ++frame) game->frame({});
    const Grid maze = maze_in(start_game(*game));
    EXPECT_EQ(imperfection(maze, kMaze), "")
        << "after " << wait << " frames" << drawing(maze, kMaze);
    mazes.insert(drawing(maze, kMaze));
  }
  EXPECT_EQ(std::ssize(mazes), games);
}

TEST(CourseGame, NoButtonsLeadThroughAWall) {
  const auto game = power_up(Top::MazeGame, 2);
  const Picture first = start_game(*game);
  const Grid maze = maze_in(first);

  Random random(1);
  Cell at = kEntrance;
  int moves = 0;
  for (int frame = 0; frame < (long_run() ? 2000 : 120); ++frame) {
    const Picture& picture = game->frame({.arrows = static_cast<Sides>(random.below(16))});
    ASSERT_TRUE(shows_player(picture));
    const Cell now = find(picture, kYellow).value_or(Box{}).cell();
    if (now == at) continue;
    ASSERT_EQ(manhattan(at, now), 1);
    ASSERT_TRUE(has(maze.at(at), side_towards(at, now))) << "from " << to_string(at);
    at = now;
    ++moves;
  }
  EXPECT_GE(moves, 10);
}

}  // namespace
}  // namespace mazerunner::course
