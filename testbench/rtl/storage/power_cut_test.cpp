// Cuts a save short at every point. The next boot must show the old best or the new one.
#include <gmock/gmock.h>

#include "rtl/storage/score_keeper.hpp"

namespace mazerunner {
namespace {

using ::testing::AnyOf;

constexpr int kNewBest = 8765;

// The parameters are the number of earlier saves, all of version 1, and the new best's mode.
class PowerCut : public ::testing::TestWithParam<std::tuple<int, Mode>> {
 protected:
  Bests old_with(int score) const {
    Bests bests = old_;
    (mode_ == Mode::Lasso ? bests.lasso : bests.single) = score;
    return bests;
  }

  void start_saving() {
    keeper_.flash.cut_power(0);
    keeper_.flash.load(image_);
    keeper_.boot();
    keeper_.end_game(mode_, kNewBest);
  }

  // Notes which best survived, and checks that whatever the cut left is no obstacle to later saves.
  void expect_old_or_new(Bests shown) {
    ASSERT_THAT(shown, AnyOf(old_, new_));
    ++(shown == old_ ? olds_ : news_);
    keeper_.save(mode_, kNewBest + 1);
    const Record saved = record_of(old_with(kNewBest + 1));
    int copies = 0;
    for (int slot = 0; slot < kSlots; ++slot) {
      copies += record_in(keeper_.flash.image(), slot) == saved;
    }
    EXPECT_EQ(copies, 1);
  }

  const int saves_ = std::get<0>(GetParam());
  const Mode mode_ = std::get<1>(GetParam());
  const Image image_ = image_after(saves_, 1);
  const Bests old_ = saves_ == 0 ? Bests{} : nth_bests(saves_);
  const Bests new_ = old_with(kNewBest);
  ScoreKeeper keeper_{image_, {.erase = std::chrono::milliseconds{30}}};  // two polls are enough
  int olds_ = 0;
  int news_ = 0;
};

TEST_P(PowerCut, AtEverySpiByte) {
  for (std::uint32_t bytes = 1; !HasFailure(); ++bytes) {
    SCOPED_TRACE("cut after byte " + std::to_string(bytes));
    start_saving();
    const std::uint64_t last = keeper_.flash.bytes_received() + bytes;
    keeper_.stop_when = [&] { return keeper_.flash.bytes_received() == last; };
    keeper_.finish_saving();
    if (!keeper_.stopped()) break;
    expect_old_or_new(keeper_.after_power_cut(bytes));
  }
  EXPECT_GE(olds_, 15) << "write enable, then a program command of 17 bytes";
  EXPECT_GE(news_, 19) << "a poll, then a read of 17 bytes";
}

TEST_P(PowerCut, WhileTheChipErasesOrPrograms) {
  const int jobs = saves_ % kSlotsPerBlock == 0 ? 2 : 1;
  for (int job = 1; job <= jobs; ++job) {
    for (std::uint32_t seed = 1; seed <= 6; ++seed) {
      SCOPED_TRACE("job " + std::to_string(job) + ", seed " + std::to_string(seed));
      start_saving();
      keeper_.stop_when = [&, begun = 0, busy = false]() mutable {
        begun += !std::exchange(busy, keeper_.flash.busy()) && keeper_.flash.busy();
        return begun == job;
      };
      keeper_.finish_saving();
      ASSERT_TRUE(keeper_.stopped());
      expect_old_or_new(keeper_.after_power_cut(seed));
    }
  }
}

// A blank chip, the middle of a block, and the erase of each block while it holds old records.
INSTANTIATE_TEST_SUITE_P(AfterSaves, PowerCut,
                         ::testing::Combine(::testing::Values(0, 5, 512, 768),
                                            ::testing::Values(Mode::Single, Mode::Lasso)),
                         [](const auto& test) {
                           return std::to_string(std::get<0>(test.param)) + '_' +
                                  std::string(name(std::get<1>(test.param)));
                         });

// A reset raises CS in the middle of a command, and the chip, which keeps its power, may obey.
TEST(Reset, AtEveryThirdClockOfASaveLeavesTheOldBestOrTheNew) {
  const Image image = image_after(5);
  const Bests old = nth_bests(5);
  ScoreKeeper keeper(image);
  int clocks = 1;
  for (; clocks < 330; clocks += 3) {
    keeper.flash.load(image);
    if (keeper.bests() != old) keeper.boot();
    keeper.end_game(Mode::Single, kNewBest);
    keeper.stop_when = [left = clocks]() mutable { return --left == 0; };
    keeper.finish_saving();
    ASSERT_TRUE(keeper.stopped());
    keeper.boot();
    ASSERT_THAT(keeper.bests(), AnyOf(old, Bests{old.progression, kNewBest})) << clocks;
  }
  EXPECT_EQ(keeper.bests().single, kNewBest);
}

// A CRC alone would pass one in 65,536 of these, so some are made to fit it.
TEST(TornRecord, IsIgnoredEvenIfItsCrcFits) {
  for (const int version : {1, 2}) {
    const Record whole = record_of({10000, 1000}, version);
    Image image = blank_image();
    int torn_records = 0;
    for (int single = 1001; single < 2000; ++single) {
      Record torn = record_of({10000, single}, version);
      torn.back() = whole.back();
      const auto only_ones_left = [](std::uint8_t was, std::uint8_t is) {
        return (was & ~is) == 0;
      };
      if (std::ranges::equal(whole, torn, only_ones_left)) put(image, torn_records++, torn);
    }
    ASSERT_GT(torn_records, 0) << "version " << version;
    EXPECT_EQ(ScoreKeeper(image).bests(), Bests{}) << "version " << version;
  }
}

}  // namespace
}  // namespace mazerunner
