// The board under the monitor: its drawing, and what keys and clicks do to it.
#include "view/panel.hpp"

#include <gmock/gmock.h>

#include <sstream>

#include "view/viewer_input.hpp"

namespace mazerunner {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using Kind = Panel::Part::Kind;

class Board : public testing::Test {
 protected:
  void connect(const std::string& more = "") {
    std::istringstream lines(
        "button 0 1 up\nbutton 4 2 fire\nreset 4 rst_n\nswitch 8 sw[0]\nswitch 0\nswitch 16 sw[2]\n"
        "active_low 4\nled led[0]\nled led[1]\ndigits 2\n" +
        more);
    wiring_ = read_wiring(lines);
    input_.connect(wiring_);
    panel_.emplace(wiring_);
  }

  std::optional<ViewerCommand> key(SDL_Scancode place, SDL_Keycode meaning, bool is_press = true,
                                   Uint16 modifiers = 0) {
    SDL_Event event{};
    event.type = is_press ? SDL_KEYDOWN : SDL_KEYUP;
    event.key.keysym = {place, meaning, modifiers, 0};
    return input_.handle(event);
  }

  std::uint64_t levels() { return wiring_.levels_for(input_.take_frame().controls); }

  // As a mouse would find it.
  const Panel::Part* find(Kind kind, int number) {
    for (int y = 0; y < panel_->height(); y += 4) {
      for (int x = 0; x < Panel::kWidth; x += 4) {
        const Panel::Part* part = panel_->part_at({static_cast<float>(x), static_cast<float>(y)});
        if (part != nullptr && part->kind == kind && part->number == number) return part;
      }
    }
    throw std::runtime_error("no such part");
  }

  Wiring wiring_;
  ViewerInput input_;
  std::optional<Panel> panel_;
};

TEST_F(Board, KeysPressButtonsAndFlipSwitches) {
  connect();
  EXPECT_EQ(levels(), 4);
  key(SDL_SCANCODE_SPACE, SDLK_SPACE);
  key(SDL_SCANCODE_2, SDLK_2);
  EXPECT_EQ(levels(), 2 + 4 + 16);
  key(SDL_SCANCODE_SPACE, SDLK_SPACE, false);
  key(SDL_SCANCODE_DELETE, SDLK_DELETE);
  key(SDL_SCANCODE_DELETE, SDLK_DELETE, false);
  EXPECT_EQ(levels(), 16);
  EXPECT_EQ(levels(), 4 + 16);
}

TEST_F(Board, SoDoesTheMouse) {
  connect();
  input_.press(find(Kind::Switch, 0));
  input_.release();
  input_.press(find(Kind::Button, 0));
  EXPECT_EQ(levels(), 1 + 4 + 8);
  input_.release();
  input_.press(find(Kind::Reset, 0));
  EXPECT_EQ(levels(), 8);
}

TEST_F(Board, AKeyboardGetsTheKeysOfCommandsUnlessCtrlIsHeld) {
  connect("has_keyboard 1");
  EXPECT_EQ(key(SDL_SCANCODE_1, SDLK_1), std::nullopt);
  key(SDL_SCANCODE_UP, SDLK_UP, false);
  EXPECT_EQ(key(SDL_SCANCODE_R, SDLK_r, true, KMOD_LCTRL), ViewerCommand::Restart);
  const UserInput frame = input_.take_frame();
  EXPECT_THAT(frame.keys, ElementsAre(FieldsAre(0x16, true), FieldsAre(0xE075, false)));
  EXPECT_EQ(frame.controls.switches, 0);
}

TEST_F(Board, TabChoosesTheTerminal) {
  connect("has_serial_in 1");
  key(SDL_SCANCODE_RETURN, SDLK_RETURN);
  key(SDL_SCANCODE_TAB, SDLK_TAB);
  key(SDL_SCANCODE_BACKSPACE, SDLK_BACKSPACE);
  const UserInput frame = input_.take_frame();
  EXPECT_EQ(frame.typed, "\b");
  EXPECT_FALSE(has(frame.controls.pads[0], Buttons::A));
}

TEST_F(Board, AnLedIsDrawnAsBrightAsItIs) {
  connect();
  const Spot led = find(Kind::Led, 1)->area.middle;
  unsigned last = 0;
  for (const float brightness : {0.0F, 0.1F, 0.5F, 1.0F}) {
    BoardFrame frame;
    frame.lamps.leds[1] = brightness;
    panel_->take(frame);
    const auto at = static_cast<std::size_t>(led.y) * Panel::kWidth + static_cast<int>(led.x);
    const unsigned green = panel_->draw({}, 1).pixels()[at] >> 8U & 0xFFU;
    EXPECT_GT(green, last);
    last = green;
  }
}

TEST(Panel, TakesNoRoomIfTheDesignHasNothingOnIt) { EXPECT_EQ(Panel({}).height(), 0); }

}  // namespace
}  // namespace mazerunner
