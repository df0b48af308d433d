// The reference model's random draws, carving and chalk, after docs/determinism.md.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "lib/maze.hpp"

namespace mazerunner::reference {

struct Dice {
  std::uint32_t lfsr = 0;

  static Dice for_code(std::uint32_t code) { return {code << 16 | 0x4D5A}; }

  int draw() {
    const int drawn = static_cast<int>(lfsr & 0xFFFF);
    for (int step = 0; step < 16; ++step) lfsr = lfsr << 1 | (std::popcount(lfsr & 0xA3000000) & 1);
    return drawn;
  }

  Side side() { return static_cast<Side>(draw() & 3); }

  Cell corner(Extent extent) {
    const int drawn = draw();
    return {(drawn & 1) != 0 ? extent.cols - 1 : 0, (drawn & 2) != 0 ? extent.rows - 1 : 0};
  }

  template <typename Test>
  Cell cell(Size size, Test suits) {
    const int extra_bits = static_cast<int>(size);
    while (true) {
      const int drawn = draw();
      const Cell at{drawn % (16 << extra_bits), (drawn >> 8) % (8 << extra_bits)};
      if (extent_of(size).contains(at) && suits(at)) return at;
    }
  }
};

inline void flip(Grid& grid, Cell cell, Side side) { grid.set(cell, grid.at(cell) ^ only(side)); }

// Changes a wall, or the chalk across it, from both sides.
inline void flip_both_faces(Grid& grid, Cell cell, Side side) {
  flip(grid, cell, side);
  flip(grid, neighbour(cell, side), opposite(side));
}

inline void wipe(Grid& grid, Extent extent) {
  for (int i = 0; i < extent.cells(); ++i) grid.set(extent.cell(i), 0);
}

// The depth-first walk.
class Carver {
 public:
  void begin(Size size, Dice& dice, Grid& walls) {
    extent_ = extent_of(size);
    wipe(walls, extent_);
    for (int i = 0; i < extent_.cells(); ++i) dice.draw();
    trail_ = {dice.cell(size, [](Cell) { return true; })};
  }

  bool done() const { return trail_.empty(); }

  void step(Dice& dice, Grid& walls) {
    const Cell here = trail_.back();
    Sides unvisited = 0;
    for (const Side side : kSides) {
      const Cell beyond = neighbour(here, side);
      if (extent_.contains(beyond) && walls.at(beyond) == 0) unvisited |= only(side);
    }
    if (unvisited == 0) return trail_.pop_back();

    Side side = dice.side();
    while (!has(unvisited, side)) side = dice.side();
    flip_both_faces(walls, here, side);
    trail_.push_back(neighbour(here, side));
  }

 private:
  Extent extent_;
  std::vector<Cell> trail_;
};

// One row of the openings that give Lasso's maze its loops.
inline void open_loops(int row, Extent extent, bool every_cell, Dice& dice, Grid& walls) {
  for (int i = 0; i < extent.cols; ++i) {
    const Cell cell{row % 2 == 0 ? i : extent.cols - 1 - i, row};
    const bool dead_end = std::has_single_bit(walls.at(cell));
    const Sides unsuitable = extent.outer(cell) | (dead_end ? walls.at(cell) : 0);
    int drawn = dice.draw();
    while (has(unsuitable, static_cast<Side>(drawn & 3))) drawn = dice.draw();
    const auto side = static_cast<Side>(drawn & 3);
    if ((dead_end || every_cell || (drawn & 0xC) == 0) && !has(walls.at(cell), side)) {
      flip_both_faces(walls, cell, side);
    }
  }
}

// The end of the chalk line.
struct ChalkTip {
  Cell at;
  Side came_in_by = Side::Left;

  void step(const Grid& walls, Extent extent, Grid& chalk) {
    Side side = clockwise(came_in_by);
    while (!has(ways(walls, extent, at), side)) side = clockwise(side);
    flip_both_faces(chalk, at, side);
    at = neighbour(at, side);
    came_in_by = opposite(side);
  }
};

}  // namespace mazerunner::reference
