// Tables of text for the key list and the inspector. None of this touches the game's picture.
#pragma once

#include <string>
#include <vector>

#include "frontend/sdl.hpp"

namespace mazerunner {

// The first cell of a row is its label.
using TextTable = std::vector<std::vector<std::string>>;

// In the picture's pixels, before scaling.
inline constexpr int kTextMargin = 12;
inline constexpr int kTextRowHeight = 14;

// Fills `box`, in the window's pixels, and writes the table in it.
void draw_table(SDL_Renderer* renderer, const SDL_Rect& box, int scale, int column_width,
                const TextTable& table);

}  // namespace mazerunner
