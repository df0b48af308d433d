// The link's RTL against the PC's end, over good and bad cables.
#include <gmock/gmock.h>

#include <string_view>

#include "lib/tier.hpp"
#include "rtl/link/link_bench.hpp"

namespace mazerunner {
namespace {

using namespace std::chrono_literals;
using enum command_kind_e;
using testing::ElementsAre;

constexpr Pads kSome{Buttons::Up | Buttons::Start, Buttons::A};

Pads any_pads(Random& random) {
  return {static_cast<Buttons>(random.below(256)), static_cast<Buttons>(random.below(256))};
}

std::int64_t frames_since(const LinkBench& bench, std::int64_t clock) {
  return (bench.core.clocks - clock) / kSystemClocksPerFrame;
}

// Returns how many of the board's frames it took.
std::int64_t check_replay(LinkBench& bench, std::size_t frames) {
  Random random(2);
  bench.restart();
  const std::int64_t start = bench.core.clocks;
  std::vector<Pads> sent;
  while (bench.reports.size() < frames && frames_since(bench, start) < std::ssize(sent) * 10 + 99) {
    while (sent.size() < std::min(frames, bench.reports.size() + BoardLink::kLongestLead)) {
      bench.pc.queue_step(sent.emplace_back(any_pads(random)));
    }
    bench.core.wired = any_pads(random);
    bench.exchange();
  }
  std::vector<Pads> used;
  for (const report_t& step : bench.core.steps) used.push_back(pads_in(step));
  EXPECT_EQ(used.size(), frames);
  EXPECT_TRUE(used == sent);
  EXPECT_TRUE(bench.reports == bench.core.steps);
  return frames_since(bench, start);
}

void play_for(LinkBench& bench, const Pads& pads, int frames) {
  for (const std::int64_t start = bench.core.clocks; frames_since(bench, start) < frames;) {
    bench.pc.hold(pads);
    bench.exchange();
  }
}

TEST(Link, TheBoardSaysWhoItIs) {
  LinkBench bench;
  const hello_t hello = bench.greet();
  EXPECT_EQ(hello.version, 1);
  EXPECT_EQ(hello.restarted, 0);
  EXPECT_EQ(board_name(hello), "bench");
  EXPECT_EQ(hello.sources, 0x89ABCDEF);
  EXPECT_EQ(best_scores(hello), (BestScores{.progression = 12345, .single = 6789, .lasso = 24680}));
  EXPECT_THAT(bench.core.seeds, ElementsAre(5)) << "a greeting restarts nothing";
}

TEST(Link, ARestartTakesItsSeedAndEditionAndWaits) {
  for (const bool with_flash : {false, true}) {
    for (const Edition edition :
         {Edition::FirstEdition, Edition::SecondEdition, Edition::ThirdEdition}) {
      LinkBench bench;
      EXPECT_EQ(bench.core.edition(), Edition::ThirdEdition);
      EXPECT_EQ(best_scores(bench.restart({0xDEADBEEF, edition}, with_flash)).single, 6789);
      bench.core.run_frames(3);
      EXPECT_THAT(bench.core.seeds, ElementsAre(5, 0xDEADBEEF));
      EXPECT_EQ(bench.core.flash_connected(), with_flash);
      EXPECT_EQ(bench.core.edition(), edition);
      EXPECT_TRUE(bench.core.steps.empty());
    }
  }
}

TEST(Link, ARestartWaitsUntilABestScoreIsSaved) {
  LinkBench bench;
  bench.core.saving = true;
  bench.greet();
  bench.pc.restart(9, false);
  while (frames_since(bench, 0) < 60) bench.exchange();
  EXPECT_THAT(bench.core.seeds, ElementsAre(5));
  bench.core.saving = false;
  bench.greet();
  EXPECT_THAT(bench.core.seeds, ElementsAre(5, 9));
}

TEST(Link, ARestartDuringAHelloSpoilsIt) {
  LinkedCore core;
  core.run_frames(2);
  core.line.send(encode({.kind = Identify}));
  core.line.send(encode(restart_command(1, true)));
  core.run_frames(6);
  ReplyReader reader;
  std::vector<int> restarted;
  for (const std::uint8_t byte : core.line.take_received()) {
    const std::optional<Reply> reply = reader.take(byte);
    if (reply && reply->index() == 0) restarted.push_back(std::get<hello_t>(*reply).restarted);
  }
  EXPECT_THAT(restarted, ElementsAre(1));
  EXPECT_EQ(reader.damaged(), 1);
}

TEST(Link, AReplayRunsAtFullSpeedThoughRepliesAreLate) {
  LinkBench bench({.longest_delay = 50ms});
  EXPECT_LE(check_replay(bench, 300), 306);
  EXPECT_EQ(bench.pc.damaged_packets(), 0);
}

TEST(Link, AReplaySurvivesOneBadByteInAThousand) {
  const int frames = long_run() ? 30'000 : 1000;
  LinkBench bench({.bad_one_in = 1000, .longest_delay = 50ms});
  EXPECT_LT(check_replay(bench, frames), frames * 5 / 4);
  EXPECT_GT(bench.pc.damaged_packets(), 5);
  bench.core.run_frames(1);
  EXPECT_GT(bench.core.stalled_clocks, 2 * kSystemClocksPerFrame);
}

TEST(Link, AReplaySurvivesAVeryBadCable) {
  for (int seed = 1; seed <= by_tier(1, 4, 100); ++seed) {
    SCOPED_TRACE(seed);
    LinkBench bench(
        {.bad_one_in = 60, .longest_delay = 20ms, .seed = static_cast<std::uint32_t>(seed)});
    check_replay(bench, 60);
  }
}

// As a virtual board is on a busy machine: the PC takes the pauses between its packets for silence.
TEST(Link, AReplayDoesNotFloodAVerySlowBoard) {
  constexpr int kFrames = 40;
  LinkBench bench;
  bench.restart();
  const std::int64_t start = bench.core.clocks;
  std::size_t queued = 0;
  for (int millisecond = 0; bench.reports.size() < kFrames; ++millisecond) {
    ASSERT_LT(frames_since(bench, start), 2 * kFrames);
    for (; queued < bench.reports.size() + BoardLink::kLongestLead; ++queued) {
      bench.pc.queue_step(kSome);
    }
    if (millisecond % 8 == 0) bench.pc.prompt();
    bench.exchange();
  }
}

TEST(Link, TheSoundStandsStillForWholeFramesOnly) {
  LinkBench bench;
  bench.restart();
  for (const int wait : {0, 3, 1}) {
    bench.core.run_frames(wait);
    bench.pc.queue_step(kSome);
    for (const std::size_t before = bench.core.steps.size(); bench.core.steps.size() == before;) {
      bench.exchange();
    }
  }
  EXPECT_GT(bench.core.stalled_clocks, 0);
  EXPECT_EQ(bench.core.stalled_clocks % kSystemClocksPerFrame, 0);
}

TEST(Link, WorksWithTheBaudRateTwoPercentOff) {
  for (const double error : {0.98, 1.02}) {
    LinkBench bench;
    bench.core.line.clocks_per_bit *= error;
    EXPECT_LE(check_replay(bench, 100), 103) << error;
    EXPECT_EQ(bench.pc.damaged_packets(), 0);
  }
}

TEST(Link, PlayGoesOnWithOneBadByteInAThousand) {
  LinkBench bench({.bad_one_in = 1000, .longest_delay = 50ms});
  bench.restart();
  play_for(bench, {}, 5);
  const std::size_t before = bench.core.steps.size();
  const int turns = long_run() ? 6000 : 200;
  for (int turn = 0; turn < turns; ++turn) play_for(bench, turn % 2 == 0 ? kSome : Pads{}, 5);

  EXPECT_GE(bench.core.steps.size() - before, 5 * turns) << "the board never waits";
  EXPECT_GE(bench.reports.size() + 20, bench.core.steps.size());
  EXPECT_TRUE(std::equal(bench.reports.begin(), bench.reports.end(), bench.core.steps.begin()));
  EXPECT_GT(bench.pc.damaged_packets(), 5);
  for (const report_t& step : bench.core.steps) {
    ASSERT_TRUE(pads_in(step) == kSome || pads_in(step) == Pads{});
  }
}

TEST(Link, ATapOfAMillisecondReachesTheGameWithinTwoFrames) {
  for (const auto delay : {0ms, 50ms}) {
    LinkBench bench({.longest_delay = delay});
    bench.restart();
    for (int phase = 0; phase < 30; ++phase) {
      play_for(bench, {}, 8);
      for (int i = 0; i < phase; ++i) bench.exchange();
      const std::int64_t pressed_at = bench.core.clocks;
      // The window looks at the keys every 4 ms, and simulating a frame takes about as long.
      for (int i = 0; i < kSystemClocksPerFrame / 2; ++i) bench.core.run_system_clock();
      bench.pc.hold(kSome);
      bench.exchange();
      bench.pc.hold({});
      while (pads_in(bench.core.steps.back()) != kSome) {
        ASSERT_LT(frames_since(bench, pressed_at), 2) << phase << " after " << delay.count();
        bench.exchange();
      }
    }
  }
}

TEST(Link, ThePcsButtonsAddToTheWiredOnesUntilTheCableIsQuiet) {
  LinkBench bench;
  bench.restart();
  bench.core.wired = {Buttons::Left, Buttons::C};
  play_for(bench, kSome, 4);
  const Pads both{kSome[0] | Buttons::Left, kSome[1] | Buttons::C};
  bench.core.run_frames(kReleaseFrames - 2);
  EXPECT_EQ(pads_in(bench.core.steps.back()), both);
  bench.core.run_frames(4);
  EXPECT_EQ(pads_in(bench.core.steps.back()), bench.core.wired);

  bench.core.run_frames(245);
  bench.core.line.take_received();
  bench.core.run_frames(5);
  EXPECT_TRUE(bench.core.line.take_received().empty()) << "nobody is listening";
  EXPECT_EQ(bench.core.seeds.size(), 2) << "the game goes on";
}

TEST(Link, AWiredButtonTakesBackABoardThatAReplayLeftBehind) {
  LinkBench bench;
  bench.restart(9, false);
  bench.core.wired = kSome;
  bench.core.run_frames(265);
  bench.core.wired = {};
  bench.core.run_frames(2);
  EXPECT_EQ(bench.core.seeds.size(), 2) << "a switch that is left on is no press";
  bench.core.wired = {Buttons::None, Buttons::B};
  bench.core.run_frames(6);
  EXPECT_EQ(bench.core.seeds.size(), 3);
  EXPECT_TRUE(bench.core.flash_connected());
  EXPECT_FALSE(bench.core.steps.empty());

  bench.pc.queue_step({});
  EXPECT_THAT(
      [&] {
        while (frames_since(bench, 0) < 300) bench.exchange();
      },
      testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("has restarted")));
}

TEST(Link, AReportThatIsLostForGoodIsAnErrorAndNeverAWrongOne) {
  LinkBench bench;
  bench.restart();
  play_for(bench, {}, 5);
  bench.cable.cut = true;
  play_for(bench, {}, kResendFrames + 36);
  bench.cable.cut = false;
  EXPECT_THAT([&] { play_for(bench, {}, 10); },
              testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("too much was lost")));

