// Nothing is lost and nothing sticks when a disk fills, the program is killed, the default save
// file is unfit, or another program keeps it waiting.
#include <gmock/gmock.h>
#include <unistd.h>

#include "desktop/system/data_folder.hpp"
#include "desktop/system/save_file.hpp"
#include "sim/desktop/program_test.hpp"

namespace mazerunner {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;

class MishapTest : public ProgramTest {
 protected:
  void write_save(const std::string& name, std::size_t size = kSaveFileSize) const {
    fs::create_directories(fs::path(path(name)).parent_path());
    write(name, encode_save(image_with_scores({0, 791})).substr(0, size));
  }

  const std::string boot_ = "mazerunner --frames 1 --state-log -";
  const std::string default_ = "data/mazerunner/scores.flash";
};

TEST_F(MishapTest, ARecordingThatDoesNotFitKeepsWhatDoesAndSparesTheLog) {
  std::string moves;
  for (int i = 0; i < 100; ++i) moves += "1 Up+Right\n1 Left+Down\n";
  write("moves", moves);
  const std::string start = "mazerunner --no-video --replay moves ";
  const std::string whole = succeed(start + "--record -");
  const Outcome outcome = run("ulimit -f 2; " + start + "--record game --state-log -");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, AllOf(HasSubstr("File too large"), HasSubstr("game.1.part")));
  const std::size_t limit =
      std::stoul(succeed("trap '' XFSZ; ulimit -f 2; cat moves >cut || wc -c <cut"));
  EXPECT_EQ(read("game.1.part"), whole.substr(0, limit));
  EXPECT_EQ(std::ranges::count(outcome.output, '\n'), 200);
}

TEST_F(MishapTest, ASaveThatDoesNotFitSparesTheOutputs) {
  EXPECT_EQ(run("ulimit -f 8; mazerunner --no-video --frames 5 --save s --record game").status, 1);
  EXPECT_THAT(names(), testing::ElementsAre("game"));
}

TEST_F(MishapTest, AFailedRunKeepsEveryOutputAsANamedDraft) {
  const Outcome outcome = run(
      R"(printf '2 A\nx\n' | mazerunner --headless --replay - --state-log l --wav w --screenshot s)");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors,
              AllOf(HasSubstr("l.1.part"), HasSubstr("w.1.part"), HasSubstr("s.1.part")));
  succeed(R"(echo 2 A | mazerunner --headless --replay - --state-log l --wav w --screenshot s
             for file in l w s; do cmp $file $file.1.part; done)");
}

TEST_F(MishapTest, AKillKeepsAButtonThatIsStillHeld) {
  succeed(R"(
    mkfifo to from
    mazerunner --no-video --replay - --state-log - --record game <to >from &
    exec 3>to 4<from
    printf '1 C\n9 Up\n9998 Up\n' >&3; head -n 10008 <&4 >log
    kill -KILL $!; wait $! || :
    mazerunner --no-video --replay game.1.part --state-log - | cmp - log)");
}

TEST_F(MishapTest, ADamagedDefaultSaveIsReadAsFarAsItGoesAndLeftAlone) {
  for (const std::size_t size : {0, 100}) {
    write_save(default_, size);
    const Outcome outcome = run(boot_);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.errors, HasSubstr(default_));
    EXPECT_THAT(outcome.output, HasSubstr(size == 0 ? R"("single":0,)" : R"("single":791,)"));
    EXPECT_EQ(read(default_).size(), size);
    EXPECT_EQ(run(boot_ + " --save " + default_).status, 2);
  }
}

TEST_F(MishapTest, AReadOnlyDefaultSaveShowsItsScores) {
  write_save(default_);
  const std::string user = ::getuid() == 0 ? "setpriv --bounding-set=-dac_override " : "";
  if (run("chmod 400 " + default_ + "; " + user + "test ! -w " + default_).status != 0) {
    GTEST_SKIP() << "this user can write any file";
  }
  const Outcome outcome = run(user + boot_);
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.errors, HasSubstr("Permission denied"));
  EXPECT_THAT(outcome.output, HasSubstr(R"("single":791,)"));
}

