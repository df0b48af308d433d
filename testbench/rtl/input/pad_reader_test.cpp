// The pad reader, with pads of each kind, or plain switches, on its pins.
#include <gtest/gtest.h>

#include <utility>
#include <vector>

#include "Vpad_reader.h"
#include "devices/genesis_pad.hpp"
#include "lib/module.hpp"

namespace mazerunner {
namespace {

using Kind = GenesisPad::Kind;

// The switches that are closed on a port, each as the bit of its pin.
struct Switches {
  int to_ground = 0;
  int to_select = 0;  // through a resistor, so ground wins
};
constexpr int kPin6 = 1 << 4;
constexpr int kPin9 = 1 << 5;

class PadReader : public ::testing::Test {
 protected:
  static constexpr int kClocksPerPoll = 100;
  // Some pads answer a SELECT edge late. A real one takes under 2 us, and this is 25.
  static constexpr int kAnswerClocks = 20;

  PadReader() {
    reader_->rst_i = 1;
    clock();
    clock();
    reader_->rst_i = 0;
  }

  int pins_of(int port) const {
    const auto [to_ground, to_select] = switches_[port];
    return pads_[port].pins() & ~to_ground & ~(select_ != 0 ? 0 : to_select);
  }

  void clock() {
    since_edge_ = reader_->select_o == select_ ? since_edge_ + 1 : 0;
    select_ = reader_->select_o;
    for (GenesisPad& pad : pads_) {
      if (since_edge_ >= kAnswerClocks) pad.set_select(select_ != 0);
      pad.advance(kSystemClockPeriod);
    }
    reader_->pins_i = pins_of(1) << 6 | pins_of(0);
    reader_.clock();
  }

  // One frame. Returns what was read when `done_o` came.
  Pads poll() {
    Pads read{};
    int dones = 0;
    int pulses = 0;
    low_clocks_ = 0;
    for (int i = 0; i < kClocksPerPoll; ++i) {
      reader_->poll_i = i == 0;
      clock();
      pulses += select_ != 0 && reader_->select_o == 0;
      low_clocks_ += reader_->select_o == 0;
      dones += reader_->done_o;
      if (reader_->done_o != 0) read = output();
    }
    EXPECT_EQ(dones, 1);
    EXPECT_EQ(pulses, 1) << "more would wake a 6-button pad";
    EXPECT_EQ(reader_->select_o, 1);
    for (GenesisPad& pad : pads_) pad.advance(std::chrono::milliseconds{16});
    return read;
  }

  Pads output() const {
    return {static_cast<Buttons>(reader_->pads_o & 0xFF),
            static_cast<Buttons>(reader_->pads_o >> 8)};
  }

  void expect_every_combination_is_read() {
    for (int i = 0; i < 256; ++i) {
      const Pads held{static_cast<Buttons>(i), static_cast<Buttons>((i * 37 + 11) % 256)};
      pads_[0].hold(held[0]);
      pads_[1].hold(held[1]);
      ASSERT_EQ(poll(), held);
    }
  }

  Module<Vpad_reader> reader_;
  std::array<GenesisPad, 2> pads_;
  std::array<Switches, 2> switches_;
  int low_clocks_ = 0;

