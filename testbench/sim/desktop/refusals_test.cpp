// Each way that the program can fail gives one line and the right status, and damages no file.
#include <gmock/gmock.h>

#include "sim/desktop/program_test.hpp"

namespace mazerunner {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

class RefusalTest : public ProgramTest {
 protected:
  void SetUp() override {
    ProgramTest::SetUp();
    write("old", "1 A\n");
  }

  void expect(int status, const std::string& command, const std::string& cause) {
    SCOPED_TRACE(command);
    const Outcome outcome = run(command);
    EXPECT_EQ(outcome.status, status);
    EXPECT_THAT(outcome.errors, AllOf(StartsWith("mazerunner: "), HasSubstr(cause)));
    EXPECT_EQ(std::ranges::count(outcome.errors, '\n'), 1) << outcome.errors;
    EXPECT_EQ(read("old"), "1 A\n");
  }
};

TEST_F(RefusalTest, BadOptions) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"--jump", "--jump"},
      {"stray", "stray"},
      {"--seed", "--seed needs one value"},
      {"--seed -1", "--seed needs a number from 0 to 4294967295, not '-1'"},
      {"--seed 4294967296", "--seed needs"},
      {"--seed 1 --seed 2", "--seed needs one value, given once"},
      {"--players 3", "--players needs"},
      {"--monsters 4", "--monsters needs"},
      {"--keys 0", "--keys needs"},
      {"--mode easy", "progression|single|puzzle|lasso"},
      {"--edition 4", "--edition needs 1, 2 or 3"},
      {"--code 12345", "four hex digits"},
      {"--code wxyz", "four hex digits"},
      {"--engine turbo", "fast|plain"},
      {"--trace t --trace-frames 5:4", "A:B"},
      {"--record ''", "file name"},
      {"--record --mute", "file name"},
  };
  for (const auto& [options, cause] : cases) {
    expect(2, "mazerunner --headless --frames 1 --state-log old " + options, cause);
  }
  EXPECT_THAT(names(), ElementsAre("old"));
}

TEST_F(RefusalTest, AReplayOfAnotherEdition) {
  write("first", "mazerunner-replay 1\n1 -\n");
  expect(2, "mazerunner --no-video --replay first --edition 2", "edition 1, but --edition needs");
  expect(2, "mazerunner --no-video --replay first --mode lasso",
         "but --mode lasso needs edition 2");
  expect(2,
         "mkfifo late; exec 3<>late; "
         "{ mazerunner --no-video --keys 1 --edition 1 --replay late --state-log -; "
         "echo $? >status; } | "
         "{ read -r line; echo 'mazerunner-replay 2' >&3; echo '1 -' >&3; cat >/dev/null; }; "
         "exit $(cat status)",
         "names another edition; use --edition");
}

TEST_F(RefusalTest, ContradictoryOptions) {
  for (const std::string options : {"--size huge",
                                    "--players 2 --mode puzzle",
                                    "--players 2 --mode progression",
                                    "--monsters 1 --mode puzzle",
                                    "--keys 1 --mode puzzle",
                                    "--monsters 1 --mode progression",
                                    "--keys 1 --mode progression",
                                    "--size small --mode progression",
                                    "--pace quick --mode progression",
                                    "--monsters 1 --mode lasso",
                                    "--keys 1 --mode lasso",
                                    "--size small --mode lasso",
                                    "--pace quick --mode lasso",
                                    "--mode lasso --edition 1",
                                    "--screenshot s --no-video",
                                    "--wav w --no-video",
                                    "--trace t --no-video",
                                    "--trace-frames 0:0",
                                    "--trace-frames 1:2 --trace t",
                                    "--trace -",
                                    "--save s --no-save",
                                    "--save -",
                                    "--fullscreen",
                                    "--scale 2",
                                    "--board --no-video",
                                    "--save s --board",
                                    "--trace t --board p"}) {
    expect(2, "mazerunner --headless --frames 1 --state-log old " + options,
           options.substr(0, options.find(' ')));
  }
  expect(2,
         "echo 2 - | mazerunner --headless --edition 3 --replay - --trace old --trace-frames 2:3",
         "nothing to trace");
  expect(2, "mazerunner --headless", "--replay or --frames");
  expect(2, "mazerunner --headless --frames 0 --screenshot old", "had none");
  EXPECT_THAT(names(), ElementsAre("old"));
}