  LinkedCore& core = bench.core;
  core.line.send(encode(command_with_pads(Resend, {}, core.steps.size() - kResendFrames - 1)));
  core.run_frames(6);
  EXPECT_LT(core.line.take_received().size(), 7 * 15) << "one report a frame, and no old ones";
}

// What a modem manager sends, damaged commands, and noise with and without the protocol's flags.
Bytes nonsense(Random& random) {
  constexpr std::string_view kProbes = "AT\rAT+GCAP\r\nATI\r\x7E\x01\x78\xF0\x7E";
  Bytes bytes = encode(random.one_in(2) ? restart_command(random.word(), random.one_in(2))
                                        : command_with_pads(Hold, kSome));
  const auto any_byte = bytes.begin() + random.below(bytes.size());
  switch (random.below(6)) {
    case 0: return {kProbes.begin(), kProbes.end()};
    case 1: bytes.erase(any_byte); break;
    case 2: bytes.insert(bytes.begin() + random.below(bytes.size() - 1), bytes.front()); break;
    case 3: *any_byte ^= 1U << random.below(8); break;
    case 4:
      for (std::uint8_t& byte : bytes) byte = (byte & 0xC0U) | random.below(64);
      break;
    default:
      for (std::uint8_t& byte : bytes) byte = random.below(256);
  }
  bytes.push_back(random.below(128));  // so that two halves never make a whole
  return bytes;
}

TEST(Link, NonsenseNeverPressesAButtonOrRestartsTheGame) {
  Random random(3);
  LinkedCore core;
  for (int i = 0; i < (long_run() ? 30'000 : 1500); ++i) {
    core.line.send(nonsense(random));
    while (core.line.bytes_to_send() != 0) core.run_system_clock();
  }
  EXPECT_THAT(core.seeds, ElementsAre(5));
  EXPECT_TRUE(core.line.take_received().empty());
  for (const report_t& step : core.steps) ASSERT_EQ(pads_in(step), Pads{});

  core.line.send(encode(command_with_pads(Hold, kSome)));
  core.run_frames(2);
  EXPECT_EQ(pads_in(core.steps.back()), kSome) << "a good command is still taken";
}

}  // namespace
}  // namespace mazerunner
