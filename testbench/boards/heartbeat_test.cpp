// The heartbeat LED.
#include <Vheartbeat.h>
#include <gtest/gtest.h>

#include "lib/module.hpp"

namespace mazerunner {
namespace {

TEST(Heartbeat, IsLitInResetAndThenChangesEvery32Frames) {
  Module<Vheartbeat> heartbeat;
  heartbeat->pad_select_i = 1;
  heartbeat.pulse(heartbeat->rst_i, 2);
  for (int frame = 0; frame < 200; ++frame) {
    ASSERT_EQ(heartbeat->lit_o != 0, frame % 64 < 32) << frame;
    heartbeat->pad_select_i = 0;
    heartbeat.clock(3);
    heartbeat->pad_select_i = 1;
    heartbeat.clock(7);
  }
}

}  // namespace
}  // namespace mazerunner
