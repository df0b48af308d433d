// How a lab board's parts look. Each is drawn about its middle.
#pragma once

#include "devices/lamps.hpp"
#include "view/canvas.hpp"

namespace mazerunner {

inline constexpr float kDigitWidth = 32;
inline constexpr float kDigitHeight = 50;

void draw_led(Canvas& canvas, Spot middle, float brightness);
// One that the design does not use is drawn faintly.
void draw_switch(Canvas& canvas, Spot middle, bool is_up, bool is_used);
void draw_button(Canvas& canvas, Spot middle, bool is_pressed, bool is_reset);
void draw_digit(Canvas& canvas, Spot middle, const LampsSeen::Digit& segments);

}  // namespace mazerunner
