// The heartbeat LED.
#include <Vheartbeat.h>
#include <gtest/gtest.h>

namespace mazerunner {
namespace {

TEST(Heartbeat, IsLitInResetAndThenChangesEvery32Frames) {
  VerilatedContext context;
  Vheartbeat heartbeat(&context);
  const auto run = [&heartbeat](int pad_select, int clocks) {
    heartbeat.pad_select_i = pad_select;
    for (int edge = 0; edge < 2 * clocks; ++edge) {
      heartbeat.clk_i = edge % 2;
      heartbeat.eval();
    }
  };

  heartbeat.rst_i = 1;
  run(1, 2);
  heartbeat.rst_i = 0;
  for (int frame = 0; frame < 200; ++frame) {
    ASSERT_EQ(heartbeat.lit_o != 0, frame % 64 < 32) << frame;
    run(0, 3);
    run(1, 7);
  }
}

}  // namespace
}  // namespace mazerunner
