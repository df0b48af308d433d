// Lays out the lab board, and draws it.
#include "view/panel.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <regex>

#include "desktop/window/text.hpp"
#include "view/panel_parts.hpp"

namespace mazerunner {
namespace {

using enum Canvas::Anchor;
using Kind = Panel::Part::Kind;

constexpr float kMargin = 12;
constexpr float kInnerWidth = Panel::kWidth - 2 * kMargin;
constexpr float kHeaderHeight = 24;
constexpr float kTextHeight = 11;
constexpr int kTerminalLines = 6;
constexpr Colour kPortColour = 0xE8F0EC;
constexpr Colour kKeyColour = 0xFFC94D;
constexpr Colour kFaintColour = 0x7FA79D;

// The pads' bits from left to right, as on a board whose four keys are in a row.
constexpr std::array kButtonOrder{3, 0, 2, 1, 4, 5, 6, 7, 11, 8, 10, 9, 12, 13, 14, 15};

// viewer_input.cpp gives the keys these meanings.
std::string key_of(const Panel::Part& part, const Wiring& wiring) {
  constexpr std::array kKeys{"Up", "Right", "Down", "Left", "Backspace", "B", "Space", "Enter",
                             "W",  "D",     "S",    "A",    "Q",         "F", "E",     "X"};
  if (part.kind == Kind::Reset) return "Delete";
  if (part.kind == Kind::Switch) {
    return part.number < 20 ? fmt::format("{}{}", part.number < 10 ? "" : "^", part.number % 10)
                            : "";
  }
  return part.number == 4 && wiring.buttons[6].bit == 0 ? "Space" : kKeys.at(part.number);
}

// The end of a name says more than its start: btn_left, btn_right.
std::string shortened(const std::string& name, float width) {
  std::string text = wrap(name, Panel::kWidth).front();
  if (Canvas::width_of(text) <= width) return text;
  while (text.size() > 1 && Canvas::width_of(".." + text) > width) text.erase(0, 1);
  return ".." + text;
}

// Empty if all of it fits.
std::string start_that_fits(std::string name, float width) {
  if (wrap(name, Panel::kWidth).front() != name || Canvas::width_of(name) <= width) return {};
  while (!name.empty() && Canvas::width_of(name) > width) name.pop_back();
  return name;
}

// "sw" and "3" of sw[3].
std::pair<std::string, std::string> bus_and_index(const std::string& port) {
  static const std::regex kBit(R"((.*)\[(\d+)\])");
  std::smatch match;
  if (!std::regex_match(port, match, kBit)) return {port, ""};
  return {match.str(1), match.str(2)};
}

}  // namespace

Panel::Panel(Wiring wiring) : wiring_(std::move(wiring)) {
  float top = kHeaderHeight;
  lay_out_buttons(top);
  lay_out_row(Kind::Led, wiring_.leds, top);
  std::vector<std::string> switches;
  for (const Control& each : wiring_.switches) switches.push_back(each.port);
  lay_out_row(Kind::Switch, switches, top);
  if (wiring_.has_serial_in || wiring_.has_serial_out) {
    const float height = kTerminalLines * kTextHeight + 10;
    parts_.push_back(
        {Kind::Terminal, 0, {{kWidth / 2.0F, top + height / 2}, kInnerWidth, height}, ""});
    top += height + 8;
  }
  if (top > kHeaderHeight || wiring_.has_ps2) height_ = static_cast<int>(top);
}

// They share their rows with the digits.
void Panel::lay_out_buttons(float& top) {
  constexpr float kRowHeight = 62;
  const float digits = kDigitWidth * static_cast<float>(wiring_.digits);
  const float display = wiring_.digits > 0 ? digits + 12 : 0;
  display_ = {{kMargin + display / 2, top + kDigitHeight / 2 + 2}, display, kDigitHeight};

  std::vector<Part> buttons;
  for (const int number : kButtonOrder) {
    const Control& button = wiring_.buttons.at(number);
    if (button.bit != 0) buttons.push_back({Kind::Button, number, {}, button.port});
  }
  if (!wiring_.resets.empty()) buttons.push_back({Kind::Reset, 0, {}, wiring_.resets.front().port});
  const float room = kInnerWidth - display;
  const int count = static_cast<int>(buttons.size());
  const int in_row = std::clamp(static_cast<int>(room / 52), 1, std::max(count, 1));
  const float pitch = std::min(room / static_cast<float>(in_row), 88.0F);
  for (int i = 0; i < count; ++i) {
    const int row = i / in_row;
    const Spot middle{kWidth - kMargin - pitch * (static_cast<float>(in_row - i % in_row) - 0.5F),
                      top + 27 + kRowHeight * static_cast<float>(row)};
    buttons[i].area = {middle, pitch, 32};
    parts_.push_back(buttons[i]);
  }
  const int rows = std::max((count + in_row - 1) / in_row, wiring_.digits > 0 ? 1 : 0);
  top += kRowHeight * static_cast<float>(rows);
}

void Panel::lay_out_row(Kind kind, const std::vector<std::string>& ports, float& top) {
  if (std::ranges::all_of(ports, &std::string::empty)) return;
  // An LED is above the switch of its number, unless there are too many for that.
  const std::size_t most = std::max(wiring_.leds.size(), wiring_.switches.size());
  const std::size_t places = most <= 18 ? most : ports.size();
  const float pitch = std::min(kInnerWidth / static_cast<float>(places), 76.0F);
  const bool is_led = kind == Kind::Led;
  for (int i = 0; i < std::ssize(ports); ++i) {
    const Spot middle{std::round(kWidth - kMargin - pitch * (static_cast<float>(i) + 0.5F)),
                      top + (is_led ? 9.0F : 27.0F)};
    parts_.push_back({kind, i, {middle, pitch, is_led ? 14.0F : 34.0F}, ports[i]});
  }
  top += is_led ? 42 : 72;
}

const Panel::Part* Panel::part_at(Spot spot) const {
  const auto part =
      std::ranges::find_if(parts_, [spot](const Part& each) { return each.area.contains(spot); });
  return part != parts_.end() ? &*part : nullptr;
}

void Panel::take(const BoardFrame& frame) {
  frame_ = frame;
  for (const char byte : frame.received) print(byte);
}

// It knows the ends of lines and backspace, and leaves out the sequences that move or colour text.
void Panel::print(char byte) {
  if (is_in_escape_ || byte == '\x1B') {
    is_in_escape_ = std::isalpha(static_cast<unsigned char>(byte)) == 0;
    return;
  }
  const bool is_letter = byte >= ' ' && byte <= '~';
  const std::string shown =
      is_letter ? std::string(1, byte) : fmt::format("<{:02X}>", static_cast<unsigned char>(byte));
  const bool had_returned = std::exchange(has_returned_, byte == '\r');
  if (byte == '\b') {
    if (!terminal_.back().empty()) terminal_.back().pop_back();
  } else if (byte == '\r' || byte == '\n') {
    if (byte == '\r' || !had_returned) terminal_.emplace_back();
  } else if (Canvas::width_of(terminal_.back() + shown) > kInnerWidth - 20) {
    terminal_.push_back(shown);
  } else {
    terminal_.back() += shown;
  }
  if (terminal_.size() > kTerminalLines) terminal_.pop_front();
}

Canvas Panel::unchanging_parts(int scale) const {
  Canvas canvas(kWidth, height_, scale, kBackground);
  canvas.text({kMargin, 8}, Left, shortened(wiring_.board, 150), kPortColour);
  if (wiring_.digits > 0) canvas.box(display_, 4, 0x0B0B0D);
  for (const Part& part : parts_) {
    const Spot middle = part.area.middle;
    if (part.kind == Kind::Terminal) canvas.box(part.area, 4, 0x0B0B0D);
    if (part.kind == Kind::Terminal || part.kind == Kind::Led || part.port.empty()) continue;
    canvas.text({middle.x, middle.y - 26}, Middle, key_of(part, wiring_), kKeyColour);
    if (part.kind == Kind::Switch) continue;
    canvas.text({middle.x, middle.y + 18}, Middle, shortened(part.port, part.area.width - 4),
                kPortColour);
  }
  label_row(canvas, Kind::Led, 8);
  label_row(canvas, Kind::Switch, 19);
  return canvas;
}

// The bits of a bus get their indexes, and its name once, under them all.
void Panel::label_row(Canvas& canvas, Kind kind, float below) const {
  for (auto first = parts_.begin(); first != parts_.end();) {
    const auto [bus, first_index] = bus_and_index(first->port);
    const auto end = std::find_if(first + 1, parts_.end(), [&, bus = bus](const Part& part) {
      return part.kind != first->kind || bus_and_index(part.port).first != bus;
    });
    if (first->kind == kind && !bus.empty()) {
      const float top = first->area.middle.y + below;
      for (auto part = first; part != end; ++part) {
        canvas.text({part->area.middle.x, top}, Middle, bus_and_index(part->port).second,
                    kFaintColour);
      }
      const float width = first->area.width * static_cast<float>(end - first);
      const float middle = (first->area.middle.x + end[-1].area.middle.x) / 2;
      // A lone name has two lines to itself.
      const std::string start = first_index.empty() ? start_that_fits(bus, width - 2) : "";
      canvas.text({middle, top}, Middle, start, kPortColour);
      const std::string name = shortened(bus.substr(start.size()), width - 2);
      const float y = first_index.empty() && start.empty() ? top : top + kTextHeight;
      if (end - first > 1) {
        canvas.box({{middle, y + 3.5F}, width - first->area.width / 2, 1}, 0, kFaintColour, 0.5F);
        canvas.box({{middle, y + 3.5F}, Canvas::width_of(name) + 10, 3}, 0, kBackground);
      }
      canvas.text({middle, y}, Middle, name, kPortColour);
    }
    first = end;
  }
}

std::string Panel::hint(const Hand& hand) const {
  const Part* const pointed = hand.pointer ? part_at(*hand.pointer) : nullptr;
  if (pointed != nullptr && !pointed->port.empty()) return shortened(pointed->port, 400);
  std::vector<std::string> hints;
  const bool has_keyboard = wiring_.has_ps2 && !frame_.has_mouse;
  const bool takes_keys = has_keyboard || hand.is_typing;
  if (has_keyboard) hints.emplace_back("PS/2 keyboard");
  if (frame_.has_mouse) {
    hints.emplace_back(hand.gives_mouse ? "Esc frees the mouse" : "Click for the PS/2 mouse");
  }
  if (wiring_.has_serial_in) {
    hints.emplace_back(hand.is_typing ? "Tab leaves the terminal" : "Tab types in the terminal");
  }
  if (takes_keys && !wiring_.switches.empty()) hints.emplace_back("Ctrl+digit flips a switch");
  if (wiring_.switches.size() > 10) hints.emplace_back("^ is Shift");
  hints.emplace_back(takes_keys ? "Ctrl+R restarts" : "R restarts");
  return fmt::format("{}", fmt::join(hints, "    "));
}

void Panel::draw_terminal(const Area& area, bool is_typing) {
  constexpr Colour kInk = 0xB8F5C4;
  Spot at{area.middle.x - area.width / 2 + 8, area.middle.y - area.height / 2 + 6};
  canvas_.text({at.x + area.width - 16, at.y + (kTerminalLines - 1) * kTextHeight}, Right,
               fmt::format("{} baud", frame_.baud), kFaintColour);
  for (const std::string& line : terminal_) {
    canvas_.text(at, Left, line, kInk);
    at.y += kTextHeight;
  }
  const Spot cursor{at.x + Canvas::width_of(terminal_.back()) + 3, at.y - kTextHeight + 4};
  canvas_.box({cursor, 5, 9}, 0, kInk, is_typing ? 1 : 0.25F);
}

const Canvas& Panel::draw(const Hand& hand, int scale) {
  if (background_.width_in_pixels() != kWidth * scale) background_ = unchanging_parts(scale);
  canvas_ = background_;
  canvas_.text({kWidth - kMargin, 8}, Right, hint(hand), kFaintColour);
  for (int i = 0; i < std::ssize(frame_.lamps.digits); ++i) {
    const float from_middle = static_cast<float>(wiring_.digits - 1 - 2 * i) / 2;
    draw_digit(canvas_, {display_.middle.x + kDigitWidth * from_middle, display_.middle.y},
               frame_.lamps.digits[i]);
  }
  const unsigned pressed = difference(hand.controls.pads, {});
  for (const Part& part : parts_) {
    const Spot middle = part.area.middle;
    switch (part.kind) {
      case Kind::Button:
        draw_button(canvas_, middle, (pressed >> part.number & 1U) != 0, false);
        break;
      case Kind::Reset: draw_button(canvas_, middle, hand.controls.reset, true); break;
      case Kind::Led: draw_led(canvas_, middle, frame_.lamps.leds.at(part.number)); break;
      case Kind::Switch: {
        const std::uint64_t bit = wiring_.switches[part.number].bit;
        draw_switch(canvas_, middle, (frame_.levels & bit) != 0, bit != 0);
        break;
      }
      case Kind::Terminal: draw_terminal(part.area, hand.is_typing); break;
    }
  }
  return canvas_;
}

}  // namespace mazerunner
