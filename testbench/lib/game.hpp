// A Rig, played by a Driver.
#pragma once

#include "lib/rig.hpp"
#include "lib/walker.hpp"

namespace mazerunner {

// The quickest game to win, and the quickest to lose.
inline constexpr Settings kQuickWin{
    .monsters = 0, .keys = 1, .size = Size::Small, .quick = true, .code = 0x0001};
inline constexpr Settings kQuickLoss{
    .monsters = 3, .keys = 4, .size = Size::Small, .quick = true, .code = 0x0001};

class Game : public Driver {
 public:
  explicit Game(PowerUp power_up = 1, InitialValues initial = {})
      : Driver(std::make_unique<Rig>(power_up, initial)) {}

  Rig& rig() { return static_cast<Rig&>(console()); }
  const Picture& draw() { return rig().draw(); }
  // Like play_until(), but stages the picture of the last frame only.
  void fast_forward(const std::function<bool()>& done, const Bot& bot = {});
  void reset() {
    rig().reset();
    forget_settings();
  }
  void reset(PowerUp power_up) {
    rig().reset(power_up);
    forget_settings();
  }
};

// Plays examples/ten-levels.replay, on a Game with this seed, as far as the `win` screen.
// It fast-forwards, so `on_frame` must finish the staging before it draws.
inline constexpr std::uint32_t kTenLevelsSeed = 7;
void play_ten_levels(Game& game);

}  // namespace mazerunner
