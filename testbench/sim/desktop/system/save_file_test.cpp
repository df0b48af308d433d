// The save file: its format, what it refuses, and that other copies cost no score.
#include "desktop/system/save_file.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "formats/errors.hpp"
#include "formats/score_records.hpp"
#include "lib/scratch_folder.hpp"

namespace mazerunner {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class SaveFileTest : public ScratchFolderTest {
 protected:
  void store(BestScores best) { store_save_file(path("save"), image_with_scores(best)); }
  BestScores stored() { return read_best_scores(load_save_file(path("save"))); }
};

// The RTL wrote the sample, in two games.
TEST_F(SaveFileTest, ReadsAndWritesVersion1) {
  const FlashImage image = load_save_file(SAMPLES "/version-1.flash");
  EXPECT_EQ(read_best_scores(image), (BestScores{.progression = 5170, .single = 791}));
  store_save_file(path("save"), image);
  EXPECT_EQ(read("save"), read_file(SAMPLES "/version-1.flash"));
}

TEST_F(SaveFileTest, AMissingFileIsABlankChip) {
  EXPECT_EQ(load_save_file(path("save")), FlashImage(0x20000, 0xFF));
}

TEST_F(SaveFileTest, AnyOtherFileIsRefusedAndLeftAlone) {
  store({1, 2});
  const std::string good = read("save");
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "header"},
      {"my thesis", "header"},
      {std::string(good.size(), '\xFF'), "header"},
      {good.substr(0, good.size() - 1), "bytes long"},
      {good + 'x', "bytes long"},
      {std::string(good).replace(15, 1, "\2"), "version is 2"},
  };
  for (const auto& [bytes, cause] : cases) {
    write("save", bytes);
    EXPECT_THAT([&] { stored(); }, ThrowsMessage<BadInput>(HasSubstr(cause)));
    EXPECT_THROW(store({9, 9}), BadInput);
    EXPECT_EQ(read("save"), bytes);
  }
  EXPECT_THROW(load_save_file(folder_), BadInput);
}

TEST_F(SaveFileTest, ARecordWithAnyBitWrongCountsForNothing) {
  for (int bit = 0; bit < 104; ++bit) {
    FlashImage image = image_with_scores({12345, 678});
    image[bit / 8] ^= 1 << bit % 8;
    EXPECT_EQ(read_best_scores(image), BestScores{}) << "bit " << bit;
  }
}

TEST_F(SaveFileTest, EachModeKeepsTheBetterOfTwoCopiesScores) {
  store({500, 0});
  store({0, 99'999});
  EXPECT_EQ(stored(), (BestScores{500, 99'999}));
  store({400, 7});
  EXPECT_EQ(stored(), (BestScores{500, 99'999}));
}

TEST_F(SaveFileTest, CopiesThatSaveAtOnceLoseNothing) {
  const auto climb = [this](int BestScores::*mode) {
    for (BestScores best; ++(best.*mode) <= 40;) {
      store(best);
      EXPECT_EQ(stored().*mode, best.*mode);
    }
  };
  std::thread other(climb, &BestScores::single);
  climb(&BestScores::progression);
  other.join();
  EXPECT_EQ(stored(), (BestScores{40, 40}));
}

TEST_F(SaveFileTest, AStoreTakesInTheScoresOfItsDraftsAndRemovesNothingElse) {
  store_save_file(spare_save_file(path("save")), image_with_scores({5, 0, 3}));
  write("save.2.part", encode_save(image_with_scores({0, 7})).substr(0, 100));
  write("save.8.part", "30 Up\n");
  write("save.old.part", "");
  store({6, 1});
  EXPECT_EQ(stored(), (BestScores{6, 7, 3}));
  EXPECT_THAT(names(), testing::ElementsAre("save", "save.8.part", "save.old.part"));
}

}  // namespace
}  // namespace mazerunner
