// An output replaces an existing file whole, or not at all.
#include "desktop/system/output_file.hpp"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/stat.h>

#include "lib/scratch_folder.hpp"

namespace mazerunner {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;
using OutputFileTest = ScratchFolderTest;

TEST_F(OutputFileTest, ReplacesTheOldFileOnlyOnCommitAndKeepsItsPermissions) {
  write("out", "old");
  fs::permissions(path("out"), fs::perms::owner_read | fs::perms::owner_write);
  OutputFile file(path("out"));
  file.write("new");
  file.finish();
  EXPECT_EQ(read("out"), "old");
  file.commit();
  EXPECT_EQ(read("out"), "new");
  EXPECT_EQ(fs::status(path("out")).permissions(), fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_THAT(names(), ElementsAre("out"));
}

TEST_F(OutputFileTest, LeavesNoTraceWithoutCommitAndSparesAnEarlierDraft) {
  write("out.1.part", "kept");
  OutputFile(path("out")).write(std::string(100'000, 'x'));
  EXPECT_THAT(names(), ElementsAre("out.1.part"));
  EXPECT_EQ(read("out.1.part"), "kept");
}

TEST_F(OutputFileTest, WritesThroughASymbolicLinkEvenIfItDangles) {
  fs::create_symlink("real", path("link"));
  OutputFile file(path("link"));
  file.write("new");
  file.commit();
  EXPECT_TRUE(fs::is_symlink(path("link")));
  EXPECT_EQ(read("real"), "new");
}

TEST_F(OutputFileTest, GivesUpOnAFullPipeOnceToldToStop) {
  ASSERT_EQ(::mkfifo(path("pipe").c_str(), 0600), 0);
  const Descriptor idle_reader(::open(path("pipe").c_str(), O_RDONLY | O_NONBLOCK));
  const StopFlag stop = true;
  OutputFile file(path("pipe"), &stop);
  EXPECT_THAT([&] { file.write(std::string(2'000'000, 'x')); },
              ThrowsMessage<std::runtime_error>(HasSubstr("nobody is reading")));
  EXPECT_TRUE(fs::is_fifo(path("pipe")));
}

TEST_F(OutputFileTest, KnowsOneFileByItsSeveralNames) {
  write("a", "");
  fs::create_hard_link(path("a"), path("hard"));
  fs::create_symlink("future", path("soft"));
  const auto identity = [&](const char* name) { return FileIdentity::of_path(path(name)); };
  EXPECT_EQ(identity("a"), identity("hard"));
  EXPECT_EQ(identity("./future"), identity("soft"));
  EXPECT_NE(identity("a"), identity("future"));
  EXPECT_NE(identity("other"), identity("future"));
}

}  // namespace
}  // namespace mazerunner
