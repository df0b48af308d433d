// Any one bit on the cable may flip, and the run goes on. Worse damage ends it, and no wait is
// endless.
#include <gmock/gmock.h>

#include "lib/tier.hpp"
#include "link/board_mirror.hpp"
#include "rtl/link/link_bench.hpp"
#include "rtl/link/packet_board.hpp"

namespace mazerunner {
namespace {

using testing::HasSubstr;

constexpr int kBitsOnWire = 10;  // of a byte, with its start and stop bits
constexpr int kEndFlagOnWire = 1 + kBitsPerByte;
constexpr int kCommandBytes = 9;
constexpr int kReportBytes = 15;
constexpr Pads kHeld{Buttons::Left | Buttons::C, Buttons::Down};

// Inverts one bit of a serial line: the one with that number, counted over all its bytes.
class BitFlipper {
 public:
  explicit BitFlipper(int target) : target_(target) {}

  bool operator()(bool level) {
    constexpr int kMiddleOfStopBit = kBitsOnWire * kClocksPerBit - kClocksPerBit / 2;
    if (!level && clocks_ >= kMiddleOfStopBit) {
      clocks_ = 0;
      ++bytes_;
    }
    const int place = clocks_++ / kClocksPerBit;
    return place < kBitsOnWire && (bytes_ - 1) * kBitsOnWire + place == target_;
  }
  [[nodiscard]] int bytes() const { return bytes_; }

