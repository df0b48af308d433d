// A maze's geometry, and searches through a copy of the walls RAM.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <ostream>
#include <string>
#include <vector>

#include "model/game_state.hpp"

namespace mazerunner {

inline constexpr std::array kSizes{Size::Small, Size::Medium, Size::Large, Size::Huge};
inline constexpr std::array kSides{Side::Up, Side::Right, Side::Down, Side::Left};

constexpr Sides only(Side side) { return static_cast<Sides>(1 << static_cast<int>(side)); }
constexpr bool has(Sides sides, Side side) { return (sides & only(side)) != 0; }
constexpr Side clockwise(Side side) { return static_cast<Side>((static_cast<int>(side) + 1) % 4); }
constexpr Side opposite(Side side) { return clockwise(clockwise(side)); }

constexpr Cell neighbour(Cell cell, Side side) {
  return {cell.x + (side == Side::Right) - (side == Side::Left),
          cell.y + (side == Side::Down) - (side == Side::Up)};
}

// The side of `from` that faces its neighbour `to`.
constexpr Side side_towards(Cell from, Cell to) {
  if (from.x != to.x) return to.x > from.x ? Side::Right : Side::Left;
  return to.y > from.y ? Side::Down : Side::Up;
}

inline int manhattan(Cell a, Cell b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

// For the keys or the monsters, of which some may be absent.
bool any_at(const auto& pieces, Cell at) { return std::ranges::count(pieces, at) != 0; }
auto count_present(const auto& pieces) {
  return std::ranges::count_if(pieces, [](const auto& piece) { return piece.has_value(); });
}

struct Extent {
  int cols = 0;
  int rows = 0;

  constexpr int cells() const { return cols * rows; }
  constexpr int index(Cell cell) const { return cell.y * cols + cell.x; }
  constexpr Cell cell(int index) const { return {index % cols, index / cols}; }
  std::vector<Cell> all_cells() const;  // row by row
  constexpr Cell lower_left() const { return {0, rows - 1}; }
  constexpr Cell upper_right() const { return {cols - 1, 0}; }

  constexpr bool contains(Cell c) const { return c.x >= 0 && c.x < cols && c.y >= 0 && c.y < rows; }
  constexpr bool is_corner(Cell c) const {
    return (c.x == 0 || c.x == cols - 1) && (c.y == 0 || c.y == rows - 1);
  }
  // Bit 0 is the right half and bit 1 the lower half.
  constexpr int quarter(Cell c) const { return (c.x >= cols / 2) + 2 * (c.y >= rows / 2); }
  // The sides of a cell that are the outer wall.
  constexpr Sides outer(Cell c) const {
    return static_cast<Sides>((c.y == 0) | (c.x == cols - 1) << 1 | (c.y == rows - 1) << 2 |
                              (c.x == 0) << 3);
  }
};

constexpr Extent extent_of(Size size) {
  constexpr std::array<Extent, 4> kExtents{{{12, 8}, {19, 13}, {38, 26}, {76, 52}}};
  return kExtents.at(static_cast<std::size_t>(size));
}
constexpr Extent extent_of(const GameState& game) { return {game.cols, game.rows}; }

// The sides by which one can walk to another cell: open, and not the outer wall.
inline Sides ways(const Grid& walls, Extent extent, Cell cell) {
  return walls.at(cell) & ~extent.outer(cell);
}

// Calls visit(side, neighbour) for each of those, leaving out `except`.
template <typename Visit>
void for_each_way(const Grid& walls, Extent extent, Cell cell, Sides except, Visit visit) {
  for (unsigned open = ways(walls, extent, cell) & ~except; open != 0; open &= open - 1) {
    const auto side = static_cast<Side>(std::countr_zero(open));
    visit(side, neighbour(cell, side));
  }
}

// From the nearest goal to each cell, by its index; -1 if there is no route.
std::vector<int> distances_from(const Grid& walls, Extent extent, std::vector<Cell> goals);

// A shortest route, by breadth-first search, with both ends. Empty if there is none.
std::vector<Cell> route(const Grid& walls, Extent extent, Cell from, Cell to);

// The chalk that marks a route: in each cell, the sides that the line crosses.
Grid chalk_along(const std::vector<Cell>& route);

// Empty if both faces of every wall agree, and there is exactly one route between any two cells.
// Otherwise says what is wrong. The outer wall may have `doors` openings.
std::string imperfection(const Grid& walls, Extent extent, int doors = 0);

// Empty if the grids agree within the extent; otherwise the first cell that differs.
std::string difference(const Grid& actual, const Grid& expected, Extent extent);

// The walls as text art, two characters a cell.
std::string drawing(const Grid& walls, Extent extent);

std::string to_string(Cell cell);

// So that a failing test shows names rather than bytes.
inline void PrintTo(Cell cell, std::ostream* out) { *out << to_string(cell); }
inline void PrintTo(Side side, std::ostream* out) { *out << name(side); }
inline void PrintTo(Size size, std::ostream* out) { *out << name(size); }

}  // namespace mazerunner
