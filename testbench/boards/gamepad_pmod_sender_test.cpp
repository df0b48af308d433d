// The stand-in for the Gamepad Pmod sends what the model of a real one does.
#include <gtest/gtest.h>

#include <string>

#include "Vgamepad_pmod_sender.h"
#include "devices/gamepad_pmod.hpp"
#include "lib/module.hpp"
#include "lib/random.hpp"

namespace mazerunner {
namespace {

// The data at each rise of the clock, and an L at each rise of the latch.
std::string heard_in(const std::vector<std::uint8_t>& levels) {
  std::string heard;
  unsigned before = 0;
  for (const unsigned pins : levels) {
    const unsigned risen = pins & ~std::exchange(before, pins);
    if ((risen & gamepad_pmod::kClock) != 0) heard += (pins & gamepad_pmod::kData) != 0 ? '1' : '0';
    if ((risen & gamepad_pmod::kLatch) != 0) heard += 'L';
  }
  return heard;
}

TEST(GamepadPmodSender, SendsOneWholeReportForEachStart) {
  Module<Vgamepad_pmod_sender> sender;
  sender.pulse(sender->rst_i, 2);
  Random random(1);
  for (int report = 0; report < 100; ++report) {
    const Pads pads{static_cast<Buttons>(random.below(256)),
                    static_cast<Buttons>(random.below(256))};
    sender->pads_i = bits(pads[0]) | bits(pads[1]) << 8;
    std::vector<std::uint8_t> sent;
    for (int clock = 0; clock < 600; ++clock) {
      sender->start_i = clock == 0;
      sender.clock();
      sent.push_back(sender->pins_o);
    }
    std::vector<std::uint8_t> real;
    for (const auto& level : gamepad_pmod::report(pads)) real.push_back(level.pins);
    ASSERT_EQ(heard_in(sent), heard_in(real));
  }
}

}  // namespace
}  // namespace mazerunner
