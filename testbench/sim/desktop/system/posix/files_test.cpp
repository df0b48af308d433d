// Permissions, links, pipes and kills, as POSIX has them.
#include "desktop/system/files.hpp"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "desktop/system/output_file.hpp"
#include "desktop/system/save_file.hpp"
#include "lib/scratch_folder.hpp"

namespace mazerunner {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::ThrowsMessage;
using PosixFiles = ScratchFolderTest;

TEST_F(PosixFiles, AReplacedFileKeepsItsPermissions) {
  write("out", "old");
  fs::permissions(path("out"), fs::perms::owner_read | fs::perms::owner_write);
  write_file(path("out"), "new");
  EXPECT_EQ(read("out"), "new");
  EXPECT_EQ(fs::status(path("out")).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(PosixFiles, WritesThroughASymbolicLinkEvenIfItDangles) {
  fs::create_symlink("real", path("link"));
  OutputFile file(path("link"));
  file.write("new");
  file.commit();
  EXPECT_TRUE(fs::is_symlink(path("link")));
  EXPECT_EQ(read("real"), "new");
}

TEST_F(PosixFiles, GivesUpOnAFullPipeOnceToldToStop) {
  ASSERT_EQ(::mkfifo(path("pipe").c_str(), 0600), 0);
  const Descriptor idle_reader(::open(path("pipe").c_str(), O_RDONLY | O_NONBLOCK));
  const StopFlag stop = true;
  OutputFile file(path("pipe"), &stop);
  EXPECT_THAT([&] { file.write(std::string(2'000'000, 'x')); },
              ThrowsMessage<std::runtime_error>(HasSubstr("nobody is reading")));
  EXPECT_TRUE(fs::is_fifo(path("pipe")));
}

TEST_F(PosixFiles, KnowsOneFileByItsSeveralNames) {
  write("a", "");
  fs::create_hard_link(path("a"), path("hard"));
  fs::create_symlink("future", path("soft"));
  const auto identity = [&](const char* name) { return FileIdentity::of_path(path(name)); };
  EXPECT_EQ(identity("a"), identity("hard"));
  EXPECT_EQ(identity("./future"), identity("soft"));
  EXPECT_NE(identity("a"), identity("future"));
  EXPECT_NE(identity("other"), identity("future"));
}

TEST_F(PosixFiles, AKillAtAnyMomentLeavesAWholeSaveFile) {
  const auto store = [this](BestScores best) {
    store_save_file(path("save"), image_with_scores(best));
  };
  const auto stored = [this] { return read_best_scores(load_save_file(path("save"))); };
  store({1, 1});
  for (int round = 0; round < 30; ++round) {
    const BestScores before = stored();
    const pid_t child = ::fork();
    ASSERT_GE(child, 0);
    if (child == 0) {
      for (int score = before.single;; ++score) store({score, score});
    }
    std::this_thread::sleep_for(std::chrono::microseconds(250 * round));
    ::kill(child, SIGKILL);
    ::waitpid(child, nullptr, 0);
    EXPECT_GE(stored().single, before.single);
  }
}

}  // namespace
}  // namespace mazerunner
