// The replay format: what is read, what is forgiven, what is refused, and what is written.
#include <gmock/gmock.h>

#include <random>

#include "formats/recording.hpp"
#include "lib/scratch_folder.hpp"
#include "sim/formats/replay_properties.hpp"

namespace mazerunner {
namespace {

using enum Buttons;
using namespace std::string_literals;
using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

const Replay kSample{42, {{30, {None, None}}, {1, {C, None}}, {40, {Up | Right, Left}}}};

std::string refusal(const std::string& text) {
  try {
    read_replay(text);
  } catch (const BadInput& error) {
    return error.what();
  }
  return "accepted";
}

TEST(ReplayReader, NeedsNoHeaderAndNoSecondPad) {
  EXPECT_EQ(read_replay("5 Start"), (Replay{std::nullopt, {{5, {Start, None}}}}));
  EXPECT_EQ(read_replay("seed 4294967295"), (Replay{4294967295, {}}));
  EXPECT_EQ(read_replay(""), Replay{});
}

TEST(ReplayReader, RefusesAllElseNamingLineAndCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"1 Jump", "'Jump'"},
      {"1 Up+", "found the end of the line"},
      {"1 +Up", "found '+'"},
      {"1 Up++A", "found '+'"},
      {"1 Up+-", "found '-'"},
      {"1 -+Up", "found '+'"},
      {"1 Up+up", "Up is given twice"},
      {"1 Up,Left", "'Up,Left'"},
      {"1 A B C", "expected the end of the line, found 'C'"},
      {"7", "expected a button"},
      {"Up", "number of frames"},
      {"0 -", "from 1 to"},
      {"-1 -", "'-1'"},
      {"1.5 -", "'1.5'"},
      {"0x10 -", "'0x10'"},
      {"99999999999999999999 -", "number of frames"},
      {"seed", "expected a seed"},
      {"seed 4294967296", "'4294967296'"},
      {"seed 1 2", "found '2'"},
      {"mazerunner-replay 4", "format version 1, 2 or 3"},
      {"mazerunner-replay", "format version 1"},
      {"1\xC2\xA0Up", "\\xC2\\xA0"},
      {"# old Mac\r1 Up\r2 Up", "carriage return"},
      {"\xFF\xFE#\0 \0"s, "UTF-16"},
  };
  for (const auto& [line, cause] : cases) {
    EXPECT_THAT(refusal("\n# comment\n" + line + "\n1 -\n"),
                AllOf(StartsWith("game.replay:3: "), HasSubstr(cause)));
  }
}

TEST(ReplayReader, NamesTheUsualMistakes) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"30,Up,-", "a comma"},
      {"30;Up;-", "a semicolon"},
      {"seed: 42", "a colon"},
      {"seed=42", "an equals sign"},
      {"30\u00A0Up", "a no-break space"},
      {"30 Up \u2013", "an en dash"},
      {"30 \u2191", "a character that is not ASCII"},
      {"30\t\"Up\"", "quotation marks"},
      {"30 Up // go", "a comment starts with '#'"},
      {"30 Jump # so, a comma", "a line reads like"},
  };
  for (const auto& [line, cause] : cases) {
    EXPECT_THAT(refusal(line), AllOf(StartsWith("game.replay:1: expected"), HasSubstr(cause)));
  }
}

TEST(ReplayReader, WarnsOnceOfAnEmptyCellForPad1) {
  std::stringbuf source("1\t\t-\n1\t\tUp\t\tA\n\t1\tUp\t\n40\t\tUp + Left\n1\t\tC\n");
  std::vector<std::string> warnings;
  ReplayReader reader(source, "sheet", [&](const std::string& text) { warnings.push_back(text); });
  std::vector<ReplayStep> steps;
  while (const auto step = reader.next()) steps.push_back(*step);
  EXPECT_EQ(steps.at(3), (ReplayStep{40, {Up | Left, None}}));
  EXPECT_THAT(warnings, testing::ElementsAre(AllOf(StartsWith("sheet:4: "), HasSubstr("pad 1"))));
}

TEST(ReplayReader, RefusesHeaderLinesOutOfPlace) {
  for (const char* text :
       {"1 -\nseed 1", "seed 1\nseed 1", "seed 1\nmazerunner-replay 1", "1 -\nmazerunner-replay 1",
        "mazerunner-replay 1\nmazerunner-replay 1"}) {
    EXPECT_THAT(refusal(text), AllOf(StartsWith("game.replay:2: "), HasSubstr("only once")));
  }
}

TEST(ReplayReader, TakesLinesOf4096BytesAndNoMore) {
  const std::string longest = "1 - #" + std::string(4091, 'x');
  EXPECT_EQ(read_replay("\xEF\xBB\xBF" + longest + "\r\n" + longest).steps.size(), 2U);
  for (const char* end : {"x", "x\n", "x\r\n", "\r\rx\n"}) {
    EXPECT_THAT(refusal(longest + end), HasSubstr(":1: the line is longer than 4096"));
    EXPECT_THAT(refusal("\xEF\xBB\xBF" + longest + end), HasSubstr(":1: the line is longer"));
  }
}

