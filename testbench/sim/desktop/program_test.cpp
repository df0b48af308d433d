// The program from end to end, through its command line.
#include "sim/desktop/program_test.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

namespace mazerunner {
namespace {

using nlohmann::json;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;

json last_line(const std::string& log) {
  return json::parse(log.substr(log.rfind('\n', log.size() - 2) + 1));
}

std::ptrdiff_t lines(const std::string& text) { return std::ranges::count(text, '\n'); }

TEST_F(ProgramTest, TheseTestsSeeAFailureInsideAPipelineOrASubstitution) {
  EXPECT_EQ(run("mazerunner --jump | cat").status, 2);
  EXPECT_EQ(run("set -e; text=$(mazerunner --jump; echo on); true").status, 2);
}

TEST_F(ProgramTest, EveryOptionInHelpIsInTheManualAndTheManPage) {
  EXPECT_EQ(succeed(R"(
    sed 's/\\-/-/g' "$project/packaging/mazerunner.6" >page
    options=$(mazerunner --help | grep -o -e '--[a-z-]*')
    for option in $options; do
      grep -q -e "$option[^a-z-]" "$project/docs/desktop.md" || echo "manual: $option"
      grep -q -e "$option[^a-z-]" -e "$option\$" page || echo "man page: $option"
    done
    echo "$option")"),
            "--stats\n");
  EXPECT_THAT(succeed("mazerunner --version"),
              ContainsRegex("Verilator [0-9].*(fast|plain) engine"));
}

TEST_F(ProgramTest, ARecordingReplaysAloneToTheSameLogOnEveryModel) {
  write("moves", "7 Up Left\n3 Right+Up Down\n1 C\n9 -\n");
  succeed(R"(
    mazerunner --no-video --seed 9 --players 2 --size small --replay moves --record game --state-log first
    mazerunner --headless --replay game --state-log full --record again
    mazerunner --no-video --engine plain --replay game --state-log plain
    mazerunner --replay game --frames $(wc -l <first) --state-log window
    cmp first full; cmp first plain; cmp first window; cmp game again)");
  EXPECT_THAT(read("first"), HasSubstr(R"("state":"solve")"));
  EXPECT_FALSE(std::filesystem::exists(path("data"))) << "these runs keep no scores";
}

TEST_F(ProgramTest, TheSeedIsTheOptionsThenTheReplaysThenOneOrRandom) {
  write("seeded", "seed 77\n1 -\n");
  const auto seed = [this](const std::string& options) {
    return succeed("mazerunner --frames 1 --record - " + options + " | grep seed");
  };
  EXPECT_EQ(seed("--no-video --replay seeded --seed 010"), "seed 10\n");
  EXPECT_EQ(seed("--no-video --replay seeded"), "seed 77\n");
  EXPECT_EQ(seed("--no-video --replay - <seeded"), "seed 77\n");
  EXPECT_EQ(seed("--no-video"), "seed 1\n");
  EXPECT_NE(seed(""), seed(""));
}

TEST_F(ProgramTest, TheEditionIsTheThirdUnlessTheOptionsOrTheReplaySayOtherwise) {
  write("second", "mazerunner-replay 2\n1 -\n");
  write("third", "mazerunner-replay 3\n1 -\n");
  write("bare", "1 -\n");
  const std::vector<std::pair<std::string, int>> cases{
      {"", 3},
      {"--mode lasso", 3},
      {"--no-video", 3},
      {"--headless --mode lasso", 3},
      {"--no-video --mode lasso --replay third", 3},
      {"--no-video --replay bare --edition 3", 3},
      {"--no-video --replay second --seed 3", 2},
      {"--no-video --replay bare --edition 2", 2},
      {"--edition 1", 1},
  };
  for (const auto& [options, edition] : cases) {
    const Outcome outcome = run("mazerunner --frames 1 --record game --state-log - " + options);
    EXPECT_EQ(last_line(outcome.output)["edition"], edition) << options;
    EXPECT_THAT(read("game"), HasSubstr("mazerunner-replay " + std::to_string(edition))) << options;
    EXPECT_EQ(outcome.errors, "") << options;
  }
}

TEST_F(ProgramTest, AReplayOrABotThatNamesNoEditionKeepsItsOldOneAndIsTold) {
  write("bare", "1 -\n");
  const std::vector<std::pair<std::string, int>> cases{
      {"--replay bare", 1},
      {"--no-video --replay - <bare", 1},
      {"--no-video --mode lasso --replay bare", 2},
      {"--no-video --mode lasso --replay silent 3<>silent", 2},
  };
  succeed("mkfifo silent");
  for (const auto& [options, edition] : cases) {
    const Outcome outcome = run("{ mazerunner --frames 1 --state-log - " + options + "; }");
    EXPECT_EQ(last_line(outcome.output)["edition"], edition) << options;
    EXPECT_THAT(outcome.errors,
                HasSubstr("names no edition, so this is edition " + std::to_string(edition) +
                          "; for the current one, use --edition 3"));
    EXPECT_EQ(lines(outcome.errors), 1);
  }
}

TEST_F(ProgramTest, TheLassoExampleIsAWonRun) {
  const json end = last_line(succeed(
      "mazerunner --no-video --replay \"$project/examples/lasso.replay\" --state-log - | tail -2"));
  EXPECT_EQ(end["mode"], "lasso");
  EXPECT_EQ(end["state"], "win");
  EXPECT_EQ(end["best"]["lasso"], end["score"]);
}

TEST_F(ProgramTest, HeadlessEndsWithTheReplayOrTheFramesAndAWindowPlaysOn) {
  write("five", "5 -\n");
  const std::string start = "mazerunner --replay five --state-log - ";
  EXPECT_EQ(lines(succeed(start + "--no-video --frames 3")), 3);
  EXPECT_EQ(lines(succeed(start + "--no-video --frames 8")), 5);
  EXPECT_EQ(lines(succeed(start + "--frames 8")), 8);
}

TEST_F(ProgramTest, DevStdoutAppendsWhereTheShellAppends) {
  write("log", "kept\n");
  succeed("mazerunner --no-video --frames 2 --state-log /dev/stdout >>log");
  EXPECT_EQ(lines(read("log")), 3);
  EXPECT_THAT(read("log"), testing::StartsWith("kept\n{\"frame\":0,"));
}

TEST_F(ProgramTest, WritesAScreenshotSoundAndATrace) {
  succeed(R"(mazerunner --headless --frames 4 --screenshot shot.png --wav sound.wav
             mazerunner --headless --frames 40 --trace waves.fst --trace-frames 39:39)");
  EXPECT_EQ(read("shot.png").substr(12, 12), std::string("IHDR\0\0\2\x80\0\0\1\xE0", 12));
  EXPECT_EQ(read("sound.wav").size(), 44U + 4 * 800 * 2);
  EXPECT_GT(read("waves.fst").size(), 20'000U);
  EXPECT_THAT(names(), ElementsAre("shot.png", "sound.wav", "waves.fst"));
}

TEST_F(ProgramTest, ATraceHasStateNamesAndEverySignalOfTheLayouts) {
  if (run("command -v fst2vcd").status != 0) GTEST_SKIP() << "needs GTKWave's fst2vcd";
  EXPECT_EQ(succeed(R"(
    mazerunner --headless --frames 3 --trace waves.fst --trace-frames 2:2
    fst2vcd --extensions waves.fst | sed -n 1,/enddefinitions/p >header
    grep -q 'Title Menu Options' header
    awk '$1 == "$scope" { path[depth + 1] = path[depth] $3 "."; ++depth }
         $1 == "$upscope" { --depth }
         $1 == "$var" { print path[depth] $5 ($6 == "$end" ? "" : $6) }' header | sort >signals
    grep -h '^TOP' "$project"/examples/*.gtkw | sort -u >wanted
    test -s wanted
    # An element of an array has two spellings, of which this Verilator's must be there.
    one_spelling() { sed 's/[.]\[/[/g' | sort -u; }
    comm -12 signals wanted | one_spelling >found
    one_spelling <wanted | comm -13 found -)"),
            "");
}

TEST_F(ProgramTest, TheExampleReplayAsksForAHint) {
  EXPECT_THAT(
      succeed(
          R"(mazerunner --no-video --replay "$project/examples/first-steps.replay" --state-log -)"),
      HasSubstr(R"("state":"solve")"));
}

// Without the flush after each line, or with any reading ahead, both sides would wait for ever.
constexpr std::string_view kTalk = R"(
  mkfifo to from
  mazerunner --no-video --replay - --state-log - $options <to >from &
  exec 3>to 4<from
  hear() { read -r line <&4 || exit 99; echo "$line"; }
)";

TEST_F(ProgramTest, ABotHearsEachLinesFramesBeforeItSendsTheNext) {
  const std::string heard = succeed(
      std::string(kTalk) + "echo 2 - >&3; hear; hear; echo 1 C >&3; hear; exec 3>&-; wait $!");
  EXPECT_EQ(last_line(heard)["frame"], 2);
  EXPECT_EQ(last_line(heard)["state"], "menu");
}

TEST_F(ProgramTest, ABotMayWaitForTheQuickStartButNotThenChangeTheSeed) {
  const Outcome outcome = run("options='--size small'" + std::string(kTalk) +
                              "until hear >line; grep walls line; do :; done\n"
                              "echo seed 5 >&3; wait $!");
  EXPECT_EQ(last_line(outcome.output)["period"], 1);
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, HasSubstr("use --seed"));
}

TEST_F(ProgramTest, ASignalEndsTheRecordingInGoodOrder) {
  for (const std::string signal : {"INT", "TERM"}) {
    const Outcome outcome =
        run("rm -f to from; options='--record game'" + std::string(kTalk) +
            "echo 1 C >&3; hear; echo 1 B >&3; hear; printf '9 St' >&3; kill -" + signal +
            " $!; wait $!");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, HasSubstr("after 2 frames"));
    EXPECT_EQ(succeed("mazerunner --no-video --replay game --state-log -"), outcome.output);
  }
}

TEST_F(ProgramTest, ASignalIsOneWayToQuitAWindow) {
  succeed(R"(mkfifo from; mazerunner --record game --state-log - >from &
             { read -r line; kill -TERM $!; echo "$line"; cat; } <from >log; wait $!
             mazerunner --no-video --replay game --state-log - | cmp - log)");
}

TEST_F(ProgramTest, TheExampleBotWinsAndASaveUnderWayIsFinishedUnlogged) {
  EXPECT_THAT(
      succeed(R"("$project/examples/bot.py" mazerunner --no-video --monsters 0 --record won)"),
      testing::StartsWith("win"));
  const std::string log = succeed("mazerunner --no-video --replay won --state-log - --save flash");
  const json end = last_line(log);
  EXPECT_EQ(log.find("win"), log.rfind("win")) << "the log ends with the first `win` frame";
  EXPECT_GT(end["score"], 0);

  const std::string boot = "mazerunner --frames 1 --state-log - ";
  EXPECT_EQ(last_line(succeed(boot + "--no-video --save flash"))["best"]["single"], end["score"]);
  succeed("mkdir -p data/mazerunner; mv flash data/mazerunner/scores.flash");
  EXPECT_EQ(last_line(succeed(boot))["best"]["single"], end["score"]);
  EXPECT_EQ(last_line(succeed(boot + "--no-save"))["best"]["single"], 0);
  EXPECT_EQ(last_line(succeed(boot + "--no-video"))["best"]["single"], 0);
}

TEST_F(ProgramTest, TheInstalledProgramRunsFromAnEmptyFolder) {
  succeed("'" CMAKE "' --install '" BUILD_FOLDER
          "' --prefix \"$PWD/usr\""
          R"(
          mkdir empty; cd empty
          ../usr/bin/mazerunner --headless --frames 2 --screenshot installed.png
          mazerunner --headless --frames 2 --screenshot - | cmp - installed.png)");
  for (const char* file : {"man/man6/mazerunner.6", "applications/mazerunner.desktop",
                           "icons/hicolor/scalable/apps/mazerunner.svg"}) {
    EXPECT_NE(read(std::string("usr/share/") + file), "") << file;
  }
}

TEST_F(ProgramTest, ABotWithASeedSeesTheQuickStartOnAPipeBeforeItSpeaks) {
  EXPECT_EQ(succeed("mkfifo buttons log; exec 3<>buttons\n"
                    "timeout 60 mazerunner --no-video --seed 1 --keys 1 --frames 1 "
                    "--replay buttons --state-log log &\n"
                    "cut -d, -f1 log; wait $!"),
            "{\"frame\":0\n");
}

}  // namespace
}  // namespace mazerunner
