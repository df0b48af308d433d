// Keys and game controllers on their way to the two pads.
#include <gtest/gtest.h>

#include "frontend/controllers.hpp"
#include "frontend/events.hpp"
#include "frontend/keyboard.hpp"
#include "frontend/pad_queue.hpp"

namespace mazerunner {
namespace {

using enum Buttons;

TEST(Keyboard, HasTheDocumentedKeys) {
  const std::map<SDL_Scancode, Pads> keys{
      {SDL_SCANCODE_UP, {Up, None}},        {SDL_SCANCODE_DOWN, {Down, None}},
      {SDL_SCANCODE_LEFT, {Left, None}},    {SDL_SCANCODE_RIGHT, {Right, None}},
      {SDL_SCANCODE_BACKSPACE, {A, None}},  {SDL_SCANCODE_B, {B, None}},
      {SDL_SCANCODE_C, {C, None}},          {SDL_SCANCODE_SPACE, {C, None}},
      {SDL_SCANCODE_RETURN, {Start, None}}, {SDL_SCANCODE_W, {None, Up}},
      {SDL_SCANCODE_A, {None, Left}},       {SDL_SCANCODE_S, {None, Down}},
      {SDL_SCANCODE_D, {None, Right}},      {SDL_SCANCODE_E, {None, C}},
      {SDL_SCANCODE_Q, {None, None}}};
  Keyboard keyboard;
  for (const auto& [key, pads] : keys) {
    EXPECT_EQ(keyboard.handle(key_event(SDL_KEYDOWN, key)), std::nullopt);
    EXPECT_EQ(keyboard.pads(), pads) << SDL_GetScancodeName(key);
    keyboard.handle(key_event(SDL_KEYUP, key));
  }
}

TEST(Keyboard, GoesByPositionForPad2AndByLetterForBAndC) {
  Keyboard keyboard;
  keyboard.handle(key_event(SDL_KEYDOWN, SDL_SCANCODE_W, SDLK_z));  // AZERTY
  keyboard.handle(key_event(SDL_KEYDOWN, SDL_SCANCODE_N, SDLK_b));  // Dvorak
  keyboard.handle(key_event(SDL_KEYDOWN, SDL_SCANCODE_C, 0x441));   // Russian
  EXPECT_EQ(keyboard.pads(), (Pads{B | C, Up}));
}

TEST(Keyboard, HoldsAButtonUntilBothItsKeysAreUp) {
  Keyboard keyboard;
  keyboard.handle(key_event(SDL_KEYDOWN, SDL_SCANCODE_C));
  keyboard.handle(key_event(SDL_KEYDOWN, SDL_SCANCODE_SPACE));
  keyboard.handle(key_event(SDL_KEYUP, SDL_SCANCODE_C));
  EXPECT_EQ(keyboard.pads(), (Pads{C, None}));
}

TEST(Keyboard, LetsGoOfEverythingWhenFocusIsLost) {
  Keyboard keyboard;
  for (const SDL_Scancode key : {SDL_SCANCODE_UP, SDL_SCANCODE_D, SDL_SCANCODE_F7}) {
    keyboard.handle(key_event(SDL_KEYDOWN, key));
  }
  EXPECT_TRUE(keyboard.fast_forward());
  keyboard.handle(focus_lost_event());
  EXPECT_EQ(keyboard.pads(), Pads{});
  EXPECT_FALSE(keyboard.fast_forward());
}

TEST(Keyboard, RepeatsNoCommandButStep) {
  Keyboard keyboard;
  SDL_Event event = key_event(SDL_KEYDOWN, SDL_SCANCODE_M, SDLK_m);
  EXPECT_EQ(keyboard.handle(event), Command::Mute);
  event.key.repeat = 1;
  EXPECT_EQ(keyboard.handle(event), std::nullopt);
  event.key.keysym.scancode = SDL_SCANCODE_F6;
  EXPECT_EQ(keyboard.handle(event), Command::Step);
}

TEST(PadQueue, GivesEachOfTwoQuickTapsAFrame) {
  PadQueue queue;
  for (const Buttons held : {Up, None, Up, None}) queue.hold({None, held});
  for (const Buttons held : {Up, None, Up, None, None}) {
    EXPECT_EQ(queue.take_frame(), (Pads{None, held}));
  }
}

TEST(PadQueue, DelaysNoPressThatCanShareAFrame) {
  PadQueue queue;
  queue.hold({Up, None});
  queue.hold({Up | C, None});
  queue.hold({Up | C, Up});
  EXPECT_EQ(queue.take_frame(), (Pads{Up | C, Up}));
  EXPECT_EQ(queue.take_frame(), (Pads{Up | C, Up}));
}

TEST(PadQueue, SoonCatchesUpAfterAFlood) {
  PadQueue queue;
  for (int i = 0; i < 1000; ++i) queue.hold({i % 2 == 0 ? A : None, None});
  queue.hold({Start, None});
  for (int frame = 0; frame < 32; ++frame) queue.take_frame();
  EXPECT_EQ(queue.take_frame(), (Pads{Start, None}));
}

#if SDL_VERSION_ATLEAST(2, 24, 0)  // for virtual controllers with names
class ControllersTest : public testing::Test {
 protected:
  SDL_Joystick* plug_in(const char* name) {
    const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                              .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                              .naxes = 6,
                                              .nbuttons = 15,
                                              .name = name};
    SDL_Joystick* device = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    pads();
    return device;
  }
  void unplug(SDL_Joystick* device) {
    for (int i = 0; i < SDL_NumJoysticks(); ++i) {
      if (SDL_JoystickGetDeviceInstanceID(i) == SDL_JoystickInstanceID(device)) {
        SDL_JoystickDetachVirtual(i);
      }
    }
    pads();
  }
  Pads press(SDL_Joystick* device, SDL_GameControllerButton button) {
    SDL_JoystickSetVirtualButton(device, button, 1);
    return pads();
  }
  Pads lean(SDL_Joystick* device, SDL_GameControllerAxis axis, Sint16 value) {
    SDL_JoystickSetVirtualAxis(device, axis, value);
    return pads();
  }
  Pads pads() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) controllers_.handle(event);
    return controllers_.pads();
  }

  static void SetUpTestSuite() {
    use_dummy_drivers();
    SDL_setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000", 1);  // no real ones
  }
  Sdl sdl_;
  Controllers controllers_;
};

