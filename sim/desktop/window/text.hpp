// Tables of text for the key list, the inspector and notices. None of this is in a screenshot.
#pragma once

#include <string>
#include <vector>

#include "desktop/window/sdl.hpp"
#include "session/text_table.hpp"

namespace mazerunner {

// In the picture's pixels, before scaling.
inline constexpr int kTextMargin = 12;
inline constexpr int kTextRowHeight = 14;

// The rectangles that its letters are made of, with `at` for its top left corner. It must be ASCII.
std::vector<SDL_Rect> strokes_of(std::string text, SDL_Point at, int scale);
int text_width(std::string text);

// Breaks `text` into lines of at most `width` pixels before scaling, at spaces where it can.
// Characters that the font lacks become question marks.
std::vector<std::string> wrap(const std::string& text, int width);

// Fills `box`, in the window's pixels, and writes the table in it.
void draw_table(SDL_Renderer* renderer, const SDL_Rect& box, int scale, int column_width,
                const TextTable& table);

// The room that draw_large_table() takes, in the picture's pixels.
SDL_Point large_table_size(const TextTable& table);
// In the middle of `area`, in letters of twice the size. Each column is as wide as it must be.
void draw_large_table(SDL_Renderer* renderer, const SDL_Rect& area, int scale,
                      const TextTable& table);

// At the foot of `area`, each on as many lines as it needs.
void draw_notices(SDL_Renderer* renderer, const SDL_Rect& area, int scale,
                  const std::vector<std::string>& notices);

}  // namespace mazerunner
