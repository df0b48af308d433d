// The board under the monitor: its drawing, and what keys and clicks do to it.
#include "view/panel.hpp"

#include <gmock/gmock.h>

#include <random>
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

  void mouse(Uint32 type, Uint8 button) {
    SDL_Event event{};
    event.button = {.type = type, .button = button, .state = type == SDL_MOUSEBUTTONDOWN};
    input_.handle(event);
  }

  // They stay for as long as the shortest press.
  std::uint64_t levels() {
    const Controls first = input_.take_frame().controls;
    for (int frame = 1; frame < PressQueue::kLeastFrames; ++frame) {
      EXPECT_EQ(input_.take_frame().controls, first);
    }
    return wiring_.levels_for(first);
  }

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
  input_.press(*find(Kind::Switch, 0));
  input_.release();
  input_.press(*find(Kind::Button, 0));
  EXPECT_EQ(levels(), 1 + 4 + 8);
  input_.release();
  input_.press(*find(Kind::Reset, 0));
  EXPECT_EQ(levels(), 8);
}

TEST_F(Board, AKeyboardGetsTheKeysOfCommandsUnlessCtrlIsHeld) {
  connect("has_ps2 1");
  EXPECT_EQ(key(SDL_SCANCODE_1, SDLK_1), std::nullopt);
  key(SDL_SCANCODE_UP, SDLK_UP);
  EXPECT_EQ(key(SDL_SCANCODE_R, SDLK_r, true, KMOD_LCTRL), ViewerCommand::Restart);
  const UserInput frame = input_.take_frame();
  EXPECT_THAT(frame.keys, ElementsAre(FieldsAre(0x16, true), FieldsAre(0xE075, true)));
  EXPECT_EQ(frame.controls.switches, 0);
}

TEST_F(Board, TheDesignHasTheMouseFromAClickUntilEscape) {
  connect("has_ps2 1");
  input_.give_mouse();
  EXPECT_FALSE(input_.gives_mouse());
  input_.set_has_mouse(true);
  input_.give_mouse();
  SDL_Event motion{};
  motion.motion = {.type = SDL_MOUSEMOTION, .xrel = 5, .yrel = 7};
  input_.handle(motion);
  input_.handle(motion);
  mouse(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_RIGHT);
  EXPECT_THAT(input_.take_frame().mouse, FieldsAre(10, -14, MouseMove::kRight));

  EXPECT_EQ(key(SDL_SCANCODE_ESCAPE, SDLK_ESCAPE), std::nullopt);
  input_.handle(motion);
  levels();
  EXPECT_THAT(input_.take_frame().mouse, FieldsAre(0, 0, 0));
  EXPECT_EQ(key(SDL_SCANCODE_ESCAPE, SDLK_ESCAPE), ViewerCommand::Quit);
}

TEST(PressQueue, KeepsEveryStrokeInOrderAndMakesNoneTooShort) {
  std::mt19937 random(28);
  PressQueue queue;
  std::array<bool, 4> is_down{};
  std::array<int, 4> changed_at{-9, -9, -9, -9};
  std::deque<KeyStroke> given;
  for (int frame = 0; frame < 1100; ++frame) {
    while (frame < 1000 && given.size() < 20 && random() % 2 == 0) {
      const std::uint16_t code = random() % 4;
      given.push_back({code, is_down.at(code) = !is_down.at(code)});
      queue.add(given.back());
    }
    for (const KeyStroke& stroke : queue.take_strokes()) {
      ASSERT_THAT(stroke, FieldsAre(given.at(0).code, given.at(0).is_press));
      given.pop_front();
      EXPECT_GE(frame - std::exchange(changed_at.at(stroke.code), frame), 3);
    }
  }
  EXPECT_TRUE(given.empty());
}

TEST(PressQueue, ASlowDesignIsNotFloodedAndNoKeyStaysDown) {
  PressQueue queue;
  queue.add({7, true});
  queue.take_strokes();
  for (int repeat = 0; repeat < 30; ++repeat) queue.add({7, true});
  EXPECT_THAT(queue.take_strokes(), ElementsAre(FieldsAre(7, true)));

  for (int tap = 0; tap < 1001; ++tap) queue.hold(tap % 2 == 0 ? 5 : 2);
  queue.hold(0);
  for (int frame = 0; frame < 60; ++frame) queue.take_buttons();
  EXPECT_EQ(queue.take_buttons(), 0);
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