TEST_F(RefusalTest, OneFileForTwoOptions) {
  succeed("ln -s old link");
  for (const std::string options :
       {"--replay old --record ./old", "--record old --state-log link", "--record new --save ./new",
        "--record - --state-log -", "--record - --state-log /dev/stdout",
        "--replay - --state-log old <old"}) {
    expect(2, "mazerunner --no-video --frames 1 " + options, "name the same file");
  }
  succeed("mazerunner --no-video --frames 1 --record /dev/null --state-log /dev/null");
  EXPECT_THAT(names(), ElementsAre("link", "old"));
}

TEST_F(RefusalTest, BadInputFiles) {
  write("bad", "5 A\n\n5 Jump\n");
  const std::string start = "mazerunner --no-video --frames 1 --record new --state-log old ";
  expect(2, start + "--replay bad --save flash", "bad:3: expected a button");
  expect(2, start + "--replay missing", "cannot read missing: No such file");
  expect(2, start + "--replay .", "Is a directory");
  expect(2, start + "--replay /dev/zero", ":1: a zero byte");
  expect(2, start + "--save bad", "bad is not a flash image");
  EXPECT_EQ(read("bad"), "5 A\n\n5 Jump\n");
  EXPECT_THAT(names(), ElementsAre("bad", "old"));
}

TEST_F(RefusalTest, ABadLineFromABotKeepsTheRecordingBesideTheOldOne) {
  expect(2, R"(printf '5 A\n5 Jump\n' | mazerunner --no-video --edition 3 --replay - --record old)",
         "standard input:2: ");
  EXPECT_EQ(succeed("mazerunner --no-video --replay old.1.part --state-log - | grep -c frame"),
            "5\n");
}

TEST_F(RefusalTest, OutputsThatCannotBeWritten) {
  const std::string start = "mazerunner --no-video --frames 9000 ";
  expect(1, start + "--record old --state-log no/log", "cannot write no/log: No such file");
  expect(1, start + "--record .", "cannot write .: Is a directory");
  expect(1, start + "--record old --save no/flash", "cannot write no/flash");
  expect(1, start + "--state-log - >&-", "cannot write standard output");
  expect(1, "ulimit -f 8; " + start + "--state-log old", "cannot write old: File too large");
  EXPECT_THAT(names(), ElementsAre("old", "old.1.part"));
  if (std::filesystem::exists("/dev/full")) {
    expect(1, start + "--record /dev/full", "No space left");
  }
  expect(1, "{ " + start + "--state-log -; echo $? >status; } | true; exit $(cat status)",
         "Broken pipe");
}

TEST_F(RefusalTest, ATraceThatDoesNotFit) {
  expect(1,
         "ulimit -f 64\n"
         "mazerunner --headless --frames 9 --trace old --trace-frames 8:8 --state-log log",
         "is the disk full?");
  // Whether the run ends at once depends on the version of Verilator.
  EXPECT_GE(std::ranges::count(read("log") + read("log.1.part"), '\n'), 8);
}

TEST_F(RefusalTest, NoDisplay) {
  expect(1, "SDL_VIDEODRIVER=none mazerunner --record old", "cannot open a display");
  // Left to choose, SDL would take a driver that shows nothing. Other systems always have a
  // display, and so does a console with a graphics device.
  if (succeed("uname") == "Linux\n" && !std::filesystem::exists("/dev/dri")) {
    expect(1,
           "unset SDL_VIDEODRIVER DISPLAY WAYLAND_DISPLAY XDG_RUNTIME_DIR\n"
           "mazerunner --frames 1 --record old 2>&1 | tail -n 1 >&2",  // drivers complain too
           "cannot open a display");
  }
}

}  // namespace
}  // namespace mazerunner
