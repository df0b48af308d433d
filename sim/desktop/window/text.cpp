// Tables of text for the key list, the inspector and notices. None of this is in a screenshot.
#include "desktop/window/text.hpp"

#include <stb_easy_font.h>

#include <algorithm>
#include <array>

namespace mazerunner {
namespace {

// The font gives each stroke as four of these, clockwise from the top left.
struct Vertex {
  float x, y, z;
  std::array<unsigned char, 4> colour;
};

void draw_text(SDL_Renderer* renderer, SDL_Point at, int scale, const std::string& text) {
  const std::vector<SDL_Rect> strokes = strokes_of(text, at, scale);
  const int count = static_cast<int>(strokes.size());
  if (count > 0) SDL_RenderFillRects(renderer, strokes.data(), count);
}

// Rows are `row_height` apart, and each cell is its entry of `columns` to the right of `at`. Both
// are before scaling. The first column holds labels.
void draw_cells(SDL_Renderer* renderer, SDL_Point at, int scale, int row_height,
                const std::vector<int>& columns, const TextTable& table) {
  for (const auto& row : table) {
    SDL_SetRenderDrawColor(renderer, 0x9C, 0xB4, 0xD8, SDL_ALPHA_OPAQUE);
    for (std::size_t i = 0; i < row.size(); ++i) {
      draw_text(renderer, {at.x + columns.at(i) * scale, at.y}, scale, row[i]);
      SDL_SetRenderDrawColor(renderer, 0xFF, 0xFF, 0xFF, SDL_ALPHA_OPAQUE);
    }
    at.y += row_height * scale;
  }
}

void fill(SDL_Renderer* renderer, const SDL_Rect& box) {
  SDL_SetRenderDrawColor(renderer, 0x1C, 0x20, 0x2C, SDL_ALPHA_OPAQUE);
  SDL_RenderFillRect(renderer, &box);
}

std::size_t count_columns(const TextTable& table) {
  std::size_t columns = 0;
  for (const auto& row : table) columns = std::max(columns, row.size());
  return columns;
}

// A large table's measures are in the font's dots, each of two pixels.
constexpr int kLargeDot = 2;
constexpr int kLargeRowHeight = 11;
constexpr int kLargeGap = 7;  // between columns, and round the table

// Where each column begins. A row's last cell may run on under the later columns.
std::vector<int> large_columns(const TextTable& table) {
  std::vector<int> columns(count_columns(table));
  for (std::size_t i = 1; i < columns.size(); ++i) {
    for (const auto& row : table) {
      if (i >= row.size()) continue;
      columns[i] = std::max(columns[i], columns[i - 1] + text_width(row[i - 1]) + kLargeGap);
    }
  }
  return columns;
}

}  // namespace

std::vector<SDL_Rect> strokes_of(std::string text, SDL_Point at, int scale) {
  constexpr std::size_t kMostVerticesPerLetter = 64;
  std::vector<Vertex> vertices(text.size() * kMostVerticesPerLetter);
  const int count = stb_easy_font_print(0, 0, text.data(), nullptr, vertices.data(),
                                        static_cast<int>(vertices.size() * sizeof(Vertex)));
  const auto scaled = [scale](float length) { return static_cast<int>(length) * scale; };
  std::vector<SDL_Rect> strokes;
  for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) {
    const Vertex& first = vertices[4 * i];
    const Vertex& opposite = vertices[4 * i + 2];
    strokes.push_back({at.x + scaled(first.x), at.y + scaled(first.y), scaled(opposite.x - first.x),
                       scaled(opposite.y - first.y)});
  }
  return strokes;
}

int text_width(std::string text) { return stb_easy_font_width(text.data()); }

std::vector<std::string> wrap(const std::string& text, int width) {
  std::vector<std::string> lines(1);
  for (const unsigned char byte : text) {
    const bool continues_utf8 = (byte & 0xC0) == 0x80;
    if (continues_utf8) continue;
    std::string& line = lines.back();
    line += byte >= ' ' && byte <= '~' ? static_cast<char>(byte) : '?';
    if (stb_easy_font_width(line.data()) <= width) continue;
    const std::size_t space = line.rfind(' ');
    const bool at_space = space != std::string::npos;
    std::string rest = line.substr(at_space ? space + 1 : line.size() - 1);
    line.resize(at_space ? space : line.size() - 1);
    lines.push_back(std::move(rest));
  }
  return lines;
}

void draw_table(SDL_Renderer* renderer, const SDL_Rect& box, int scale, int column_width,
                const TextTable& table) {
  fill(renderer, box);
  const int spare = box.h / scale - static_cast<int>(table.size()) * kTextRowHeight;
  std::vector<int> columns(count_columns(table));
  for (std::size_t i = 1; i < columns.size(); ++i) columns[i] = columns[i - 1] + column_width;
  draw_cells(renderer,
             {box.x + kTextMargin * scale, box.y + std::clamp(spare, 0, kTextMargin) * scale},
             scale, kTextRowHeight, columns, table);
}

SDL_Point large_table_size(const TextTable& table) {
  const std::vector<int> columns = large_columns(table);
  int width = 0;
  for (const auto& row : table) {
    if (!row.empty()) width = std::max(width, columns[row.size() - 1] + text_width(row.back()));
  }
  const int height = static_cast<int>(table.size()) * kLargeRowHeight;
  return {(width + 2 * kLargeGap) * kLargeDot, (height + 2 * kLargeGap) * kLargeDot};
}

void draw_large_table(SDL_Renderer* renderer, const SDL_Rect& area, int scale,
                      const TextTable& table) {
  const SDL_Point size = large_table_size(table);
  const SDL_Rect box{area.x + (area.w - size.x * scale) / 2, area.y + (area.h - size.y * scale) / 2,
                     size.x * scale, size.y * scale};
  const int dot = kLargeDot * scale;
  fill(renderer, box);
  draw_cells(renderer, {box.x + kLargeGap * dot, box.y + kLargeGap * dot}, dot, kLargeRowHeight,
             large_columns(table), table);
}

void draw_notices(SDL_Renderer* renderer, const SDL_Rect& area, int scale,
                  const std::vector<std::string>& notices) {
  TextTable lines;
  for (const std::string& notice : notices) {
    for (const std::string& line : wrap(notice, area.w / scale - 2 * kTextMargin)) {
      lines.push_back({"", line});  // no label
    }
  }
  const int height = (static_cast<int>(lines.size()) * kTextRowHeight + 4) * scale;
  draw_table(renderer, {area.x, area.y + area.h - height, area.w, height}, scale, 0, lines);
}

}  // namespace mazerunner