 private:
  int target_;
  int bytes_ = 0;
  int clocks_ = kBitsOnWire * kClocksPerBit;  // since a start bit
};

// Every bit in a long run. Otherwise one bit in 50, and as many end flags, which do most harm.
std::vector<int> bits_to_flip(int bytes, Random& random) {
  std::vector<int> bits;
  for (int bit = 0; bit < bytes * kBitsOnWire; ++bit) {
    if (long_run() || random.one_in(bit % kBitsOnWire == kEndFlagOnWire ? 6 : 50)) {
      bits.push_back(bit);
    }
  }
  return bits;
}

// A greeting, a restart, a replay and play.
void expect_whole_run(LinkBench& bench) {
  const std::vector<Pads> replay{kHeld, {Buttons::A}, {}};
  constexpr std::int64_t kTimeLimit = std::int64_t{100} * kSystemClocksPerFrame;
  ASSERT_EQ(bench.greet().version, kLinkVersion);
  ASSERT_EQ(bench.restart(9).sources, 0x89ABCDEF);
  for (const Pads& pads : replay) bench.pc.queue_step(pads);
  while (bench.reports.size() <= replay.size() || pads_in(bench.reports.back()) != kHeld) {
    ASSERT_LT(bench.core.clocks, kTimeLimit);
    if (bench.reports.size() >= replay.size()) bench.pc.hold(kHeld);
    bench.exchange();
  }
  EXPECT_EQ(bench.core.seeds.back(), 9);
  ASSERT_GE(bench.core.steps.size(), bench.reports.size());
  EXPECT_TRUE(std::equal(bench.reports.begin(), bench.reports.end(), bench.core.steps.begin()));
  for (std::size_t i = 0; i < replay.size(); ++i) EXPECT_EQ(pads_in(bench.reports[i]), replay[i]);
}

TEST(Damage, AnyOneBitOfARunMayFlipOnEitherWire) {
  Random random(1);
  for (const auto wire : {&LinkedCore::flips_to_board, &LinkedCore::flips_to_pc}) {
    // Returns how many bytes went over that wire.
    const auto run_with_flipped = [wire](int bit) {
      SCOPED_TRACE(testing::Message() << "bit " << bit);
      BitFlipper flipper(bit);
      LinkBench bench;
      bench.core.*wire = std::ref(flipper);
      expect_whole_run(bench);
      return flipper.bytes();
    };
    constexpr int kNoBit = -1;
    const int bytes = run_with_flipped(kNoBit);
    ASSERT_GE(bytes, 6 * kCommandBytes);
    for (const int bit : bits_to_flip(bytes, random)) run_with_flipped(bit);
  }
}

TEST(Damage, AnyOneBitOfTheLastCommandsMayFlipAndTheBoardPlaysOn) {
  constexpr int kCommands = 6;
  Random random(2);
  std::vector<int> bits = bits_to_flip(kCommands * kCommandBytes, random);
  for (int i = 1; i <= kCommands; ++i) {
    bits.push_back((i * kCommandBytes - 1) * kBitsOnWire + kEndFlagOnWire);
  }
  for (const int bit : bits) {
    LinkedCore core;
    {
      BoardMirror mirror(std::make_unique<Cable<LinkedCore>>(core), 0x89ABCDEF);
      mirror.greet();
      mirror.restart(9, false);
      mirror.greet();  // waits for the restart's hello
      core.flips_to_board = BitFlipper(bit);
    }
    core.run_frames(6);
    EXPECT_TRUE(core.flash_connected()) << bit;
    EXPECT_FALSE(core.steps.empty()) << bit;
  }
}

// With no RTL, this has time for every bit of many packets. One in 16 ends in C0, and is then whole
// without that byte, as far as its CRC can tell.
TEST(Damage, NoFlippedBitMakesAReportPassForAHello) {
  Random random(3);
  for (int trial = 0; trial < 100; ++trial) {
    const report_t report{.picture = random.below(0x10000),
                          .state = random.below(0x10000),
                          .sound = random.below(0x10000)};
    for (int bit = 0; bit < 8 * kReportBytes; ++bit) {
      Bytes damaged = packet_of(report);
      damaged[bit / 8] ^= 1U << bit % 8;
      damaged.push_back(0);  // so that the next packet begins afresh
      BoardLink link;
      link.receive(damaged);
      ASSERT_FALSE(link.hello());
      link.receive(packet_of(hello_t{.version = kLinkVersion}));
      link.restart(1, true);
      link.receive(packet_of(hello_t{.restarted = 1, .version = kLinkVersion}));
      link.queue_step({});
      link.receive(damaged);
      link.receive(packet_of(report));
      ASSERT_EQ(link.take_report(), report) << trial << ' ' << bit;
    }
  }
}

TEST(Damage, AnotherVersionIsBelievedTheSecondTime) {
  BoardLink link;
  link.receive(packet_of(hello_t{.version = 2}));
  EXPECT_FALSE(link.hello());
  link.prompt();
  EXPECT_EQ(link.take_output(), encode({.kind = command_kind_e::Identify}));
  link.receive(packet_of(hello_t{.version = 2}));
  EXPECT_EQ(link.hello(), hello_t{.version = 2});
}

// One report in 65,536 begins with four bytes that a flipped end flag makes into such a packet.
TEST(Damage, AFalseWaitingLosesNoStep) {
  constexpr int kSteps = 10;
  for (int number = 0; number <= kSteps + 1; ++number) {
    LinkBench bench;
    bench.restart();
    for (int i = 0; i < kSteps; ++i) bench.pc.queue_step(kHeld);
    bench.pc.receive(packet_of(waiting_t{.frame = number}));
    while (bench.reports.size() < kSteps) {
      ASSERT_LT(bench.core.clocks, 60 * kSystemClocksPerFrame) << number;
      bench.exchange();
    }
    EXPECT_TRUE(bench.reports == bench.core.steps);
  }
}

TEST(Damage, ALostResendIsRepeatedThoughTheBoardFallsSilent) {
  LinkBench bench;
  bench.restart();
  bench.pc.queue_step(kHeld);
  bench.cable.write(bench.pc.take_output());
  bench.core.run_frames(260);  // as when a bot thinks
  Bytes backlog = bench.core.line.take_received();
  // Only the report has so many bytes in a row without an end flag.
  const auto is_inside = [](std::uint8_t byte, int) { return (byte & 0x40U) == 0; };
  *std::search_n(backlog.begin(), backlog.end(), kReportBytes - 1, 0, is_inside) ^= 1U;
  bench.pc.receive(backlog);
  ASSERT_EQ(bench.pc.take_output(), encode(command_with_pads(command_kind_e::Resend, {}, 0)));
  while (bench.reports.empty()) {
    ASSERT_LT(bench.core.clocks, 300 * kSystemClocksPerFrame);
    bench.exchange();
  }
}

// The board's every frame brings this packet whole, and nothing else does.
std::string failure_when_only(const waiting_t& waiting, BoardLink& link) {
  return failure_of([&] {
    for (int frame = 0; frame < 20 * kFramesPerSecond; ++frame) {
      link.take_output();
      link.receive(packet_of(waiting));
    }
  });
}

TEST(Damage, NoWaitIsEndlessThoughWaitingComesWhole) {
  BoardLink restarting;
  restarting.receive(packet_of(hello_t{.version = kLinkVersion}));
  restarting.restart(1, true);
  BoardLink replaying = restarting;
  replaying.receive(packet_of(hello_t{.restarted = 1, .version = kLinkVersion}));
  replaying.queue_step(kHeld);
  BoardLink unheard = replaying;

  EXPECT_THAT(failure_when_only({.frame = 0}, restarting), HasSubstr("not confirm its restart"));
  EXPECT_THAT(failure_when_only({.frame = 1}, replaying), HasSubstr("on the way from the board"));
  EXPECT_THAT(failure_when_only({.frame = 0}, unheard), HasSubstr("on the way to the board"));
}

}  // namespace
}  // namespace mazerunner
