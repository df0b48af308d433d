// Each shape is a function for the distance from its edge, which also says how much of a pixel on
// that edge it covers.
#include "view/canvas.hpp"

#include <algorithm>
#include <cmath>

#include "desktop/window/text.hpp"

namespace mazerunner {
namespace {

float length_of(float x, float y) { return std::sqrt(x * x + y * y); }

}  // namespace

Colour mix(Colour from, Colour to, float share) {
  const auto weight = static_cast<Colour>(256 * std::clamp(share, 0.0F, 1.0F));
  Colour mixed = 0;
  for (const Colour channels : {0xFF00FFU, 0x00FF00U}) {
    mixed |= ((from & channels) * (256 - weight) + (to & channels) * weight) >> 8U & channels;
  }
  return mixed;
}

bool Area::contains(Spot spot) const {
  return 2 * std::abs(spot.x - middle.x) <= width && 2 * std::abs(spot.y - middle.y) <= height;
}

Canvas::Canvas(int width, int height, int scale, Colour background)
    : width_(width * scale),
      height_(height * scale),
      scale_(scale),
      pixels_(static_cast<std::size_t>(width_) * height_, background) {}

void Canvas::fill(const Area& bounds, Colour colour, float opacity, float blur, auto distance) {
  const auto scale = static_cast<float>(scale_);
  const float edge = std::max(blur, 1 / scale);
  const auto range = [&](float middle, float length, int most) {
    const float reach = (length + edge) / 2;
    return std::pair(std::max(0, static_cast<int>((middle - reach) * scale)),
                     std::min(most, static_cast<int>((middle + reach) * scale) + 1));
  };
  const auto [left, right] = range(bounds.middle.x, bounds.width, width_);
  const auto [top, bottom] = range(bounds.middle.y, bounds.height, height_);
  for (int y = top; y < bottom; ++y) {
    for (int x = left; x < right; ++x) {
      const Spot spot{(static_cast<float>(x) + 0.5F) / scale,
                      (static_cast<float>(y) + 0.5F) / scale};
      const float cover = std::clamp(0.5F - distance(spot) / edge, 0.0F, 1.0F);
      Colour& pixel = pixels_[static_cast<std::size_t>(y) * width_ + x];
      pixel = mix(pixel, colour, opacity * (blur > 0 ? cover * cover : cover));
    }
  }
}

void Canvas::box(const Area& area, float corner, Colour colour, float opacity, float blur) {
  fill(area, colour, opacity, blur, [&](Spot spot) {
    const float across = std::abs(spot.x - area.middle.x) - area.width / 2 + corner;
    const float down = std::abs(spot.y - area.middle.y) - area.height / 2 + corner;
    const float inside = std::min(std::max(across, down), 0.0F);
    return length_of(std::max(across, 0.0F), std::max(down, 0.0F)) + inside - corner;
  });
}

void Canvas::disc(Spot middle, float radius, Colour colour, float opacity, float blur) {
  box({middle, 2 * radius, 2 * radius}, radius, colour, opacity, blur);
}

void Canvas::line(Spot from, Spot to, float radius, Colour colour, float opacity, float blur) {
  const Spot along{to.x - from.x, to.y - from.y};
  const Area bounds{{from.x + along.x / 2, from.y + along.y / 2},
                    std::abs(along.x) + 2 * radius,
                    std::abs(along.y) + 2 * radius};
  fill(bounds, colour, opacity, blur, [&](Spot spot) {
    const Spot offset{spot.x - from.x, spot.y - from.y};
    const float share = std::clamp(
        (offset.x * along.x + offset.y * along.y) / (along.x * along.x + along.y * along.y), 0.0F,
        1.0F);
    return length_of(offset.x - share * along.x, offset.y - share * along.y) - radius;
  });
}

void Canvas::text(Spot at, Anchor anchor, std::string words, Colour colour) {
  if (anchor != Anchor::Left) at.x -= width_of(words) / (anchor == Anchor::Middle ? 2 : 1);
  const SDL_Point corner{static_cast<int>(at.x) * scale_, static_cast<int>(at.y) * scale_};
  for (const SDL_Rect& stroke : strokes_of(std::move(words), corner, scale_)) {
    for (int y = std::max(stroke.y, 0); y < std::min(stroke.y + stroke.h, height_); ++y) {
      for (int x = std::max(stroke.x, 0); x < std::min(stroke.x + stroke.w, width_); ++x) {
        pixels_[static_cast<std::size_t>(y) * width_ + x] = colour;
      }
    }
  }
}

float Canvas::width_of(std::string words) {
  return static_cast<float>(text_width(std::move(words)));
}

}  // namespace mazerunner
