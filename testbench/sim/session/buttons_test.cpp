// Where a frame's buttons come from: the user's presses, and the way through the menus.
#include <gtest/gtest.h>

#include "link/pad_queue.hpp"
#include "session/menus.hpp"

namespace mazerunner {
namespace {

using enum Buttons;

TEST(PadQueue, GivesEachOfTwoQuickTapsAFrame) {
  PadQueue queue;
  for (const Buttons held : {Up, None, Up, None}) queue.hold({None, held});
  for (const Buttons held : {Up, None, Up, None, None}) {
    EXPECT_EQ(queue.take_frame(), (Pads{None, held}));
  }
}

TEST(PadQueue, DelaysNoPressThatCanShareAFrame) {
  PadQueue queue;
  queue.hold({Up, None});
  queue.hold({Up | C, None});
  queue.hold({Up | C, Up});
  EXPECT_EQ(queue.take_frame(), (Pads{Up | C, Up}));
  EXPECT_EQ(queue.take_frame(), (Pads{Up | C, Up}));
}

TEST(PadQueue, SoonCatchesUpAfterAFlood) {
  PadQueue queue;
  for (int i = 0; i < 1000; ++i) queue.hold({i % 2 == 0 ? A : None, None});
  queue.hold({Start, None});
  for (int frame = 0; frame < 32; ++frame) queue.take_frame();
  EXPECT_EQ(queue.take_frame(), (Pads{Start, None}));
}

TEST(Menus, GoOnFromWhatAnEarlierGameLeft) {
  Settings held{.mode = Mode::Puzzle, .size = Size::Huge, .quick = true};
  EXPECT_EQ(menu_presses(held, {.players = 2, .size = Size::Large}, B, Edition::FirstEdition),
            (std::vector{Down, Down, B, Right, Down, Down, Down, Down, Left, Down}));
  EXPECT_EQ(menu_presses(held, {.size = Size::Large}, C, Edition::FirstEdition),
            (std::vector{C, Left, Down, Down, Down, Down, Down}));
}

TEST(Menus, TurnEachDigitOfACodeTheShorterWay) {
  Settings held{.mode = Mode::Progression, .code = 0xF012};
  EXPECT_EQ(
      menu_presses(held, {.mode = Mode::Progression, .code = 0x0F14}, B, Edition::FirstEdition),
      (std::vector{B, Right, Up, Right, Down, Right, Right, Up, Up, Right}));
}

}  // namespace
}  // namespace mazerunner
