// A lab board's lamps, keyboard and terminal, against hosts that are written here.
#include <gmock/gmock.h>

#include <bit>
#include <random>

#include "devices/lamps.hpp"
#include "devices/ps2_keyboard.hpp"
#include "devices/serial_terminal.hpp"

namespace mazerunner {
namespace {

using testing::ElementsAre;

constexpr std::uint64_t kOne = 0x06;
constexpr std::uint64_t kSeven = 0x07;

TEST(Lamps, AnLedIsAsBrightAsItIsOn) {
  Lamps lamps(0, false, true);
  for (unsigned look = 0; look < 100; ++look) {
    lamps.look({.leds = (look < 20 ? 1U : 0U) | (look < 70 ? 4U : 0U) | 1U << 31U});
  }
  const LampsSeen seen = lamps.end_frame();
  EXPECT_FLOAT_EQ(seen.leds[0], 0.2F);
  EXPECT_FLOAT_EQ(seen.leds[2], 0.7F);
  EXPECT_EQ(seen.leds_on, 4U | 1U << 31U);
}

TEST(Lamps, MultiplexedDigitsOutlastTheirGhostsAndOneFrame) {
  Lamps lamps(4, true, true);
  const auto show = [&](std::uint64_t pattern, unsigned digit, int looks) {
    for (; looks > 0; --looks) {
      lamps.look({pattern * 0x01010101, 0, static_cast<std::uint8_t>(1U << digit)});
    }
  };
  show(kSeven, 0, 30);
  show(kSeven, 1, 2);
  show(kOne, 1, 28);
  show(0x40, 3, 30);
  const LampsSeen seen = lamps.end_frame();
  EXPECT_EQ(seen.text, "? 17");
  EXPECT_FLOAT_EQ(seen.digits[1][1], 1);
  EXPECT_LT(seen.digits[1][0], 0.1);
  for (const char* const text : {"? 11", "   1"}) {
    show(kOne, 0, 90);
    EXPECT_EQ(lamps.end_frame().text, text);
  }
}

TEST(Lamps, AnUnknownOrderAndPolarityAreFound) {
  // A 2 and a 4: as they should be, reversed, inverted, and both.
  for (const std::uint64_t pins : {0x5B66, 0x6D33, 0x2419, 0x124C}) {
    Lamps lamps(2, false, false);
    lamps.look({pins, 0, 3});
    EXPECT_EQ(lamps.end_frame().text, "24") << pins;
  }
}

// It reads the data as the clock falls, and can send one command.
struct Ps2Host {
  void run(int steps) {
    for (; steps > 0; --steps) {
      const std::uint8_t before = lines();
      keyboards = keyboard.step(before);
      if ((before & ~lines() & Ps2Keyboard::kClock) != 0) clock_falls();
    }
  }

  [[nodiscard]] std::uint8_t lines() const {
    const bool pulls_data = !to_send.empty() && !to_send.front();
    return keyboards & (pulls_data ? Ps2Keyboard::kClock : 3);
  }

  void clock_falls() {
    const bool data = (lines() & Ps2Keyboard::kData) != 0;
    if (!to_send.empty()) {
      to_send.pop_front();
      EXPECT_TRUE(!to_send.empty() || !data) << "no acknowledgement";
      return;
    }
    bits = bits >> 1U | static_cast<unsigned>(data) << 10U;
    if (++count % 11 != 0) return;
    EXPECT_EQ(bits & 0x401U, 0x400U);
    EXPECT_EQ(std::popcount(bits & 0x3FEU) % 2, 1);
    received.push_back(bits >> 1U & 0xFFU);
  }

  Ps2Keyboard keyboard;
  std::uint8_t keyboards = 3;
  std::deque<bool> to_send;
  unsigned bits = 0;
  int count = 0;
  std::vector<unsigned> received;
};

TEST(Ps2Keyboard, SendsPressesAndReleases) {
  Ps2Host host;
  host.keyboard.press(0x1C);
  host.keyboard.press(0xE075);
  host.keyboard.release(0xE075);
  host.run(1000);
  EXPECT_THAT(host.received, ElementsAre(0x1C, 0xE0, 0x75, 0xE0, 0xF0, 0x75));
}

TEST(Ps2Keyboard, AnswersAReset) {
  Ps2Host host;
  host.to_send.assign(11, true);
  host.to_send.front() = false;
  host.run(1000);
  EXPECT_THAT(host.received, ElementsAre(0xFA, 0xAA));
}

TEST(SerialTerminal, FindsTheRateOfAnotherAndReadsItsBytes) {
  std::mt19937 random(1);
  for (const int baud : {1200, 9600, 19200, 115200, 1'000'000}) {
    std::string bytes = "U";
    while (bytes.size() < 40) bytes += static_cast<char>(random());
    SerialTerminal sender(50e6, baud);
    SerialTerminal terminal(50e6, std::nullopt);
    terminal.hear(0, true);
    sender.type(10, bytes);
    std::int64_t now = 0;
    while (const auto next = sender.next_change()) {
      now = *next;
      terminal.hear(now, sender.level_at(now));
    }
    EXPECT_EQ(terminal.take_received(now), bytes) << baud;
    EXPECT_EQ(terminal.baud(), baud);
  }
}

}  // namespace
}  // namespace mazerunner
