// A lab board's lamps, keyboard and terminal, against hosts that are written here.
#include <gmock/gmock.h>

#include <bit>
#include <random>

#include "devices/lamps.hpp"
#include "devices/ps2_device.hpp"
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
      devices = device.step(before);
      if ((before & ~lines() & Ps2Port::kClock) != 0) clock_falls();
    }
  }

  // For 100 us. A byte that was on its way is forgotten.
  void hold_the_clock() {
    for (int step = 0; step < 5; ++step) devices = device.step(lines() & Ps2Port::kData);
    count = 0;
  }

  // Returns all the answers.
  std::vector<int> ask(const std::vector<unsigned>& commands) {
    for (const unsigned command : commands) {
      const unsigned parity = std::popcount(command) % 2 == 0 ? 1 : 0;
      const unsigned frame = 1U << 10U | parity << 9U | command << 1U;
      for (unsigned bit = 0; bit < 11; ++bit) to_send.push_back((frame >> bit & 1U) != 0);
      run(600);
    }
    run(2000);
    return std::exchange(received, {});
  }

  [[nodiscard]] std::uint8_t lines() const {
    const bool pulls_data = !to_send.empty() && !to_send.front();
    return devices & (pulls_data ? Ps2Port::kClock : 3);
  }

  void clock_falls() {
    const bool data = (lines() & Ps2Port::kData) != 0;
    if (!to_send.empty()) {
      to_send.pop_front();
      EXPECT_TRUE(!to_send.empty() || !data) << "no acknowledgement";
      return;
    }
    bits = bits >> 1U | static_cast<unsigned>(data) << 10U;
    if (++count % 11 != 0) return;
    EXPECT_EQ(bits & 0x401U, 0x400U);
    EXPECT_EQ(std::popcount(bits & 0x3FEU) % 2, 1);
    received.push_back(static_cast<std::uint8_t>(bits >> 1U));
  }

  Ps2Device device{true};
  std::uint8_t devices = 3;
  std::deque<bool> to_send;
  unsigned bits = 0;
  int count = 0;
  std::vector<int> received;
};

TEST(Ps2Device, SendsPressesAndReleases) {
  Ps2Host host;
  host.device.strike({0x1C, true});
  host.device.strike({0xE075, true});
  host.device.strike({0xE075, false});
  host.run(1000);
  EXPECT_THAT(host.received, ElementsAre(0x1C, 0xE0, 0x75, 0xE0, 0xF0, 0x75));
}

TEST(Ps2Device, SendsAByteAgainThatTheHostHasInterrupted) {
  for (int steps = 0; steps < 50; ++steps) {
    Ps2Host host;
    host.device.strike({0x1C, true});
    host.run(steps);
    host.hold_the_clock();
    host.run(1000);
    EXPECT_THAT(host.received, ElementsAre(0x1C)) << steps;
  }
}

TEST(Ps2Device, AKeyboardAnswersAResetAndStaysOne) {
  Ps2Host host{.device = Ps2Device(false)};
  EXPECT_THAT(host.ask({0xFF, 0xF4}), ElementsAre(0xFA, 0xAA, 0xFA));
  EXPECT_FALSE(host.device.is_mouse());

  Ps2Host with_leds;
  with_leds.ask({0xED, 0x02, 0xF4});
  EXPECT_FALSE(with_leds.device.is_mouse());
}

TEST(Ps2Device, AMouseAnswersItsCommands) {
  Ps2Host host;
  EXPECT_THAT(host.ask({0xFF, 0xF2}), ElementsAre(0xFA, 0xAA, 0, 0xFA, 0));
  EXPECT_THAT(host.ask({0xF3, 40, 0xE8, 3, 0xE7}), ElementsAre(0xFA, 0xFA, 0xFA, 0xFA, 0xFA));
  EXPECT_TRUE(host.device.is_mouse());
  host.device.strike({0x1C, true});
  host.device.move({3, -2, MouseMove::kLeft});
  EXPECT_THAT(host.ask({}), ElementsAre());
  EXPECT_THAT(host.ask({0xEB}), ElementsAre(0xFA, 0x29, 3, 0xFE));
  EXPECT_THAT(host.ask({0xE9}), ElementsAre(0xFA, 0x14, 3, 40));
}

TEST(Ps2Device, AMousesReportsAddUpToItsMoves) {
  std::mt19937 random(28);
  Ps2Host host;
  host.ask({0xF4});
  MouseMove sum;
  for (int frame = 0; frame < 200; ++frame) {
    const auto counts = [&] { return static_cast<int>(random() % 601) - 300; };
    const MouseMove move{counts(), counts(), static_cast<std::uint8_t>(random() % 8)};
    sum = {sum.right + move.right, sum.up + move.up, move.buttons};
    host.device.move(move);
    host.run(833);
  }
  host.run(50'000);
  ASSERT_EQ(host.received.size() % 3, 0);
  for (auto report = host.received.begin(); report != host.received.end(); report += 3) {
    EXPECT_EQ(report[0] & 0xC8, 0x08);
    sum.right -= report[1] - (report[0] & 0x10) * 16;
    sum.up -= report[2] - (report[0] & 0x20) * 8;
  }
  EXPECT_THAT(sum, testing::FieldsAre(0, 0, host.received.end()[-3] & 7));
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
