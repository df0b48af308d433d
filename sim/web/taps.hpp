// A finger on the picture, as the presses of pad 1 that take the row of text under it.
#pragma once

#include <vector>

#include "devices/buttons.hpp"
#include "model/game_state.hpp"

namespace mazerunner {

// In the picture's pixels. It may lie outside the picture.
struct Tap {
  int x = 0;
  int y = 0;
};

// A tap on no choice goes on, if the screen waits. In play a tap presses nothing, or a clumsy swipe
// would pause.
std::vector<Buttons> presses_for(Tap tap, const GameState& state, const rtl::probe_t& probe);

}  // namespace mazerunner
