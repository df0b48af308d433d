// Breadth-first search, and the checks built on it.
#include "lib/maze.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace mazerunner {

std::vector<Cell> Extent::all_cells() const {
  std::vector<Cell> all(cells());
  for (int i = 0; i < cells(); ++i) all[i] = cell(i);
  return all;
}

std::vector<int> distances_from(const Grid& walls, Extent extent, std::vector<Cell> goals) {
  std::vector<int> distances(extent.cells(), -1);
  for (const Cell goal : goals) distances[extent.index(goal)] = 0;
  std::vector<Cell> queue = std::move(goals);
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const Cell cell = queue[head];
    for_each_way(walls, extent, cell, 0, [&](Side, Cell beyond) {
      if (distances[extent.index(beyond)] >= 0) return;
      distances[extent.index(beyond)] = distances[extent.index(cell)] + 1;
      queue.push_back(beyond);
    });
  }
  return distances;
}

std::vector<Cell> route(const Grid& walls, Extent extent, Cell from, Cell to) {
  const std::vector<int> distances = distances_from(walls, extent, {to});
  std::vector<Cell> cells(distances[extent.index(from)] + 1, from);
  for (std::size_t i = 1; i < cells.size(); ++i) {
    const int nearer = distances[extent.index(cells[i - 1])] - 1;
    for_each_way(walls, extent, cells[i - 1], 0, [&](Side, Cell beyond) {
      if (distances[extent.index(beyond)] == nearer) cells[i] = beyond;
    });
  }
  return cells;
}

Grid chalk_along(const std::vector<Cell>& route) {
  Grid chalk;
  for (std::size_t i = 1; i < route.size(); ++i) {
    const Side side = side_towards(route[i - 1], route[i]);
    chalk.set(route[i - 1], chalk.at(route[i - 1]) | only(side));
    chalk.set(route[i], only(opposite(side)));
  }
  return chalk;
}

std::string imperfection(const Grid& walls, Extent extent, int doors) {
  int passages = 0;
  int openings = 0;
  for (const Cell cell : extent.all_cells()) {
    const Sides outer = extent.outer(cell);
    if (outer != 0) openings += std::popcount<Sides>(walls.at(cell) & outer);
    for (const Side side : {Side::Right, Side::Down}) {
      if (has(outer, side)) continue;
      const bool open = has(walls.at(cell), side);
      if (open != has(walls.at(neighbour(cell, side)), opposite(side))) {
        return "the faces of a wall of " + to_string(cell) + " disagree";
      }
      passages += open;
    }
  }
  if (openings != doors) return "the outer wall has " + std::to_string(openings) + " openings";
  // A connected graph with one edge fewer than it has nodes is a tree.
  if (passages != extent.cells() - 1) return "it has " + std::to_string(passages) + " passages";
  if (std::ranges::count(distances_from(walls, extent, {Cell{}}), -1) != 0)
    return "it is in pieces";
  return "";
}

std::string difference(const Grid& actual, const Grid& expected, Extent extent) {
  for (const Cell cell : extent.all_cells()) {
    if (actual.at(cell) == expected.at(cell)) continue;
    return to_string(cell) + " is " + std::to_string(actual.at(cell)) + ", not " +
           std::to_string(expected.at(cell));
  }
  return "";
}

std::string drawing(const Grid& walls, Extent extent) {
  std::string text = "\n";
  for (int x = 0; x < extent.cols; ++x) text += has(walls.at(x, 0), Side::Up) ? ". " : "._";
  text += ".\n";
  for (int y = 0; y < extent.rows; ++y) {
    text += has(walls.at(0, y), Side::Left) ? '.' : '|';
    for (int x = 0; x < extent.cols; ++x) {
      text += has(walls.at(x, y), Side::Down) ? ' ' : '_';
      text += has(walls.at(x, y), Side::Right) ? '.' : '|';
    }
    text += '\n';
  }
  return text;
}

std::string to_string(Cell cell) {
  return "(" + std::to_string(cell.x) + ", " + std::to_string(cell.y) + ")";
}

}  // namespace mazerunner
