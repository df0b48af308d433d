// How a lab board's parts look.
#include "view/panel_parts.hpp"

#include <array>
#include <cmath>

namespace mazerunner {
namespace {

// A screen's levels are not in proportion to the light that it gives.
float on_screen(float brightness) { return std::pow(brightness, 1 / 2.2F); }

void draw_shadow(Canvas& canvas, Area area, float corner) {
  area.middle.y += 1.5F;
  canvas.box(area, corner, 0x000000, 0.8F, 6);
}

}  // namespace

void draw_led(Canvas& canvas, Spot middle, float brightness) {
  const float level = on_screen(brightness);
  canvas.box({middle, 16, 7}, 1, 0x8C959B);
  canvas.box({middle, 11, 8}, 1.5F, mix(0x27392C, 0x5CFF7A, level));
  if (level == 0) return;
  canvas.box({middle, 16, 12}, 6, 0x5CFF7A, 0.6F * level, 14);
  canvas.box({middle, 6, 3}, 1.5F, 0xF0FFF0, level * level, 2);
}

void draw_switch(Canvas& canvas, Spot middle, bool is_up, bool is_used) {
  const float opacity = is_used ? 1 : 0.22F;
  const Area body{middle, 16, 30};
  if (is_used) draw_shadow(canvas, body, 2);
  canvas.box(body, 2, 0xC3CACF, opacity);
  canvas.box({middle, 10, 24}, 1.5F, 0x14171A, opacity);
  const Spot knob{middle.x, middle.y + (is_up ? -6.0F : 6.0F)};
  canvas.box({knob, 10, 12}, 1.5F, is_up ? 0xFFC94D : 0x6A737B, opacity);
  for (const float ridge : {-3.0F, 0.0F, 3.0F}) {
    canvas.box({{knob.x, knob.y + ridge + 0.5F}, 8, 1}, 0, 0x000000, 0.3F * opacity);
  }
}

void draw_button(Canvas& canvas, Spot middle, bool is_pressed, bool is_reset) {
  const Area body{middle, 26, 26};
  draw_shadow(canvas, body, 3);
  canvas.box(body, 3, 0xC3CACF);
  for (const float x : {-9.5F, 9.5F}) {
    for (const float y : {-9.5F, 9.5F}) canvas.disc({middle.x + x, middle.y + y}, 1.5F, 0x4A5056);
  }
  canvas.disc(middle, 9, 0x101214);
  if (is_pressed) {
    canvas.disc(middle, 7, 0xFFC94D);
    return;
  }
  canvas.disc({middle.x, middle.y - 0.7F}, 7.8F, is_reset ? 0xC8372D : 0x363C42);
  canvas.disc({middle.x - 2, middle.y - 3}, 3, 0xFFFFFF, 0.3F, 5);
}

void draw_digit(Canvas& canvas, Spot middle, const LampsSeen::Digit& segments) {
  constexpr Colour kDark = 0x2A1513;
  constexpr Colour kLit = 0xFF4A30;
  // Each segment's ends, with the digit from -1 to 1 both ways.
  constexpr std::array<std::array<Spot, 2>, 7> kEnds{{
      {{{-0.55F, -1}, {0.55F, -1}}},
      {{{1, -0.8F}, {1, -0.2F}}},
      {{{1, 0.2F}, {1, 0.8F}}},
      {{{-0.55F, 1}, {0.55F, 1}}},
      {{{-1, 0.2F}, {-1, 0.8F}}},
      {{{-1, -0.8F}, {-1, -0.2F}}},
      {{{-0.55F, 0}, {0.55F, 0}}},
  }};
  const auto slanted = [middle](Spot spot) {
    return Spot{middle.x - 1.5F + 8 * spot.x - 1.8F * spot.y, middle.y + 17 * spot.y};
  };
  for (std::size_t i = 0; i < kEnds.size(); ++i) {
    const float level = on_screen(segments[i]);
    const Spot from = slanted(kEnds[i][0]);
    const Spot to = slanted(kEnds[i][1]);
    if (level > 0) canvas.line(from, to, 3, kLit, 0.5F * level, 7);
    canvas.line(from, to, 1.9F, mix(kDark, kLit, level));
  }
  canvas.disc(slanted({1.75F, 1}), 2, mix(kDark, kLit, on_screen(segments.back())));
}

}  // namespace mazerunner
