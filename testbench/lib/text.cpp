// A character is recognised when the dots of one colour make exactly a glyph.
#include "lib/text.hpp"

#include <algorithm>
#include <map>

#include "model/rtl_types.hpp"
#include "rtl_written.hpp"

namespace mazerunner {
namespace {

constexpr int kDots = 8;
constexpr int kDotPixels = 2;
constexpr int kCharacterPixels = kDots * kDotPixels;

using Shape = std::uint64_t;  // bit 8y + x

std::map<Shape, char> load_font() {
  const std::string& names = written::kGlyphNames;
  std::map<Shape, char> font;
  for (std::size_t glyph = 0; glyph < names.size(); ++glyph) {
    Shape shape = 0;
    for (int dot = 0; dot < kDots * kDots; ++dot) {
      const std::string& art = written::kFontSheet.at(glyph / 8 * kDots + dot / kDots);
      if (art[glyph % 8 * (kDots + 1) + dot % kDots] == '#') shape |= Shape{1} << dot;
    }
    font[shape] = names[glyph];
  }
  return font;
}

// For each colour, the dots that are wholly of it.
std::map<Rgb12, Shape> shapes_at(const Picture& picture, int left, int top) {
  std::map<Rgb12, Shape> shapes;
  for (int dot = 0; dot < kDots * kDots; ++dot) {
    const int x = left + dot % kDots * kDotPixels;
    const int y = top + dot / kDots * kDotPixels;
    const Rgb12 colour = picture.at(x, y);
    if (picture.at(x + 1, y) == colour && picture.at(x, y + 1) == colour &&
        picture.at(x + 1, y + 1) == colour) {
      shapes[colour] |= Shape{1} << dot;
    }
  }
  return shapes;
}

bool is_bright(Rgb12 colour) {
  return std::max({colour >> 8, colour >> 4 & 0xF, colour & 0xF}) >= 0xC;
}

}  // namespace

Text::Text(const Picture& picture) {
  static const auto kFont = load_font();
  for (int row = 0; row < kRows; ++row) {
    rows_.emplace_back(kColumns, kNoGlyph);
    for (int column = 0; column < kColumns; ++column) {
      Rgb12& ink = inks_.emplace_back();
      Rgb12& paper = papers_.emplace_back();
      for (const auto& [colour, shape] : shapes_at(picture, kTextLeft + column * kCharacterPixels,
                                                   kTextTop + row * kCharacterPixels)) {
        const bool blank = shape == ~Shape{0} && !is_bright(colour);
        const auto glyph = kFont.find(blank ? 0 : shape);
        if (glyph != kFont.end()) rows_[row][column] = glyph->second;
        (glyph == kFont.end() || blank ? paper : ink) = colour;
      }
    }
  }
}

int Text::find(const std::string& words) const {
  for (int index = 0; index < kRows; ++index) {
    std::string squeezed = rows_[index];
    const auto both_spaces = [](char a, char b) { return a == ' ' && b == ' '; };
    squeezed.erase(std::unique(squeezed.begin(), squeezed.end(), both_spaces), squeezed.end());
    if (squeezed.find(words) != std::string::npos) return index;
  }
  return -1;
}

std::string Text::page() const {
  std::string page;
  for (const std::string& row : rows_) page += row + '\n';
  return page;
}

}  // namespace mazerunner