TEST(ReplayReader, Takes24HoursAndNoMore) {
  EXPECT_EQ(refusal("5183999 -\n1 A\n"), "accepted");
  EXPECT_THAT(refusal("5183999 -\n2 A\n"), HasSubstr(":2: the replay is longer than 24 hours"));
}

TEST(ReplayReader, ReadsNoFurtherThanItWasAsked) {
  std::stringbuf source("seed 3\n1 A\n2 B\n");
  ReplayReader reader(source, "bot");
  EXPECT_EQ(reader.seed(), 3U);
  EXPECT_EQ(source.sgetc(), '1');
  reader.next();
  EXPECT_EQ(source.sgetc(), '2');
}

// Types a replay in a random one of the ways that people do.
struct Typist {
  std::mt19937 random;

  const char* any(std::vector<const char*> choices) { return choices[random() % choices.size()]; }
  std::string gap() { return any({" ", "\t", "   ", " \t "}); }
  std::string line(const std::string& words) {
    std::string text = any({"", "", " ", "\n", "\t\r\n", "# 9 Up\n"});
    for (const char c : words) {
      if (c == '+') text += any({"+", " +", "+ ", "\t+\t"});
      if (c == ' ') text += gap();
      if (c != '+' && c != ' ') text += static_cast<char>(random() % 2 ? toupper(c) : tolower(c));
    }
    text += any({"", " ", "#", " # caf\xC3\xA9 + seed 1"});
    return text + any({"\n", "\r\n"});
  }
  std::string type(const Replay& replay) {
    std::string text = any({"", "\xEF\xBB\xBF"});
    if (random() % 2) text += line("mazerunner-replay 1");
    if (replay.seed) text += line("seed " + std::to_string(*replay.seed));
    for (const auto& [frames, pads] : replay.steps) {
      const bool one_pad = pads[1] == None && random() % 2;
      text += line(std::to_string(frames) + ' ' + button_names(pads[0]) +
                   (one_pad ? "" : ' ' + button_names(pads[1])));
    }
    if (text.ends_with('\n') && random() % 2) text.pop_back();
    return text;
  }
  Replay invent() {
    Replay replay;
    if (random() % 2) replay.seed = random();
    replay.steps.resize(random() % 8);
    for (ReplayStep& step : replay.steps) {
      step.frames = 1 + random() % 999;
      for (Buttons& pad : step.pads) pad = random() % 3 ? static_cast<Buttons>(random()) : None;
    }
    return replay;
  }
};

TEST(ReplayReader, IsNotSwayedByHowAReplayIsTyped) {
  Typist typist{std::mt19937(1)};
  for (int i = 0; i < 2000; ++i) {
    const Replay replay = typist.invent();
    const std::string text = typist.type(replay);
    ASSERT_EQ(read_replay(text), replay) << text;
  }
}

TEST(ReplayReader, HandlesDamagedTextSoundly) {
  Typist typist{std::mt19937(2)};
  for (int i = 0; i < 5000; ++i) {
    std::string text = typist.type(typist.invent()) + ' ';
    const std::size_t at = typist.random() % text.size();
    const std::size_t length = typist.random() % 3;
    text.replace(at, length, 1, static_cast<char>(typist.random()));
    ASSERT_TRUE(is_handled_soundly(text)) << text;
  }
}

std::string record(const Replay& replay, Edition edition = Edition::FirstEdition) {
  Recording recording({*replay.seed, edition});
  for (const ReplayStep& step : replay.steps) {
    for (std::uint32_t i = 0; i < step.frames; ++i) recording.add_frame(step.pads);
  }
  return recording.text();
}

TEST(Recording, WritesEachEditionAsThatVersionWhichIsReadBack) {
  for (const Edition edition :
       {Edition::FirstEdition, Edition::SecondEdition, Edition::ThirdEdition}) {
    const std::string sample =
        read_file(SAMPLES "/version-" + std::to_string(number_of(edition)) + ".replay");
    EXPECT_EQ(record(kSample, edition), sample);
    EXPECT_EQ(read_replay(sample), kSample);
    std::stringbuf source(sample);
    EXPECT_EQ(ReplayReader(source, "sample").edition(), edition);
  }
}

TEST(Recording, StopsAt24HoursSoThatTheFileCanBeRead) {
  EXPECT_EQ(read_replay(record({7, {{kLongestReplay - 1, {A, B}}, {5, {C, C}}}})),
            (Replay{7, {{kLongestReplay - 1, {A, B}}, {1, {C, C}}}}));
}

}  // namespace
}  // namespace mazerunner