TEST_F(ControllersTest, TakePadsInTheOrderTheyAppear) {
  SDL_Joystick* first = plug_in("first");
  SDL_Joystick* second = plug_in("second");
  SDL_Joystick* third = plug_in("third");
  EXPECT_EQ(press(second, SDL_CONTROLLER_BUTTON_DPAD_LEFT), (Pads{None, Left}));
  EXPECT_EQ(press(first, SDL_CONTROLLER_BUTTON_X), (Pads{C, Left}));
  EXPECT_EQ(press(first, SDL_CONTROLLER_BUTTON_START), (Pads{C | Start, Left}));
  EXPECT_EQ(press(third, SDL_CONTROLLER_BUTTON_A), (Pads{C | Start, Left}));
}

TEST_F(ControllersTest, LetGoWhenUnpluggedAndGetTheirPadBack) {
  SDL_Joystick* first = plug_in("first");
  SDL_Joystick* second = plug_in("second");
  press(first, SDL_CONTROLLER_BUTTON_A);
  press(second, SDL_CONTROLLER_BUTTON_B);
  unplug(first);
  EXPECT_EQ(pads(), (Pads{None, B}));
  unplug(second);
  EXPECT_EQ(press(plug_in("second"), SDL_CONTROLLER_BUTTON_DPAD_UP), (Pads{None, Up}));
  EXPECT_EQ(press(plug_in("a stranger"), SDL_CONTROLLER_BUTTON_A), (Pads{A, Up}));
}

TEST_F(ControllersTest, HaveAStickThatDoesNotChatter) {
  SDL_Joystick* device = plug_in("stick");
  EXPECT_EQ(lean(device, SDL_CONTROLLER_AXIS_LEFTX, 14'000), Pads{});
  EXPECT_EQ(lean(device, SDL_CONTROLLER_AXIS_LEFTX, 20'000), (Pads{Right, None}));
  EXPECT_EQ(lean(device, SDL_CONTROLLER_AXIS_LEFTX, 14'000), (Pads{Right, None}));
  EXPECT_EQ(lean(device, SDL_CONTROLLER_AXIS_LEFTY, -32'768), (Pads{Right | Up, None}));
  EXPECT_EQ(lean(device, SDL_CONTROLLER_AXIS_LEFTX, 3'000), (Pads{Up, None}));
}
#endif

}  // namespace
}  // namespace mazerunner
