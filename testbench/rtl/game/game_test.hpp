// The fixture of the benches that play the game through its pads, without video.
#pragma once

#include <gtest/gtest.h>

#include <ostream>

#include "lib/walker.hpp"

namespace mazerunner {

inline void PrintTo(State state, std::ostream* out) { *out << name(state); }
inline void PrintTo(Mode mode, std::ostream* out) { *out << name(mode); }

// One key, and nothing in the way.
inline constexpr Settings kOneKey{.monsters = 0, .keys = 1, .size = Size::Small, .code = 0x1234};

class GameTest : public testing::Test {
 protected:
  using enum Buttons;

  explicit GameTest(PowerUp power_up = 1) : game(make_no_video_console(power_up)) {}

  State after(Buttons buttons, int pad = 0) {
    game.press(buttons, pad);
    return game->state;
  }

  State next_state() {
    game.step();
    return game->state;
  }

  void type(const std::vector<Buttons>& presses) { game.type(presses); }

  void wait_for_period(int period) {
    game.play_until([&] { return game->period == period; }, {}, 20);
  }

  // Walks player 1 into monster 0, as far as the `eaten` frame.
  void get_eaten() {
    game.step();
    game.play_until(State::Eaten, chase_monster);
  }

  // From `play`, by way of the pause screen.
  void quit() { type({Start, B}); }

  Driver game;
};

}  // namespace mazerunner
