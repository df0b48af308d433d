// Reads the course's game off the screen, as a player would.
#pragma once

#include <optional>

#include "system/course/course_design.hpp"

namespace mazerunner::course {

inline constexpr Extent kMaze{.cols = 16, .rows = 12};
inline constexpr Cell kEntrance{0, 0};
inline constexpr Cell kExit{15, 11};
inline constexpr int kCellPixels = 32;
inline constexpr int kFramesPerCell = 8;

inline constexpr Rgb12 kWall = 0x48E;
inline constexpr Rgb12 kYellow = 0xFD2;  // the player, and the title's word
inline constexpr Rgb12 kGreen = 0x4E6;   // the flag, and the win's word

// A rectangle of pixels, counted from the maze's upper left corner.
struct Box {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;

  // The cell that its middle is in.
  Cell cell() const { return {(left + width / 2) / kCellPixels, (top + height / 2) / kCellPixels}; }
  bool operator==(const Box&) const = default;
};

// The smallest box round all pixels of this colour, if there are any.
std::optional<Box> find(const Picture& picture, Rgb12 colour);

// The open sides of every cell. Each face of a wall is read on its own, at the cell's very edge.
Grid maze_in(const Picture& picture);

bool shows_title(const Picture& picture);
bool shows_player(const Picture& picture);
bool shows_win(const Picture& picture);

// Presses Start on the title, and returns the first picture with the player in it.
const Picture& start_game(Design& design);

}  // namespace mazerunner::course
