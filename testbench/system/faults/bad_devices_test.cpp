// Pads and flash chips that misbehave do the game no harm.
#include <gtest/gtest.h>

#include <random>

#include "lib/game.hpp"
#include "lib/records.hpp"

namespace mazerunner {
namespace {

constexpr std::uint8_t kAllPins = 0x3F;

// Replays what the core says that it read into a core with sound pads. Any reading is some set of
// buttons, so the noise must have no other way in.
TEST(BadPads, NoiseOnEveryPinIsOnlyButtonPresses) {
  Game noisy;
  Game twin;
  for (Game* game : {&noisy, &twin}) game->start({.players = 2, .monsters = 2, .code = 9});
  std::mt19937 random(1);
  int frame = 0;
  noisy.rig().disturb = [&](int, std::uint8_t& pins) {
    const auto noise = random();  // ANDed with a second word, so a quarter of the bits flip
    pins ^= noise & random() & (frame < 500 ? 0x0F : kAllPins);  // at first, directions only
  };
  for (; frame < 1000; ++frame) {
    noisy.step();
    twin.step(noisy.rig().pads_read());
    ASSERT_EQ(noisy.state(), twin.state()) << "frame " << frame;
  }
  EXPECT_TRUE(noisy.draw() == twin.draw());
}

TEST(BadPads, AButtonThatBouncesCountsOnce) {
  // Contacts ring for a few milliseconds, so one reading at most is in doubt.
  for (std::uint32_t seed = 0; seed < 8; ++seed) {
    Game game;
    game.press(Buttons::C);
    std::mt19937 random(seed);
    const auto bounce = [&] {
      game.rig().disturb = [&](int port, std::uint8_t& pins) {
        if (port == 0) pins |= random() & 0b10;
      };
      game.hold(Buttons::Down, 1);
      game.rig().disturb = nullptr;
    };
    bounce();
    game.hold(Buttons::Down, 4);
    bounce();
    game.idle(2);
    EXPECT_EQ(game->mode, Mode::Single);
  }
}

TEST(BadPads, OneThatIsPulledOutLetsGoAndCanComeBack) {
  Game game;
  game.start(kQuickWin);
  game.play_until(State::KeyFound, walk_to_goals);
  game.idle(10);
  const Cell before = game.player().at;
  game.rig().plug(0, GenesisPad(GenesisPad::Kind::Absent));
  game.hold(~Buttons::None, 60);
  EXPECT_EQ(game->state, State::Play);
  EXPECT_EQ(game.player().at, before);
  game.rig().plug(0, GenesisPad(GenesisPad::Kind::SixButton));
  game.play_until(State::Win, walk_to_goals, 2000);
}

TEST(BadPads, TheBoardsOwnButtonsPlayWithNoPadAtAll) {
  Game game;
  for (const int port : {0, 1}) game.rig().plug(port, GenesisPad(GenesisPad::Kind::Absent));
  const auto use_board = [&](const GameState& state, const Grid& walls) {
    const bool press = state.frames % 2 == 0 && state.state <= State::Level;
    game.rig().board_buttons = press                ? Buttons::Start
                               : state.maze_in_play ? walk_to_goals(state, walls)[0]
                                                    : Buttons::None;
    return Pads{};
  };
  game.play_until([&] { return game->level == 2; }, use_board, 5000);
}

// Sixtieths of a second that pass before frame 0.
int frames_to_boot(const Image& image) {
  Rig rig;
  rig.flash().load(image);
  rig.set_detail(Rig::Detail::Sound);
  int frames = 0;
  for (rig.run_frame_period({}); rig.steps() == 0 && frames < 100; rig.run_frame_period({}))
    ++frames;
  return frames;
}

TEST(Flash, LoadingTakesTheDocumentedFrames) {
  EXPECT_EQ(frames_to_boot(blank_image()), 4);
  EXPECT_EQ(frames_to_boot(image_after(kSlots)), 22);
}

// A step may bring a new score, which must not change while it is being sent.
TEST(Flash, GetsNoCommandAsAStepEnds) {
  Game game;
  game.start(kQuickWin);
  game.play_until(State::Win, walk_to_goals);
  std::uint32_t steps = game.rig().steps();
  int clocks_selected = 0;
  game.rig().watch = [&](int /*clock*/, const ChipOutputs& pins) {
    const bool selected = !unpack<rtl::spi_t>(pins.flash).cs_n;
    const bool step_ends = std::exchange(steps, game.rig().steps()) != game.rig().steps();
    EXPECT_FALSE(selected && step_ends) << "step " << steps;
    clocks_selected += selected;
  };
  game.idle(20);
  EXPECT_GT(clocks_selected, 0);
}

// The rig throws unless every frame takes one step, so none of these can make the game wait.
TEST(Flash, WhateverItDoesTheGameGoesTheSameWay) {
  const auto play = [](SpiFlash::Fault fault, const Image& image) {
    Game game;
    game.rig().flash().load(image);
    game.rig().flash().set_fault(fault);
    std::vector<GameState> states;
    game.on_frame = [&](const Pads&) { states.emplace_back(game.state()).saving = false; };
    game.start(kQuickWin);
    game.play_until(State::Win, walk_to_goals);
    game.press(Buttons::B);
    game.start(kQuickLoss);
    game.idle(200);
    EXPECT_FALSE(game->saving);
    EXPECT_GT(game->best_single, 0);
    EXPECT_EQ(game.rig().flash().stray_address(), std::nullopt);
    return states;
  };
  using enum SpiFlash::Fault;
  const auto expected = play(None, blank_image());
  EXPECT_TRUE(play(None, Image(SpiFlash::kImageSize, 'M')) == expected);
  for (const auto fault : {AbsentHigh, AbsentLow, StuckBusy}) {
    EXPECT_TRUE(play(fault, blank_image()) == expected) << static_cast<int>(fault);
  }
}

}  // namespace
}  // namespace mazerunner
