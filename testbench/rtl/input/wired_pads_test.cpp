// The Gamepad Pmod, alone and beside the other controllers.
#include <Vwired_pads.h>
#include <gtest/gtest.h>

#include <array>
#include <string>

#include "devices/gamepad_pmod.hpp"
#include "lib/module.hpp"

namespace mazerunner {
namespace {

using enum Buttons;

const std::string kNothing(12, '0');
const std::string kEmptySocket(12, '1');

class WiredPads : public testing::Test {
 protected:
  WiredPads() {
    pads_->pad_pins_i = 0xFFF;
    pads_->gamepad_pmod_i = 0b111;  // pulled up
    pads_.pulse(pads_->rst_i, 4);
  }

  // A report is no whole number of clocks long, so each meets the clock in another phase.
  void send(const std::vector<gamepad_pmod::Level>& levels) {
    for (const auto& [pins, duration] : levels) {
      pads_->gamepad_pmod_i = pins;
      for (ahead_ += duration; ahead_.count() > 0; ahead_ -= kSystemClockPeriod) pads_.clock();
    }
  }

  Pads output() {
    return {static_cast<Buttons>(pads_->pads_o & 0xFF), static_cast<Buttons>(pads_->pads_o >> 8)};
  }

  Pads poll() {
    pads_.pulse(pads_->poll_i);
    for (int i = 0; i < 60 && pads_->done_o == 0; ++i) pads_.clock();
    EXPECT_EQ(pads_->done_o, 1);
    return output();
  }

  Pads after(const std::string& bits) {
    send(gamepad_pmod::report_of_bits(bits));
    return poll();
  }

  Module<Vwired_pads> pads_;
  std::chrono::nanoseconds ahead_{};
};

TEST_F(WiredPads, NothingIsPressedWithoutThePmod) {
  EXPECT_EQ(poll(), Pads{});
  EXPECT_EQ(poll(), Pads{});
}

TEST_F(WiredPads, EachSnesButtonHasItsMeaning) {
  // B, Y, Select, Start, Up, Down, Left, Right, A, X, L, R
  const std::array meanings{B, C, None, Start, Up, Down, Left, Right, A, C, None, None};
  for (std::size_t i = 0; i < meanings.size(); ++i) {
    std::string one = kNothing;
    one[i] = '1';
    EXPECT_EQ(after(kNothing + one), (Pads{meanings[i], None})) << i;
    EXPECT_EQ(after(one + kNothing), (Pads{None, meanings[i]})) << i;
  }
}

TEST_F(WiredPads, ReadsEveryCombination) {
  for (int i = 0; i < 256; ++i) {
    const Pads held{static_cast<Buttons>(i), static_cast<Buttons>((i * 37 + 11) % 256)};
    send(gamepad_pmod::report(held));
    ASSERT_EQ(poll(), held);
  }
}

TEST_F(WiredPads, AnEmptySocketPressesNothing) {
  EXPECT_EQ(after(kEmptySocket + "100000000000"), (Pads{B, None}));
  EXPECT_EQ(after("100000000000" + kEmptySocket), (Pads{None, B}));
}

TEST_F(WiredPads, AReportOfAnotherLengthReleasesEverything) {
  for (std::size_t length = 0; length < 60; ++length) {
    ASSERT_EQ(after("100000000000000010000000"), (Pads{Up, B}));
    std::string bits;
    while (bits.size() < length) bits += bits.size() % 3 == 0 ? '1' : '0';
    EXPECT_EQ(after(bits) == Pads{}, length != 24) << length;
  }
}

TEST_F(WiredPads, PullingThePmodOutReleasesEverything) {
  ASSERT_EQ(after(kNothing + "000100000000"), (Pads{Start, None}));
  send({{0b111, std::chrono::microseconds{20}}});
  EXPECT_EQ(poll(), Pads{});
}

TEST_F(WiredPads, AReportHoldsUntilTheNextAndShowsOnlyAfterAPoll) {
  send(gamepad_pmod::report({Left, A}));
  EXPECT_EQ(poll(), (Pads{Left, A}));
  EXPECT_EQ(poll(), (Pads{Left, A}));
  send(gamepad_pmod::report({Down, None}));
  EXPECT_EQ(output(), (Pads{Left, A}));
  EXPECT_EQ(poll(), (Pads{Down, None}));
}

TEST_F(WiredPads, ThePmodAddsToThePortsAndTheBoardsButtons) {
  pads_->pad_pins_i = 0b111101'111110;  // pin 2 of port 2, and pin 1 of port 1
  pads_->board_buttons_i = bits(Start);
  send(gamepad_pmod::report({B, C}));
  EXPECT_EQ(poll(), (Pads{Up | Start | B, Down | C}));
}

}  // namespace
}  // namespace mazerunner
