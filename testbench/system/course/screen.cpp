// What the colours and places in a picture mean.
#include "system/course/screen.hpp"

#include <algorithm>
#include <stdexcept>

namespace mazerunner::course {
namespace {

constexpr int kMazeLeft = 64;
constexpr int kMazeTop = 48;
constexpr int kMostFramesToCarve = 120;

// A word is wider than a cell, and the player and the flag are narrower.
bool shows_word(const Picture& picture, Rgb12 colour) {
  const std::optional<Box> box = find(picture, colour);
  return box && box->width > kCellPixels;
}

}  // namespace

std::optional<Box> find(const Picture& picture, Rgb12 colour) {
  int left = Picture::kWidth;
  int top = Picture::kHeight;
  int right = -1;
  int bottom = -1;
  for (int y = 0; y < Picture::kHeight; ++y) {
    for (int x = 0; x < Picture::kWidth; ++x) {
      if (picture.at(x, y) != colour) continue;
      left = std::min(left, x);
      top = std::min(top, y);
      right = std::max(right, x);
      bottom = y;
    }
  }
  if (right < 0) return std::nullopt;
  return Box{left - kMazeLeft, top - kMazeTop, right - left + 1, bottom - top + 1};
}

Grid maze_in(const Picture& picture) {
  constexpr int kMiddle = kCellPixels / 2;
  constexpr int kLast = kCellPixels - 1;
  Grid maze;
  for (const Cell cell : kMaze.all_cells()) {
    const auto if_open = [&](Side side, int across, int down) {
      const int x = kMazeLeft + cell.x * kCellPixels + across;
      const int y = kMazeTop + cell.y * kCellPixels + down;
      return picture.at(x, y) == kWall ? Sides{0} : only(side);
    };
    maze.set(cell, if_open(Side::Up, kMiddle, 0) | if_open(Side::Right, kLast, kMiddle) |
                       if_open(Side::Down, kMiddle, kLast) | if_open(Side::Left, 0, kMiddle));
  }
  return maze;
}

bool shows_title(const Picture& picture) { return shows_word(picture, kYellow); }

bool shows_player(const Picture& picture) {
  const std::optional<Box> box = find(picture, kYellow);
  return box && box->width < kCellPixels;
}

bool shows_win(const Picture& picture) { return shows_word(picture, kGreen); }

const Picture& start_game(Design& design) {
  design.frame({.start = true});
  for (int frames = 0; frames < kMostFramesToCarve; ++frames) {
    const Picture& picture = design.frame({});
    if (shows_player(picture)) return picture;
  }
  throw std::runtime_error("the game has not begun two seconds after Start");
}

}  // namespace mazerunner::course
