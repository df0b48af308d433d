// Keys and game controllers on their way to the two pads.
#include <gmock/gmock.h>

#include "desktop/window/controllers.hpp"
#include "desktop/window/keyboard.hpp"
#include "session/pause_request.hpp"
#include "sim/desktop/window/events.hpp"

namespace mazerunner {
namespace {

using enum Buttons;

TEST(Keyboard, HasTheDocumentedKeys) {
  const std::map<SDL_Scancode, Pads> keys{{SDL_SCANCODE_UP, {Up, None}},
                                          {SDL_SCANCODE_DOWN, {Down, None}},
                                          {SDL_SCANCODE_LEFT, {Left, None}},
                                          {SDL_SCANCODE_RIGHT, {Right, None}},
                                          {SDL_SCANCODE_BACKSPACE, {A, None}},
                                          {SDL_SCANCODE_B, {B, None}},
                                          {SDL_SCANCODE_C, {C, None}},
                                          {SDL_SCANCODE_SPACE, {C, None}},
                                          {SDL_SCANCODE_RETURN, {Start, None}},
                                          {SDL_SCANCODE_W, {None, Up}},
                                          {SDL_SCANCODE_A, {None, Left}},
                                          {SDL_SCANCODE_S, {None, Down}},
                                          {SDL_SCANCODE_D, {None, Right}},
                                          {SDL_SCANCODE_E, {None, C}},
                                          {SDL_SCANCODE_KP_8, {Up, None}},
                                          {SDL_SCANCODE_KP_2, {Down, None}},
                                          {SDL_SCANCODE_KP_4, {Left, None}},
                                          {SDL_SCANCODE_KP_6, {Right, None}},
                                          {SDL_SCANCODE_KP_9, {Up | Right, None}},
                                          {SDL_SCANCODE_KP_0, {C, None}},
                                          {SDL_SCANCODE_Q, {None, None}}};
  Keyboard keyboard;
  for (const auto& [key, pads] : keys) {
    EXPECT_EQ(keyboard.handle(key_event(SDL_KEYDOWN, key)), std::nullopt);
    EXPECT_EQ(keyboard.pads(), pads) << SDL_GetScancodeName(key);
    keyboard.handle(key_event(SDL_KEYUP, key));
  }
}

TEST(Keyboard, FollowsRemappedKeys) {
  Keyboard keyboard;
  EXPECT_EQ(keyboard.handle(key_event(SDL_KEYDOWN, SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE)),
            Command::Escape);
  EXPECT_EQ(keyboard.handle(key_event(SDL_KEYDOWN, SDL_SCANCODE_ESCAPE, SDLK_CAPSLOCK)),
            std::nullopt);
  keyboard.handle(key_event(SDL_KEYDOWN, SDL_SCANCODE_CAPSLOCK, SDLK_BACKSPACE));
  EXPECT_EQ(keyboard.pads(), (Pads{A, None}));
}

TEST(Keyboard, GivesChordsToNoPad) {
  Keyboard keyboard;
  const auto press = [&](SDL_Scancode key, Uint16 modifiers) {
    return keyboard.handle(key_event(SDL_KEYDOWN, key, SDLK_UNKNOWN, modifiers));
  };
  EXPECT_EQ(press(SDL_SCANCODE_RETURN, KMOD_LALT), Command::Fullscreen);
  EXPECT_EQ(press(SDL_SCANCODE_Q, KMOD_RCTRL), Command::Quit);
  EXPECT_EQ(press(SDL_SCANCODE_F2, KMOD_LALT), std::nullopt);
  press(SDL_SCANCODE_C, KMOD_LCTRL);
  press(SDL_SCANCODE_D, KMOD_LGUI);
  press(SDL_SCANCODE_UP, KMOD_LSHIFT | KMOD_CAPS | KMOD_NUM);  // no chord
  EXPECT_EQ(keyboard.pads(), (Pads{Up, None}));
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
  event.key.keysym = key_event(SDL_KEYDOWN, SDL_SCANCODE_F6).key.keysym;
  EXPECT_EQ(keyboard.handle(event), Command::Step);
}

TEST(PauseRequest, TapsStartUntilTheGameHasPausedEvenIfStartIsHeld) {
  PauseRequest pause;
  pause.follow({.state = State::Solve, .maze_in_play = true});
  pause.apply({Start, None});
  EXPECT_TRUE(pause.ask());
  for (const Buttons sent : {Up, Up | Start, Up, Up | Start}) {
    EXPECT_EQ(pause.apply({Up | Start, C}), (Pads{sent, C}));
  }
  pause.follow({.state = State::Paused, .maze_in_play = true});
  EXPECT_FALSE(pause.ask());
  for (int frame = 0; frame < 2; ++frame) EXPECT_EQ(pause.apply({}), Pads{});
}

TEST(PauseRequest, OnABoardPressesOnlyOnceWhileTheAnswerIsOnItsWay) {
  PauseRequest pause(true);
  pause.follow({.state = State::Play});
  EXPECT_TRUE(pause.ask());
  for (int frame = 0; frame < 10; ++frame) {
    EXPECT_EQ(pause.apply({}), (Pads{Start, None}));
    EXPECT_EQ(pause.apply_again({Up, C}), (Pads{Up | Start, C}));
  }
  pause.follow({.state = State::Paused});
  EXPECT_EQ(pause.apply({}), Pads{});
  EXPECT_EQ(pause.apply_again({Up, C}), (Pads{Up, C}));
}

TEST(PauseRequest, LetsGoOfTheTapThatPausedBeforeItResumes) {
  PauseRequest pause;
  pause.follow({.state = State::Play});
  pause.ask_or_resume();
  EXPECT_EQ(pause.apply({}), (Pads{Start, None}));
  pause.follow({.state = State::Paused});
  pause.ask_or_resume();
  EXPECT_EQ(pause.apply({}), Pads{});
  EXPECT_EQ(pause.apply({}), (Pads{Start, None}));
  pause.follow({.state = State::Play});
  for (int frame = 0; frame < 2; ++frame) EXPECT_EQ(pause.apply({}), Pads{});
}

TEST(PauseRequest, OnABoardKeepsTheTapThatResumesInNewerButtons) {
  PauseRequest pause(true);
  pause.follow({.state = State::Paused});
  pause.ask_or_resume();
  EXPECT_EQ(pause.apply({}), (Pads{Start, None}));
  EXPECT_EQ(pause.apply_again({Up, C}), (Pads{Up | Start, C}));
}

TEST(PauseRequest, IsRefusedOnceTheGameIsOver) {
  PauseRequest pause;
  for (const State state : {State::Win, State::Lose, State::Title}) {
    pause.follow({.state = state, .maze_in_play = true});
    EXPECT_FALSE(pause.ask()) << name(state);
  }
}

TEST(PauseRequest, PressesNothingBetweenLevelsAndRunsOut) {
  PauseRequest pause;
  pause.follow({.state = State::Level});
  EXPECT_TRUE(pause.ask());
  for (int frame = 0; frame < PauseRequest::kFramesToTry; ++frame) {
    EXPECT_FALSE(pause.is_needed());
    EXPECT_EQ(pause.apply({}), Pads{});
  }
  EXPECT_TRUE(pause.is_needed());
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
  SDL_Joystick* plug_in_unknown(const char* name, Uint16 buttons) {
    const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                              .naxes = 2,
                                              .nbuttons = buttons,
                                              .nhats = 1,
                                              .name = name};
    const int index = SDL_JoystickAttachVirtualEx(&description);
    EXPECT_FALSE(SDL_IsGameController(index));
    SDL_Joystick* device = SDL_JoystickOpen(index);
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
  Pads press(SDL_Joystick* device, int button) {
    SDL_JoystickSetVirtualButton(device, button, 1);
    return pads();
  }
  Pads lean(SDL_Joystick* device, SDL_GameControllerAxis axis, Sint16 value) {
    SDL_JoystickSetVirtualAxis(device, axis, value);
    return pads();
  }
  Pads pads() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      for (const std::string& notice : controllers_.handle(event).notices)
        notices_.push_back(notice);
    }
    return controllers_.pads();
  }

