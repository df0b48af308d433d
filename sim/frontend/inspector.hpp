// What the panel beside the picture says: the status port, and the RAMs' words for one cell.
#pragma once

#include <optional>

#include "frontend/snapshot.hpp"
#include "frontend/text.hpp"

namespace mazerunner {

// The cell at this pixel of the picture, if the maze covers it.
std::optional<Cell> cell_at_pixel(const GameState& state, SDL_Point pixel);

// `mouse` is in the picture's pixels.
TextTable inspect(const Snapshot& frame, std::optional<SDL_Point> mouse);

}  // namespace mazerunner
