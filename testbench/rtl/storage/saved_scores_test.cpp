// The flash controller against docs/saved-scores.md: the format, the log, and chips that misbehave.
#include <gmock/gmock.h>

#include <random>

#include "formats/score_records.hpp"
#include "rtl/storage/score_keeper.hpp"

namespace mazerunner {
namespace {

using std::chrono::milliseconds;

// Flash that holds this is in players' hands, so it must load for ever.
const Record kVersion1Sample{0x4D, 0x01, 0x12, 0x34, 0x50, 0x67, 0x89, 0xE9, 0x9B, 0x2A};
constexpr Bests kVersion1Bests{.progression = 12345, .single = 6789};
const Record kVersion2Sample{0x4D, 0x02, 0x12, 0x34, 0x50, 0x67, 0x89,
                             0x24, 0x68, 0x00, 0x0F, 0x70, 0x40};
constexpr Bests kVersion2Bests{.progression = 12345, .single = 6789, .lasso = 24680};

Bests loaded_from(const Image& image) { return ScoreKeeper(image).bests(); }

Image random_image(std::uint32_t seed) {
  std::mt19937 random(seed);
  Image image = blank_image();
  for (std::uint8_t& byte : image) byte = random() & 0xFF;
  return image;
}

TEST(Format, TheVersion1SampleLoads) {
  EXPECT_EQ(loaded_from(image_with(0, kVersion1Sample)), kVersion1Bests);
}

TEST(Format, ASaveWithNoLassoScoreWritesVersion2AndNothingElse) {
  Image image = image_with(0, record_of({.progression = 12345}, 1));
  ScoreKeeper keeper(image);
  keeper.save(Mode::Single, 6789);
  put(image, 1, record_of(kVersion1Bests, 2));
  EXPECT_EQ(record_in(keeper.flash.image(), 1), record_of(kVersion1Bests, 2));
  EXPECT_TRUE(std::ranges::equal(keeper.flash.image(), image));
}

TEST(Format, TheVersion2SampleLoads) {
  EXPECT_EQ(loaded_from(image_with(0, kVersion2Sample)), kVersion2Bests);
}

TEST(Format, TheFirstLassoScoreWritesTheVersion2SampleAndNothingElse) {
  Image image = image_with(0, kVersion1Sample);
  ScoreKeeper keeper(image);
  keeper.save(Mode::Lasso, 24680);
  put(image, 1, kVersion2Sample);
  EXPECT_TRUE(std::ranges::equal(keeper.flash.image(), image));
}

TEST(Format, TheHarnessWritesVersion2AndReadsBoth) {
  for (const Bests bests : {kVersion1Bests, kVersion2Bests}) {
    const BestScores scores{bests.progression, bests.single, bests.lasso};
    Image image = image_with(0, record_of(bests));
    EXPECT_EQ(image_with_scores(scores), image);
    put(image, 9, kVersion1Sample);
    EXPECT_EQ(read_best_scores(image), scores);
  }
}

TEST(Format, RecordsWithOneOrTwoWrongBitsAreIgnored) {
  for (const Record& sample : {kVersion1Sample, kVersion2Sample}) {
    Image image = image_with(0, record_of({1, 1}));
    std::size_t slot = 1;
    for (const int gap : {0, 1, 3, 8, 40}) {
      for (int bit = 0; bit + gap < 8 * std::ssize(sample); ++bit) {
        Record record = sample;
        record[bit / 8] ^= 1 << bit % 8;
        if (gap != 0) record[(bit + gap) / 8] ^= 1 << (bit + gap) % 8;
        put(image, slot++, record);
      }
    }
    EXPECT_EQ(loaded_from(image), (Bests{1, 1}));
  }
}

TEST(Format, AnotherMagicOrVersionIsIgnoredThoughItsChecksAreRight) {
  for (const Record& sample : {kVersion1Sample, kVersion2Sample}) {
    for (const auto& [byte, value] : {std::pair{0, 0x4E}, {1, 0}, {1, 3}, {1, 6}}) {
      Record record = sample;
      record[byte] = value;
      EXPECT_EQ(loaded_from(image_with(0, sealed(record))), Bests{}) << byte << " is " << value;
    }
  }
}

TEST(Loading, AVersion1RecordCountsAsNoLassoScoreWhereverItLies) {
  Image image = image_with(3, kVersion2Sample);
  put(image, 1, kVersion1Sample);
  put(image, 300, kVersion1Sample);
  ScoreKeeper keeper(image);
  EXPECT_EQ(keeper.bests(), kVersion2Bests);
  keeper.save(Mode::Single, 7000);
  EXPECT_EQ(record_in(keeper.flash.image(), 4), record_of({12345, 7000, 24680}));
}

TEST(Loading, ABetterVersion1RecordHidesNoLassoScore) {
  Image image = image_with(0, kVersion2Sample);
  put(image, 1, record_of({20000, 6789}, 1));
  ScoreKeeper keeper(image);
  EXPECT_EQ(keeper.bests(), (Bests{20000, 6789, 24680}));
  keeper.save(Mode::Single, 7000);
  EXPECT_EQ(record_in(keeper.flash.image(), 2), record_of({20000, 7000, 24680}));
}

TEST(Loading, EachScoreIsTheHighestOfRandomRecordsInTheCoreAndInTheHarness) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 20; ++trial) {
    Image image = blank_image();
    Bests highest;
    for (std::size_t slot = random() % 100; slot < kSlots; slot += 1 + random() % 200) {
      const auto score = [&] { return static_cast<int>(random() % 100'000); };
      const int version = random() % 2 == 0 ? 1 : 2;
      const Bests bests{score(), score(), version == 1 ? 0 : score()};
      put(image, slot, record_of(bests, version));
      highest = {std::max(highest.progression, bests.progression),
                 std::max(highest.single, bests.single), std::max(highest.lasso, bests.lasso)};
    }
    EXPECT_EQ(loaded_from(image), highest) << "trial " << trial;
    EXPECT_EQ(read_best_scores(image),
              (BestScores{highest.progression, highest.single, highest.lasso}));
  }
}

TEST(Loading, TheHighestScoreWinsWhereverItLies) {
  for (const int slot : {0, 1, 255, 256, 510, 511}) {
    Image image = image_after(kSlots);
    put(image, slot, record_of({99999, 9999}));
    EXPECT_EQ(loaded_from(image), (Bests{99999, 9999})) << "slot " << slot;
  }
}

TEST(Loading, OfEqualRecordsTheLastIsTheNewest) {
  Image image = image_with(3, kVersion1Sample);
  put(image, 300, kVersion1Sample);
  ScoreKeeper keeper(image);
  keeper.save(Mode::Single, 7000);
  EXPECT_EQ(record_in(keeper.flash.image(), 301), record_of({12345, 7000}));
}

TEST(Saving, OnlyANewBestIsWritten) {
  ScoreKeeper keeper(image_with(0, kVersion1Sample));
  keeper.end_game(Mode::Progression, 12345);
  keeper.end_game(Mode::Single, 6788);
  keeper.end_game(Mode::Puzzle, 99999);
  for (int frame = 0; frame < 30; ++frame) keeper.run_frame();
  EXPECT_EQ(keeper.flash.revision(), 0);
  EXPECT_EQ(keeper.bests(), kVersion1Bests);
}

TEST(Saving, TheLogWrapsAcrossBothBlocksTwice) {
  ScoreKeeper keeper(blank_image());
  for (int save = 1; save <= 2 * kSlots + 2; ++save) {
    const Bests bests = nth_bests(save);
    keeper.end_game(Mode::Single, bests.single);
    keeper.save(Mode::Progression, bests.progression);
    if ((save + 1) % kSlotsPerBlock > 3) continue;  // look closely around each block's end
    ASSERT_TRUE(std::ranges::equal(keeper.flash.image(), image_after(save))) << "save " << save;
    ASSERT_EQ(keeper.after_power_cut(), bests) << "save " << save;
  }
}

TEST(Saving, ABestThatComesDuringASaveIsSavedToo) {
  for (int frames = 0; frames < 14; ++frames) {
    ScoreKeeper keeper(blank_image());
    keeper.end_game(Mode::Single, 400);
    for (int i = 0; i < frames; ++i) keeper.run_frame();
    keeper.save(Mode::Progression, 900);
    EXPECT_EQ(keeper.after_power_cut(), (Bests{900, 400})) << "after " << frames << " frames";
  }
}

TEST(Saving, SpoiltSlotsAreSkipped) {
  Image image = image_after(254);
  put(image, 254, Record(10));
  put(image, 255, Record(10));
  ScoreKeeper keeper(image);
  keeper.save(Mode::Single, 9000);
  EXPECT_EQ(record_in(keeper.flash.image(), 256), record_of({nth_bests(254).progression, 9000}));
}

TEST(BadChip, GarbageLoadsAsNoScoresAndIsOverwritten) {
  for (const Image& image : {random_image(1), random_image(2), Image(SpiFlash::kImageSize, 0)}) {
    ScoreKeeper keeper(image);
    EXPECT_EQ(keeper.bests(), Bests{});
    keeper.save(Mode::Single, 450);
    EXPECT_EQ(keeper.after_power_cut(), (Bests{0, 450}));
  }
}

TEST(BadChip, WithNoChipTheBestsLastUntilPowerOff) {
  for (const auto fault : {SpiFlash::Fault::AbsentHigh, SpiFlash::Fault::AbsentLow}) {
    const bool reads_ones = fault == SpiFlash::Fault::AbsentHigh;
    ScoreKeeper keeper(blank_image());
    keeper.flash.set_fault(fault);
    EXPECT_EQ(keeper.boot(), reads_ones ? 1 : 4);
    // All zeros look like a chip that takes no record: an erase, then a frame for each slot.
    EXPECT_EQ(keeper.save(Mode::Single, 450), reads_ones ? 0 : 2 + kSlotsPerBlock);
    EXPECT_EQ(keeper.bests(), (Bests{0, 450}));
  }
}

TEST(BadChip, TheSlowestEraseIsWaitedFor) {
  ScoreKeeper keeper(random_image(3), {.program = milliseconds{5}, .erase = milliseconds{3000}});
  EXPECT_GT(keeper.save(Mode::Single, 450), 3 * kFramesPerSecond);
  EXPECT_EQ(keeper.after_power_cut(), (Bests{0, 450}));
}

TEST(BadChip, OneThatStaysBusyIsGivenUpAfter256Frames) {
  ScoreKeeper keeper(image_after(5));
  keeper.flash.set_fault(SpiFlash::Fault::StuckBusy);
  EXPECT_EQ(keeper.save(Mode::Single, 9000), 256);

  const std::uint64_t bytes = keeper.flash.bytes_received();
  keeper.end_game(Mode::Single, 9001);
  keeper.run_frame();
  EXPECT_EQ(keeper.flash.bytes_received(), bytes);
  EXPECT_EQ(keeper.bests().single, 9001);

  EXPECT_EQ(keeper.boot(), 256) << "a reset finds it still busy";
  EXPECT_EQ(keeper.bests(), Bests{});
}

TEST(BadChip, OneThatTakesNoRecordNeverHasItsGoodBlockErased) {
  for (const int saves : {5, kSlotsPerBlock + 5}) {
    const Image image = image_after(saves);
    ScoreKeeper keeper(image);
    keeper.end_game(Mode::Single, 9000);
    // Write protection: whatever the chip changes is put back before it is read.
    keeper.stop_when = [&, revision = keeper.flash.revision()]() mutable {
      if (std::exchange(revision, keeper.flash.revision()) != keeper.flash.revision()) {
        EXPECT_EQ(record_in(keeper.flash.image(), saves - 1), record_of(nth_bests(saves)));
        keeper.flash.load(image);
      }
      return false;
    };
    EXPECT_GT(keeper.finish_saving(), kSlotsPerBlock);
    EXPECT_EQ(keeper.after_power_cut(), nth_bests(saves));
  }
}

}  // namespace
}  // namespace mazerunner