  static void SetUpTestSuite() {
    use_dummy_drivers();
    SDL_setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000", 1);  // no real ones
  }
  Sdl sdl_;
  Controllers controllers_;
  std::vector<std::string> notices_;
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

TEST_F(ControllersTest, AThirdTakesThePadThatFallsFree) {
  plug_in("first");
  SDL_Joystick* second = plug_in("second");
  press(plug_in("third"), SDL_CONTROLLER_BUTTON_A);
  unplug(second);
  EXPECT_EQ(pads(), (Pads{None, A}));
  EXPECT_THAT(notices_, testing::ElementsAre("first is pad 1", "second is pad 2",
                                             "third waits for a free pad", "second was unplugged",
                                             "third is pad 2"));
}

TEST_F(ControllersTest, AJoystickWithNoMappingTakesAPadWhenFirstUsed) {
  plug_in_unknown("mouse", 5);
  SDL_Joystick* stick = plug_in_unknown("stick", 10);
  EXPECT_EQ(press(stick, 9), (Pads{Start, None}));
  EXPECT_EQ(press(stick, 2), (Pads{Start | C, None}));
  SDL_JoystickSetVirtualHat(stick, 0, SDL_HAT_LEFT);
  EXPECT_EQ(lean(stick, SDL_CONTROLLER_AXIS_LEFTY, 30'000), (Pads{Start | C | Left | Down, None}));
  EXPECT_EQ(press(plug_in_unknown("one button", 1), 0)[1], Start);
  plug_in_unknown("pedals", 0);
  EXPECT_THAT(notices_.back(), testing::StartsWith("pedals is not used"));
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
