// When a run with a board has to end, the message names the real cause.
#include <gmock/gmock.h>

#include "lib/tier.hpp"
#include "link/board_mirror.hpp"
#include "rtl/link/link_bench.hpp"
#include "rtl/link/packet_board.hpp"

namespace mazerunner {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::Not;

std::int64_t clocks_in(int frames) { return std::int64_t{frames} * kSystemClocksPerFrame; }

// The PC's end with a PacketBoard, whose packets are some frames late.
class PacketRun {
 public:
  PacketRun(bool in_play, int delay) : in_play_(in_play), on_the_way_(delay) {
    while (!pc_.hello()) run_frame();
    pc_.restart({1, Edition::SecondEdition}, true);
    while (!pc_.hello()) run_frame();
  }

  void run_frames(int count, bool connected = true) {
    for (int i = 0; i < count; ++i) {
      if (in_play_) pc_.hold({});
      for (; !in_play_ && queued_ < reports.size() + BoardLink::kLongestLead; ++queued_) {
        pc_.queue_step({});
      }
      run_frame(connected);
      while (const std::optional<report_t> report = pc_.take_report()) reports.push_back(*report);
    }
  }

  PacketBoard board;
  std::vector<report_t> reports;

 private:
  void run_frame(bool connected = true) {
    const Bytes commands = pc_.take_output();
    const Bytes replies = board.run_frame(connected ? commands : Bytes{});
    on_the_way_.push_back(connected ? replies : Bytes{});
    silent_for_ = on_the_way_.front().empty() ? silent_for_ + 1 : 0;
    if (silent_for_ % 15 == 14) pc_.prompt();
    pc_.receive(on_the_way_.front());
    on_the_way_.pop_front();
  }

  bool in_play_;
  BoardLink pc_;
  std::deque<Bytes> on_the_way_;
  std::size_t queued_ = 0;
  int silent_for_ = 0;
};

TEST(Causes, AResetAtAnyFrameIsNamedAndNothingOfTheNewGameIsBelieved) {
  Random random(1);
  for (int trial = 0; trial < (long_run() ? 30'000 : 600); ++trial) {
    const int frame = 8 + trial / 2 % 300;
    SCOPED_TRACE(testing::Message() << "trial " << trial << ", frame " << frame);
    PacketRun run(trial % 2 == 0, random.below(4));
    run.run_frames(frame);
    const std::vector<report_t> old_game = run.board.steps;
    run.board.reset(random.one_in(2));
    const int held_for = random.one_in(3) ? 0 : random.below(60);
    const std::string failure = failure_of([&] {
      for (int i = 0; i < held_for; ++i) {
        run.run_frames(1, false);
        run.board.reset(false);
      }
      run.run_frames(100);
    });
    EXPECT_THAT(failure, HasSubstr("has been reset"));
    EXPECT_LE(run.reports.size(), old_game.size());
  }
}

TEST(Causes, ABreakInTheCableAtAnyFrameIsNoReset) {
  Random random(2);
  for (int trial = 0; trial < (long_run() ? 30'000 : 600); ++trial) {
    const bool in_play = trial % 2 == 0;
    const int broken_for = 1 + random.below(random.one_in(2) ? 20 : 100);
    SCOPED_TRACE(testing::Message() << "trial " << trial << ", broken for " << broken_for);
    PacketRun run(in_play, random.below(4));
    run.run_frames(8 + trial / 2 % 300);
    run.run_frames(broken_for, false);
    const std::string failure = failure_of([&] { run.run_frames(100); });
    if (in_play && broken_for > 20 && failure != "no failure") {
      EXPECT_THAT(failure, HasSubstr("too much was lost"));
    } else {
      EXPECT_EQ(failure, "no failure");
      EXPECT_GE(run.reports.size() + 4, run.board.steps.size());
    }
    EXPECT_TRUE(std::equal(run.reports.begin(), run.reports.end(), run.board.steps.begin()));
  }
}

TEST(Causes, AResetOfTheRtlInAReplay) {
  LinkBench bench;
  bench.restart();
  for (int i = 0; i < BoardLink::kLongestLead; ++i) bench.pc.queue_step({});
  while (bench.reports.size() < 5) bench.exchange();
  bench.core.reset_until = bench.core.clocks + clocks_in(2);
  const auto go_on = [&bench] {
    while (bench.core.clocks < clocks_in(100)) bench.exchange();
  };
  EXPECT_THAT(failure_of(go_on), HasSubstr("has been reset"));
  EXPECT_EQ(bench.reports.size(), 5);
}

class CausesInPlay : public testing::Test {
 protected:
  CausesInPlay() {
    auto port = std::make_unique<Cable<LinkedCore>>(core_);
    cable_ = port.get();
    mirror_.emplace(std::move(port), 0x89ABCDEF);
    mirror_->greet();
    mirror_->restart(1, true);
    play(5);
  }

  void play(int frames) {
    for (int i = 0; i < frames; ++i) {
      mirror_->play([this] {
        cable_->cut = core_.clocks < cut_until_;
        return Pads{};
      });
    }
  }
  std::string failure() {
    return failure_of([this] { play(100); });
  }

  LinkedCore core_;
  Cable<LinkedCore>* cable_ = nullptr;
  std::int64_t cut_until_ = 0;
  std::optional<BoardMirror> mirror_;
};

TEST_F(CausesInPlay, ASuspendedProgram) {
  cable_->stand_still(2200ms);
  EXPECT_THAT(failure(), testing::AllOf(HasSubstr("suspended or held up for 2 s"),
                                        Not(HasSubstr("check its cable"))));
}

TEST_F(CausesInPlay, AResetButtonThatIsHeldForSeconds) {
  core_.reset_until = core_.clocks + clocks_in(180);
  EXPECT_THAT(failure(), HasSubstr("has been reset"));
}

// The reports come back with low numbers, as they would after a reset.
TEST_F(CausesInPlay, ACableThatFailsForSeconds) {
  cut_until_ = core_.clocks + clocks_in(255);
  EXPECT_THAT(failure(), HasSubstr("too much was lost"));
}

TEST_F(CausesInPlay, ABoardThatStaysSilent) {
  cut_until_ = clocks_in(1000);
  EXPECT_THAT(failure(), HasSubstr("has stopped answering"));
}

TEST_F(CausesInPlay, AWireThatSpoilsEveryPacket) {
  core_.flips_to_pc = [this](bool) { return core_.clocks / kClocksPerBit % 23 == 0; };
  EXPECT_THAT(failure(), HasSubstr("arrive damaged"));
}

}  // namespace
}  // namespace mazerunner
