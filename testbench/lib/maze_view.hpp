// Reads walls, chalk and sprites out of a picture, with the art of sprite_art_pkg.
#pragma once

#include <optional>

#include "devices/picture.hpp"
#include "lib/maze.hpp"

namespace mazerunner {

struct Pixel {
  int x = 0;
  int y = 0;
  bool operator==(const Pixel&) const = default;
};

// Each actor's images, in this order.
enum class Pose { Front, Back, Stride, OtherStride };

// A run of images in the sheet.
struct Art {
  int first = 0;
  int count = 1;
  bool overlaps = false;  // another sprite, whose colours show in its gaps

  static Art player(int index) { return {4 * index, 4}; }
  static Art monster(int index) { return {8 + 4 * index, 4}; }
  // By its constant in the package, such as "KeyImages" (a pair) or "SmallKey".
  static Art named(const std::string& name);
};

struct Sighting {
  int image = 0;  // counted from the art's first
  bool mirrored = false;
  bool upside_down = false;
  Pixel offset;  // from the middle of the cell's corridor
  Rgb12 colour = 0;
};

class MazeView {
 public:
  MazeView(const Picture& picture, const GameState& game);

  int cell_pixels() const { return cell_pixels_; }

  // For every cell, the sides with no wall drawn, and those that the chalk crosses.
  Grid open_sides() const;
  Grid chalked_sides() const;
  // The same, seen inside the cell, where a sprite may hide it.
  Sides chalk_within(Cell cell) const;

  Rgb12 wall_colour() const { return at({0, 0}, 1, 1); }
  Rgb12 floor_colour(Cell cell) const { return at(cell, 14, 14); }
  // The floor where the corridor begins, up and to the left of the chalk.
  Rgb12 near_floor_colour(Cell cell) const { return at(cell, 5, 5); }
  Rgb12 middle_colour(Cell cell) const { return at(cell, 10, 10); }
  // Whether all beside the maze is black, from the status bar to the bottom line.
  bool margins_are_black() const;

  // A whole image, up to `reach` pixels from the cell along either axis.
  std::optional<Sighting> find(Art art, Cell cell, int reach = 0) const;
  std::optional<Sighting> find_at(Art art, Cell cell, Pixel offset) const;
  bool is_ringed(Cell cell) const;
  // The ring that is always round the huge maze's player hides some of these cells.
  bool is_under_ring(Cell cell) const;

 private:
  // In sixteenths of a cell from the corner of its square.
  Rgb12 at(Cell cell, int across, int down) const;
  Rgb12 on_wall(Cell cell, Side side, int along) const;
  bool is_chalk(Rgb12 colour) const;
  std::optional<Rgb12> match(const Art& art, int number, Pixel middle, bool mirrored,
                             bool upside_down) const;

  const Picture& picture_;
  Extent extent_;
  int cell_pixels_;
  std::optional<Cell> ringed_;
  Pixel corner_;
};

}  // namespace mazerunner