 private:
  std::uint8_t select_ = 1;
  int since_edge_ = 0;
};

TEST_F(PadReader, StartsWithNothingPressedAndSelectHigh) {
  pads_[0].hold(~Buttons::None);
  for (int i = 0; i < kClocksPerPoll; ++i) {
    clock();
    ASSERT_EQ(output(), Pads{});
    ASSERT_EQ(reader_->select_o, 1);
    ASSERT_EQ(reader_->done_o, 0);
  }
}

TEST_F(PadReader, ReadsThreeButtonPads) { expect_every_combination_is_read(); }

TEST_F(PadReader, ReadsSixButtonPadsAndNotTheirExtraButtons) {
  for (GenesisPad& pad : pads_) {
    pad = GenesisPad(Kind::SixButton);
    pad.hold_extras({.x = true, .y = true, .z = true, .mode = true});
  }
  expect_every_combination_is_read();
}

TEST_F(PadReader, AnEmptyPortReadsAsNothingPressed) {
  for (const int empty : {0, 1}) {
    Pads expected{};
    expected[1 - empty] = Buttons::Left | Buttons::Start;
    pads_[empty] = GenesisPad(Kind::Absent);
    pads_[1 - empty] = GenesisPad(Kind::ThreeButton);
    pads_[1 - empty].hold(expected[1 - empty]);
    EXPECT_EQ(poll(), expected);
  }
}

TEST_F(PadReader, BoardButtonsAddToPadOneAlone) {
  for (int i = 0; i < 256; ++i) {
    const auto held = static_cast<Buttons>(i * 29 % 256);
    pads_[0].hold(held);
    reader_->board_buttons_i = i;
    ASSERT_EQ(poll(), (Pads{held | static_cast<Buttons>(i), Buttons::None}));
  }
}

TEST_F(PadReader, KeepsItsReadingBetweenPolls) {
  pads_[1].hold(Buttons::A | Buttons::Up);
  const Pads read = poll();
  pads_[1].hold(Buttons::C);
  for (int i = 0; i < kClocksPerPoll; ++i) clock();
  EXPECT_EQ(output(), read);
}

TEST_F(PadReader, SelectIsLowForOneScanLine) {
  poll();
  EXPECT_EQ(low_clocks_, 800 / kPixelsPerSystemClock);
}

class PlainSwitches : public PadReader {
 protected:
  PlainSwitches() { pads_.fill(GenesisPad(Kind::Absent)); }
};

TEST_F(PlainSwitches, EachHasItsButtonsOnEitherPortBesideAPad) {
  using enum Buttons;
  const std::vector<std::pair<Switches, Buttons>> wiring{
      {{.to_ground = 1}, Up},
      {{.to_ground = 2}, Down},
      {{.to_ground = 4}, Left},
      {{.to_ground = 8}, Right},
      {{.to_ground = kPin6}, B | C},
      {{.to_ground = kPin9}, Start},
      {{.to_select = kPin6}, A},
      {{.to_ground = 1 | 4 | kPin9, .to_select = kPin6}, Up | Left | Start | A},
      {{.to_ground = 2 | 8 | kPin6, .to_select = kPin6}, Down | Right | B | C}};
  for (const int port : {0, 1}) {
    pads_[port] = GenesisPad(Kind::Absent);
    pads_[1 - port] = GenesisPad(Kind::ThreeButton);
    pads_[1 - port].hold(A | B);
    for (const auto& [closed, buttons] : wiring) {
      switches_[port] = closed;
      poll();  // A takes two
      const Pads read = poll();
      EXPECT_EQ(read[port], buttons) << port;
      EXPECT_EQ(read[1 - port], A | B);
      switches_[port] = {};
      EXPECT_EQ(poll()[port], None);
    }
  }
}

TEST_F(PlainSwitches, FireIsNeverAWheneverItOpens) {
  for (int opens = 0; opens < kClocksPerPoll; ++opens) {
    switches_[0].to_ground = kPin6;
    ASSERT_EQ(poll()[0], Buttons::B | Buttons::C);
    for (int i = 0; i < kClocksPerPoll; ++i) {
      reader_->poll_i = i == 0;
      if (i == opens) switches_[0] = {};
      clock();
    }
    ASSERT_FALSE(has(output()[0], Buttons::A)) << opens;
  }
}

TEST_F(PlainSwitches, TheBoardsButtonsAreReadAtOnceWithNoPad) {
  for (int i = 0; i < 256; ++i) {
    reader_->board_buttons_i = i * 29 % 256;
    ASSERT_EQ(poll(), (Pads{static_cast<Buttons>(i * 29 % 256), Buttons::None}));
  }
}

}  // namespace
}  // namespace mazerunner
