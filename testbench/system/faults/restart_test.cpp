// Nothing that leaves the core depends on what a register or RAM held before reset.
//
// One chip is never powered off. It plays random games, each cut off at a random moment, and in
// each it must put out what a fresh chip does. That is what `--board` expects of a board.
#include <gtest/gtest.h>

#include "lib/game.hpp"
#include "lib/random.hpp"
#include "lib/records.hpp"
#include "lib/tier.hpp"
#include "link/packets.hpp"

namespace mazerunner {
namespace {

// All that the core put out in one frame.
struct FrameOutputs {
  signatures_t signatures;
  int picture = 0;  // its signature, or 0 if the frame was not drawn
  GameState state;
  Pieces pieces;
  std::uint64_t pins = 0;  // a hash of the other pins at every system clock
};

Settings random_settings(Mode mode, Random& random) {
  return {.mode = mode,
          .players = 1 + random.below(kMaxPlayers),
          .monsters = random.below(kMaxMonsters + 1),
          .keys = 1 + random.below(kMaxKeys),
          .size = static_cast<Size>(random.below(mode == Mode::Puzzle ? 4 : 3)),
          .quick = random.one_in(2)};
}

// Mostly directions. Now and then a hint or a pause, and so perhaps a way back to the menus.
Buttons random_buttons(Random& random) {
  using enum Buttons;
  const auto directions = static_cast<Buttons>(random.below(16));
  return random.one_in(30) ? directions | std::array{A, B, C, Start}.at(random.below(4))
                           : directions;
}

// Drawing costs most, so only the first frames and some others are drawn.
Rig::Detail random_detail(std::size_t frame, Random& random) {
  if (frame < 3 || random.one_in(64)) return Rig::Detail::Picture;
  return random.one_in(8) ? Rig::Detail::Sound : Rig::Detail::Staging;
}

// From reset. The same seed gives the same settings, buttons and length.
std::vector<FrameOutputs> play_random_game(Game& game, Mode mode, std::uint32_t seed) {
  Random random(seed);
  Rig& rig = game.rig();
  std::vector<FrameOutputs> frames;
  std::uint64_t pins = 0;
  Rig::Detail detail = Rig::Detail::Picture;
  rig.set_detail(detail);
  rig.watch = [&](int /*clock*/, const ChipOutputs& now) {
    for (const unsigned pin : {now.maze_write, unsigned{now.flash}, unsigned{now.pad_select},
                               unsigned{now.audio}, unsigned{now.game_awake}}) {
      pins = pins * 1'000'003 + pin;
    }
  };
  game.on_frame = [&](const Pads&) {
    const bool drawn = detail == Rig::Detail::Picture;
    frames.push_back({.signatures = rig.signatures(),
                      .picture = drawn ? picture_signature(rig.picture()) : 0,
                      .state = rig.state(),
                      .pieces = rig.pieces(),
                      .pins = pins});
    detail = random_detail(frames.size(), random);
    rig.set_detail(detail);
  };

  game.idle(1 + random.below(20));
  game.choose(random_settings(mode, random));
  game.press(Buttons::C);
  Pads pads{};
  for (int left = random.below(1500); left > 0; --left) {
    for (Buttons& pad : pads) pad = random.one_in(8) ? random_buttons(random) : pad;
    game.step(pads);
  }
  rig.watch = nullptr;
  game.on_frame = nullptr;
  return frames;
}

void expect_same_outputs(const std::vector<FrameOutputs>& used,
                         const std::vector<FrameOutputs>& fresh) {
  ASSERT_EQ(used.size(), fresh.size());
  for (std::size_t i = 0; i < used.size(); ++i) {
    ASSERT_EQ(used[i].signatures.state, fresh[i].signatures.state) << "frame " << i;
    ASSERT_EQ(used[i].signatures.sound, fresh[i].signatures.sound) << "frame " << i;
    ASSERT_EQ(used[i].picture, fresh[i].picture) << "frame " << i;
    ASSERT_TRUE(used[i].state == fresh[i].state) << "frame " << i;
    ASSERT_TRUE(used[i].pieces == fresh[i].pieces) << "frame " << i;
    ASSERT_EQ(used[i].pins, fresh[i].pins) << "frame " << i;
  }
}

TEST(Restart, AfterAnyGameTheNextIsThatOfAFreshChip) {
  constexpr std::array kModes{Mode::Progression, Mode::Single, Mode::Puzzle, Mode::Lasso};
  Random random(1);
  Game used(1, {InitialValues::Bits::Random});
  for (int number = 0; number < by_tier(4, 24, 1000); ++number) {
    const Mode mode = kModes.at(number < 4 ? number : random.below(4));
    const int edition = mode == Mode::Lasso ? 1 + random.below(2) : random.below(3);
    const PowerUp power_up(random.word(), static_cast<Edition>(edition));
    const std::uint32_t seed = random.word();
    SCOPED_TRACE("game " + std::to_string(number) + ", " + std::string(name(mode)));

    used.rig().begin_frame(random.below(400));  // the reset comes at any point of a step
    used.rig().flash().cut_power(0);
    used.rig().flash().load(blank_image());
    used.reset(power_up);
    Game fresh(power_up);
    ASSERT_NO_FATAL_FAILURE(expect_same_outputs(play_random_game(used, mode, seed),
                                                play_random_game(fresh, mode, seed)));
  }
}

}  // namespace
}  // namespace mazerunner
