// An iCE40's netlist, from synthesis or out of its bitstream, against the RTL at each pin's change.
#include <gtest/gtest.h>

#include <algorithm>
#include <iostream>

#include "boards/comparisons.hpp"
#include "boards/on_bench.hpp"

namespace mazerunner {

// CMakeLists.txt generates these for each netlist.
std::string_view netlist_board();
RigFactory netlist_rig();

namespace {

testing::AssertionResult same_changes(const std::vector<BoardPins>& netlist,
                                      const std::vector<BoardPins>& rtl) {
  const auto [seen, expected] =
      std::mismatch(netlist.begin(), netlist.end(), rtl.begin(), rtl.end());
  if (seen == netlist.end() && expected == rtl.end()) return testing::AssertionSuccess();
  if (seen == netlist.end() || expected == rtl.end()) {
    return testing::AssertionFailure() << netlist.size() << " changes, not " << rtl.size();
  }
  return testing::AssertionFailure(testing::Message()
                                   << "at " << seen->time.count() << " and "
                                   << expected->time.count() << " fs the pins become " << std::hex
                                   << seen->packed << ", not " << expected->packed);
}

// Start takes each screen to the next, up to a game in which pad 1 then walks.
BoardInputs hands_for(const GameState& state, int frame) {
  if (state.state == State::Play) return {.pads = {Buttons::Up | Buttons::Right}};
  const bool press = state.frames > 0 && state.state != State::Generate && frame % 2 == 0;
  return {.pads = {press ? Buttons::Start : Buttons::None}};
}

TEST(Netlist, DrivesEveryPinAsTheRtlDoesFromPowerUpIntoAGame) {
  constexpr int kMostFrames = 300;
  constexpr int kFramesOfPlay = 12;  // a whole cycle of turns
  const auto boards = all_boards();
  const BoardFacts& board = *std::find_if(boards.begin(), boards.end(), [](const BoardFacts& each) {
    return each.name == netlist_board();
  });
  BoardFacts synthesized = board;
  synthesized.make_rig = netlist_rig();

  BoardOnBench netlist(synthesized);
  BoardOnBench rtl(board);
  CoreOnBench core;  // has the status port, which tells how far the game has come
  Frame frame;
  int frames = 0;
  std::size_t changes = 0;
  for (int played = 0; played < kFramesOfPlay; ++frames) {
    ASSERT_LT(frames, kMostFrames) << "no game began";
    const BoardInputs inputs = hands_for(core.state(), frames);
    frame = netlist.run_frame(inputs);
    rtl.run_frame(inputs);
    ASSERT_TRUE(same_changes(netlist.changes(), rtl.changes())) << "frame " << frames;
    ASSERT_TRUE(same_frame(frame, core.run_frame(inputs), board)) << "frame " << frames;
    changes += rtl.changes().size();
    if (core.state().maze_in_play) ++played;
  }
  EXPECT_GT(frame.audio_pulses, 0);
  EXPECT_GT(frame.flash_bytes, 0);

  netlist.run_frame({.test_pattern = true});
  rtl.run_frame({.test_pattern = true});
  EXPECT_TRUE(same_changes(netlist.changes(), rtl.changes())) << "test pattern";
  std::cout << changes << " pin changes in " << frames << " frames are the same\n";
}

}  // namespace
}  // namespace mazerunner
