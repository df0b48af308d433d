// Reads the text in a picture, with the font of font_pkg.
#pragma once

#include <string>
#include <vector>

#include "devices/picture.hpp"

namespace mazerunner {

class Text {
 public:
  static constexpr int kColumns = 32;
  static constexpr int kRows = 29;
  static constexpr char kNoGlyph = '~';

  explicit Text(const Picture& picture);

  // In the characters of script_pkg.
  const std::string& row(int index) const { return rows_.at(index); }
  Rgb12 ink(int column, int row) const { return inks_.at(row * kColumns + column); }
  Rgb12 paper(int column, int row) const { return papers_.at(row * kColumns + column); }

  // The first row with these words, however far apart they stand; or -1.
  int find(const std::string& words) const;
  bool says(const std::string& words) const { return find(words) >= 0; }
  std::string page() const;

 private:
  std::vector<std::string> rows_;
  std::vector<Rgb12> inks_;
  std::vector<Rgb12> papers_;
};

}  // namespace mazerunner
