// An output replaces an existing file whole, or not at all.
#include "desktop/system/output_file.hpp"

#include <gmock/gmock.h>

#include "desktop/system/files.hpp"
#include "lib/scratch_folder.hpp"

namespace mazerunner {
namespace {

using testing::ElementsAre;
using OutputFileTest = ScratchFolderTest;

TEST_F(OutputFileTest, ReplacesTheOldFileOnlyOnCommit) {
  write("out", "old");
  OutputFile file(path("out"));
  file.write("new");
  file.finish();
  EXPECT_EQ(read("out"), "old");
  file.commit();
  EXPECT_EQ(read("out"), "new");
  EXPECT_THAT(names(), ElementsAre("out"));
}

TEST_F(OutputFileTest, LeavesNoTraceWithoutCommitAndSparesAnEarlierDraft) {
  write("out.1.part", "kept");
  OutputFile(path("out")).write(std::string(100'000, 'x'));
  EXPECT_THAT(names(), ElementsAre("out.1.part"));
  EXPECT_EQ(read("out.1.part"), "kept");
}

TEST_F(OutputFileTest, GoesOnAtTheEndAfterAChangeOrACut) {
  OutputFile file(path("out"));
  file.write("one\r\ntwo\n\x1A-lost");
  file.cut_to(10);
  file.write_at(0, "ONE");
  file.write("three");
  file.commit();
  EXPECT_EQ(read("out"), "ONE\r\ntwo\n\x1Athree");
}

TEST_F(OutputFileTest, ADraftsNameIsNotCutInsideACharacter) {
  std::string name;
  for (int i = 0; i < 70; ++i) name += "迷";  // of three bytes
  EXPECT_EQ(draft_name(to_path(name), 1).string(), name.substr(0, 198) + ".1.part");
}

}  // namespace
}  // namespace mazerunner
