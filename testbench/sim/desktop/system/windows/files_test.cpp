// Names, pipes, files in use and kills, as Windows has them.
#include "desktop/system/files.hpp"

#include <gmock/gmock.h>

#include <future>
#include <thread>

#include "desktop/system/input_file.hpp"
#include "desktop/system/output_file.hpp"
#include "desktop/system/save_file.hpp"
#include "formats/errors.hpp"
#include "lib/scratch_folder.hpp"
#include "sim/desktop/system/windows/process.hpp"

namespace mazerunner {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::ThrowsMessage;

class WindowsFiles : public ScratchFolderTest {
 protected:
  // The other end is opened by pipe_name().
  [[nodiscard]] OwnedHandle make_pipe() const {
    return OwnedHandle(::CreateNamedPipeA(pipe_name().c_str(), PIPE_ACCESS_DUPLEX, PIPE_TYPE_BYTE,
                                          1, 4096, 4096, 0, nullptr));
  }
  [[nodiscard]] std::string pipe_name() const {
    return R"(\\.\pipe\)" + folder_.filename().string();
  }
};

TEST_F(WindowsFiles, KnowsOneFileByItsSeveralNames) {
  write("a", "");
  fs::create_hard_link(path("a"), path("hard"));
  const auto identity = [&](const char* name) {
    return FileIdentity::of_path(folder_ / to_path(name));
  };
  EXPECT_EQ(identity("a"), identity("hard"));
  EXPECT_EQ(identity("a"), identity("A"));
  EXPECT_EQ(identity("./später"), identity("x\\..\\SPÄTER."));
  EXPECT_NE(identity("a"), identity("später"));
  EXPECT_NE(identity("other"), identity("später"));
  EXPECT_TRUE(FileIdentity::of_path("NUL").is_device);
  EXPECT_FALSE(FileIdentity::of_path(pipe_name()).is_device);
}

TEST_F(WindowsFiles, AFileThatStaysInUseIsNamedAndKept) {
  write("out", "old");
  OutputFile file(path("out"));
  file.write("new");
  const OwnedHandle viewer = open_handle(path("out"), GENERIC_READ, FILE_SHARE_READ, OPEN_EXISTING);
  EXPECT_THAT([&] { file.commit(); },
              ThrowsMessage<std::runtime_error>(HasSubstr("cannot write " + path("out"))));
  EXPECT_EQ(read("out"), "old");
  EXPECT_EQ(read_file(file.keep_draft()), "new");
}

TEST_F(WindowsFiles, AnAttemptOnAFileInUseIsRepeated) {
  write("out", "old");
  OwnedHandle scanner = open_handle(path("out"), GENERIC_READ, 0, OPEN_EXISTING);
  int attempts = 0;
  EXPECT_TRUE(retry_while_in_use([&] {
    if (++attempts == 3) scanner.reset();
    return open_handle(path("out"), GENERIC_WRITE, kShareAll, OPEN_EXISTING);
  }));
  EXPECT_EQ(attempts, 3);
}

TEST_F(WindowsFiles, GivesUpOnAFullPipeOnceToldToStop) {
  const OwnedHandle idle_reader = make_pipe();
  const StopFlag stop = true;
  OutputFile file(pipe_name(), &stop);
  EXPECT_THAT([&] { file.write(std::string(2'000'000, 'x')); },
              ThrowsMessage<std::runtime_error>(HasSubstr("nobody is reading")));
}

TEST_F(WindowsFiles, APipeIsReadAsItFillsAndAWaitCanBeStopped) {
  const OwnedHandle writer = make_pipe();
  StopFlag stop = false;
  InputFile file(pipe_name(), stop);
  EXPECT_FALSE(file.has_input_within(0ms));
  DWORD count = 0;
  ::WriteFile(writer.get(), "", 0, &count, nullptr);
  ::WriteFile(writer.get(), "\r\n\x1A", 3, &count, nullptr);
  for (const char expected : {'\r', '\n', '\x1A'}) EXPECT_EQ(file.sbumpc(), expected);
  auto waiting = std::async(std::launch::async, [&] { file.sbumpc(); });
  EXPECT_EQ(waiting.wait_for(100ms), std::future_status::timeout);
  stop = true;
  EXPECT_THROW(waiting.get(), Interrupted);
}

// Not a test: the two below start this program again, and it then stores ever better scores.
TEST(Helper, DISABLED_StoresScores) {
  const fs::path save = ::_wgetenv(L"SAVE");
  BestScores best{.single = read_best_scores(load_save_file(save)).single};
  while (++best.single < 99'999) store_save_file(save, image_with_scores(best));
}

class AnotherCopy : public ScratchFolderTest {
 protected:
  // Returns once it has stored a score.
  [[nodiscard]] Process start_storing() const {
    const int before = stored().single;
    ::SetEnvironmentVariableW(L"SAVE", (folder_ / "save").c_str());
    Process copy(Process::own_program(),
                 "--gtest_also_run_disabled_tests --gtest_filter=Helper.*StoresScores",
                 DETACHED_PROCESS);
    EXPECT_TRUE(comes_true([&] { return stored().single > before; }));
    return copy;
  }
  [[nodiscard]] BestScores stored() const { return read_best_scores(load_save_file(path("save"))); }
};

TEST_F(AnotherCopy, KilledAtAnyMomentLeavesAWholeSaveFileAndNoLock) {
  for (int round = 1; round <= 30; ++round) {
    Process copy = start_storing();
    const int before = stored().single;
    std::this_thread::sleep_for(1ms * round);
    copy.kill();
    EXPECT_GE(stored().single, before);
    store_save_file(path("save"), image_with_scores({.progression = round}));
    EXPECT_EQ(stored().progression, round);
  }
}

TEST_F(AnotherCopy, ThatSavesAtTheSameTimeLosesNothing) {
  const Process copy = start_storing();
  int theirs = 0;
  for (int ours = 1; ours <= 40; ++ours) {
    store_save_file(path("save"), image_with_scores({.progression = ours}));
    EXPECT_TRUE(comes_true([&] { return stored().single > theirs; }));
    EXPECT_EQ(stored().progression, ours);
    theirs = stored().single;
  }
}

}  // namespace
}  // namespace mazerunner
