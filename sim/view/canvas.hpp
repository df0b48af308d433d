// A picture to draw smooth shapes and small letters on. Places and lengths are in units, each of
// `scale` pixels.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace mazerunner {

using Colour = std::uint32_t;  // 0xRRGGBB

Colour mix(Colour from, Colour to, float share);

struct Spot {
  float x = 0;
  float y = 0;
};

struct Area {
  Spot middle;
  float width = 0;
  float height = 0;

  [[nodiscard]] bool contains(Spot spot) const;
};

class Canvas {
 public:
  enum class Anchor { Left, Middle, Right };

  Canvas() = default;
  Canvas(int width, int height, int scale, Colour background);

  // `blur` is the width of its edge, for a glow or a shadow.
  void box(const Area& area, float corner, Colour colour, float opacity = 1, float blur = 0);
  void disc(Spot middle, float radius, Colour colour, float opacity = 1, float blur = 0);
  // With round ends.
  void line(Spot from, Spot to, float radius, Colour colour, float opacity = 1, float blur = 0);
  // `at` is the top of the letters, which must be ASCII.
  void text(Spot at, Anchor anchor, std::string words, Colour colour);
  static float width_of(std::string words);

  [[nodiscard]] int width_in_pixels() const { return width_; }
  [[nodiscard]] int height_in_pixels() const { return height_; }
  [[nodiscard]] std::span<const Colour> pixels() const { return pixels_; }

 private:
  // `distance` gives a spot's from the shape's edge, and is below 0 inside.
  void fill(const Area& bounds, Colour colour, float opacity, float blur, auto distance);

  int width_ = 0;
  int height_ = 0;
  int scale_ = 1;
  std::vector<Colour> pixels_;
};

}  // namespace mazerunner