TEST_F(MishapTest, ScoresMoveFromARelativeDataHomeToAPrivateFolder) {
  write_save(default_);
  succeed("XDG_DATA_HOME=data " + boot_);
  EXPECT_THAT(succeed("XDG_DATA_HOME= " + boot_), HasSubstr(R"("single":791,)"));
  for (const char* folder : {".local", ".local/share/mazerunner"}) {
    EXPECT_EQ(fs::status(path(folder)).permissions(), fs::perms::owner_all) << folder;
  }
}

TEST(DefaultSave, FollowsTheXdgRules) {
  const auto with = [](const char* data_home, const char* home) {
    for (const auto& [name, value] : {std::pair("XDG_DATA_HOME", data_home), {"HOME", home}}) {
      value == nullptr ? ::unsetenv(name) : ::setenv(name, value, 1);
    }
    return default_save();
  };
  EXPECT_EQ(with("/d/", "/h").file, "/d/mazerunner/scores.flash");
  EXPECT_EQ(with("/d/", "/h").former_file, "");
  EXPECT_EQ(with("", "/h").file, "/h/.local/share/mazerunner/scores.flash");
  EXPECT_EQ(with("", "/h").former_file, "/mazerunner/scores.flash");
  EXPECT_EQ(with(nullptr, "h").file, with(nullptr, nullptr).file);
  EXPECT_EQ(with(nullptr, "h").former_file, "h/.local/share/mazerunner/scores.flash");
}

TEST_F(MishapTest, NoOutputReplacesTheDefaultSaveOrItsSpare) {
  const std::string spare = default_ + ".0.part";
  write_save(default_);
  write_save(spare);
  const std::string scores = read(default_);
  succeed("ln -s " + default_ + " link");
  for (const std::string run_kind :
       {"", "--no-save ", "--headless ", "--headless --save other ", "--replay /dev/null "}) {
    for (const std::string output : {"record", "state-log", "screenshot", "wav", "trace"}) {
      for (const std::string& file : {default_, spare, std::string("link")}) {
        const Outcome outcome =
            run("mazerunner --frames 1 " + run_kind + "--" + output + ' ' + file);
        EXPECT_EQ(outcome.status, 2) << run_kind << output << ' ' << file;
        EXPECT_THAT(outcome.errors, HasSubstr("--" + output + " would replace your best scores"));
      }
    }
  }
  EXPECT_EQ(run("mazerunner --no-video --frames 1 --state-log - >>" + default_).status, 2);
  EXPECT_EQ(read(default_), scores);
  EXPECT_EQ(read(spare), scores);
}

// The program opens `first` before `second`, so it has come that far when the shell goes on.
TEST_F(MishapTest, ASignalEndsTheWaitForAPipesOtherEnd) {
  const Outcome outcome = run(R"(
    mkfifo first second; mazerunner --no-video --frames 1 --record first --state-log second &
    exec 3<first; kill $!; wait $!)");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("interrupted"));
}

TEST_F(MishapTest, ASignalEndsAReplayOfEndlessComments) {
  const Outcome outcome = run(R"(
    mkfifo pipe; mazerunner --no-video --replay pipe &
    exec 3>pipe; yes '#' | head -n 99999 >&3
    { kill $!; yes '#'; } >&3; wait $!)");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("interrupted"));
}

TEST_F(MishapTest, TypingIsForgivenOrWarnedOf) {
  write("sheet", "40\t\tLeft\n");
  const std::string start = "mazerunner --no-video --edition 3 --record - --replay sheet ";
  const Outcome outcome = run(start + "--size Small --mode SINGLE --engine Plain");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.output, succeed(start + "--size small"));
  EXPECT_THAT(outcome.errors, HasSubstr("sheet:1: two tabs"));
  EXPECT_EQ(std::ranges::count(outcome.errors, '\n'), 1);
}

}  // namespace
}  // namespace mazerunner
