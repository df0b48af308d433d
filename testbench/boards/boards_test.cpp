// Each board's top at its pins: clocks, reset, video, pads, buttons, audio and flash.
#include <gtest/gtest.h>

#include <array>
#include <vector>

#include "boards/comparisons.hpp"
#include "boards/on_bench.hpp"

namespace mazerunner {
namespace {

using namespace std::chrono_literals;

class Board : public testing::TestWithParam<BoardFacts> {};
class HdmiBoard : public Board {};

// The test pattern as docs/boards.md describes it.
Rgb12 pattern_at(int x, int y, const Pads& lamps) {
  x -= 64;
  if (x < 0 || x >= 512) return 0x444;
  if (y < 256) return x / 32 * std::array{0x100, 0x010, 0x001, 0x111}[y / 64];
  if (y >= 384) {
    return std::array<Rgb12, 8>{0x000, 0x00F, 0x0F0, 0x0FF, 0xF00, 0xF0F, 0xFF0, 0xFFF}[x / 64];
  }
  if (x % 64 < 16 || y % 64 < 16) return 0x000;
  return has(lamps[(y - 256) / 64], static_cast<Buttons>(1 << x / 64)) ? 0xFF0 : 0x008;
}

Picture pattern_with(const Pads& lamps) {
  Picture pattern;
  for (int i = 0; i < Picture::kWidth * Picture::kHeight; ++i) {
    pattern.pixels[i] = pattern_at(i % Picture::kWidth, i / Picture::kWidth, lamps);
  }
  return pattern;
}

// The ULX3S has one button for B and C.
Buttons as_wired(const BoardFacts& board, Buttons pressed) {
  constexpr Buttons kFire2 = Buttons::B | Buttons::C;
  return board.name == "ulx3s" && has(pressed, kFire2) ? pressed | kFire2 : pressed;
}

Femtoseconds first_sign_of_life(const BoardFacts& board, std::chrono::microseconds pll_lock_time) {
  BoardOnBench bench(board, {.pll_lock_time = pll_lock_time});
  for (int wait = 0; wait < 200; ++wait) {
    bench.run_for(100us);
    for (const BoardPins& probes : bench.changes()) {
      EXPECT_TRUE(probes.led());
      EXPECT_TRUE(probes.uart_tx());
      if (!probes.pad_select(0) || probes.flash_sck()) return probes.time;
    }
  }
  ADD_FAILURE() << "the board does not start";
  return {};
}

TEST_P(Board, StartsWithThePllAlreadyLockedAndWaitsForOneThatIsNot) {
  const Femtoseconds at_once = first_sign_of_life(GetParam(), 0us);
  const Femtoseconds late = first_sign_of_life(GetParam(), 300us);
  EXPECT_GT(at_once, 40us);  // for the block RAM
  EXPECT_LT(std::chrono::abs(late - at_once - 300us), 5us);
}

TEST_P(Board, HasAPixelClockWithinHalfAPercentOfTheStandard) {
  BoardOnBench bench(GetParam());
  bench.run_for(300us);
  EXPECT_NEAR(bench.receiver().pixel_mhz(), 25.175, 25.175 * 0.005);
  EXPECT_NEAR(bench.receiver().pixel_mhz(), GetParam().pixel_mhz, 0.001);
}

// The monitor checks the syncs meanwhile, and that vsync changes on hsync's leading edge.
void compare_with_the_bare_core(const BoardFacts& board) {
  BoardOnBench bench(board);
  CoreOnBench core;
  Frame frame;
  Frame expected;
  const auto run_both = [&](const BoardInputs& inputs) {
    frame = bench.run_frame(inputs);
    expected = core.run_frame(inputs);
    return same_frame(frame, expected, board);
  };

  for (int i = 0; i < 20 && core.state().frames == 0; ++i) ASSERT_TRUE(run_both({}));
  BoardInputs start;
  (board.has_buttons ? start.board_buttons : start.pads[board.pad_ports / 2]) = Buttons::Start;
  ASSERT_TRUE(run_both(start));
  ASSERT_TRUE(run_both({}));

  EXPECT_EQ(core.state().state, State::Menu);
  EXPECT_GT(expected.audio_pulses, 1000);
  EXPECT_GT(frame.flash_bytes, 0);
  const bool hdmi = board.socket == VideoSocket::Hdmi;
  if (hdmi || board.has_i2s) {
    EXPECT_TRUE(same_sound(frame.samples, hdmi ? 525 : 512, expected.audio));
  }
}

TEST_P(Board, ShowsSoundsAndReadsFlashAsTheBareCoreDoes) { compare_with_the_bare_core(GetParam()); }

TEST_P(HdmiBoard, ShowsAndSoundsAsTheBareCoreDoes) { compare_with_the_bare_core(GetParam()); }

TEST_P(Board, LightsTheTestPatternsLampsFromItsPadsAndButtons) {
  using enum Buttons;
  const BoardFacts& board = GetParam();
  std::vector<BoardInputs> script{{.pads = {Up | Left | B | C, Right | Down | A | Start}}};
  if (board.has_buttons) {
    // No two buttons are in the same sets, so none can stand in for another.
    for (const Buttons set : {Up | Down | A | C, Right | Down | A | Start, Left | A | B | Start}) {
      script.push_back({.board_buttons = set});
    }
  }
  if (board.has_gamepad_pmod && board.pad_ports > 0) script.push_back({.pmod_pads = {C, Up | A}});
  for (BoardInputs& inputs : script) inputs.test_pattern = true;

  BoardOnBench bench(board);
  bench.run_frame(script.front());
  for (std::size_t i = 0; i < script.size(); ++i) {
    const auto& [pads, pmod_pads, buttons, test_pattern] = script[i];
    const Pads lamps{pads[0] | pmod_pads[0] | as_wired(board, buttons),
                     board.pad_ports == 1 ? None : pads[1] | pmod_pads[1]};
    const Frame& next = bench.run_frame(script[(i + 1) % script.size()]);
    EXPECT_TRUE(same_picture(next.picture, pattern_with(lamps), board.colour_bits)) << i;
  }
}

INSTANTIATE_TEST_SUITE_P(Each, Board, testing::ValuesIn(all_boards()),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Each, HdmiBoard, testing::ValuesIn(hdmi_boards()),
                         testing::PrintToStringParamName());
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(HdmiBoard);  // the bench one_board has none

TEST(Icebreaker, SeesNoPadWhereTheSnapOffSectionIsStillAttached) {
  for (const BoardFacts& board : all_boards()) {
    if (!board.has_snap_off) continue;
    BoardOnBench bench(board, {.snap_off_attached = true});
    bench.run_frame({.test_pattern = true});
    const Frame& frame = bench.run_frame({.test_pattern = true});
    EXPECT_TRUE(same_picture(frame.picture, pattern_with({}), board.colour_bits)) << board;
  }
}

}  // namespace
}  // namespace mazerunner
