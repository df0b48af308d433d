// Rewinding a run with its files, on the real core.
#include <gmock/gmock.h>

#include <random>
#include <set>

#include "desktop/run/run.hpp"
#include "lib/random.hpp"
#include "lib/scratch_folder.hpp"
#include "lib/walker.hpp"

namespace mazerunner {
namespace {

constexpr QuickStart kShortGame{.monsters = 0, .keys = 1, .size = Size::Small, .code = 7};

class RewindTest : public ScratchFolderTest {
 protected:
  using Run = mazerunner::Run;  // not GoogleTest's function of that name

  static void go_back(Run& run, int frames) {
    for (int i = 0; i < frames; i += Rewinder::kFramesAStep) run.rewind();
  }

  static void idle(Run& run, int frames) {
    for (int i = 0; i < frames; ++i) run.run_frame({}, Raster::Skip);
  }

  static GameState win(Run& run) {
    const Console& console = run.console();
    while (console.state().state != State::Win) {
      run.run_frame(walk_to_goals(console.state(), console.walls()), Raster::Skip);
    }
    return console.state();
  }

  static void run_until(Run& run, State state) {
    while (run.console().state().state != state) idle(run, 1);
  }

  static void go_back_to(Run& run, State state) {
    for (int i = 0; run.console().state().state != state; ++i) {
      ASSERT_LT(i, Rewinder::kLongest);
      run.rewind();
    }
  }

  static void play_again(Run& run) {
    run.run_frame({Buttons::C}, Raster::Skip);
    ASSERT_EQ(run.console().state().state, State::Generate);
  }

  Options with_files(const std::string& name) {
    return {.record = path(name + ".replay"),
            .state_log = path(name + ".log"),
            .screenshot = path(name + ".png"),
            .wav = path(name + ".wav")};
  }

  StopFlag stop_ = false;
};

TEST_F(RewindTest, TheFilesHoldTheRunAsItFinallyWent) {
  Options options = with_files("rewound");
  options.seed = 3;
  options.quick_start.mode = Mode::Lasso;
  Run run(options, stop_);
  std::mt19937 random(1);
  for (const int back : {0, 2, 70, 30, 160, 44}) {  // the longest goes back into the carving
    Pads held{};
    for (int i = 0; i < 100; ++i) {
      if (random() % 8 == 0) held = {static_cast<Buttons>(1U << random() % 4)};
      run.run_frame(held, i % 25 == 0 ? Raster::Draw : Raster::Skip);
    }
    go_back(run, back);
  }
  EXPECT_EQ(run.frames_run(), 600 - 306);
  ASSERT_EQ(run.finish(), kDone);

  Options again = with_files("replayed");
  again.replay = options.record;
  again.headless = true;
  Run replay(again, stop_);
  while (replay.run_frame({}, Raster::Skip)) continue;
  EXPECT_EQ(replay.console().state().state, State::Play);
  ASSERT_EQ(replay.finish(), kDone);
  for (const std::string type : {".replay", ".log", ".png", ".wav"}) {
    EXPECT_FALSE(read("rewound" + type).empty()) << type;
    EXPECT_TRUE(read("rewound" + type) == read("replayed" + type)) << type;
  }
}

TEST_F(RewindTest, ItGoesBackTwoMinutesAndNoFurther) {
  const Options options{.seed = 1, .no_video = true, .record = path("replay")};
  Run run(options, stop_);
  idle(run, 3 * Rewinder::kLongest);
  go_back(run, 2 * Rewinder::kLongest);
  EXPECT_THAT(3 * Rewinder::kLongest - run.frames_run(),
              testing::AllOf(testing::Ge(120 * 60), testing::Le(121 * 60)));
  EXPECT_EQ(run.console().state().frames, run.frames_run());
}

TEST_F(RewindTest, ARewoundGameSetsNoBestScoreButTheNextDoes) {
  const Options options{.seed = 1, .quick_start = kShortGame, .save = path("flash")};
  Run run(options, stop_);
  idle(run, 200);
  go_back(run, 2);
  const GameState rewound = win(run);
  idle(run, 60);
  EXPECT_GT(rewound.score, 0);
  EXPECT_FALSE(rewound.new_best);
  EXPECT_EQ(run.console().state().best_single, 0);
  EXPECT_EQ(readable_scores(path("flash")).single, 0);

  play_again(run);
  const int score = win(run).score;
  run.finish();
  EXPECT_EQ(readable_scores(path("flash")).single, score);
}

constexpr const char* kForfeit = "rewound: this game sets no best score";

TEST_F(RewindTest, AMazeThatWasPlayedStaysForfeitedFromHoweverFarBack) {
  for (const State back_to : {State::Generate, State::Options}) {
    const Options options{.seed = 1, .quick_start = kShortGame, .no_video = true};
    Run run(options, stop_);
    run_until(run, State::Play);
    idle(run, 20);
    go_back_to(run, back_to);
    idle(run, 1);
    if (back_to == State::Options) play_again(run);
    const GameState end = win(run);
    EXPECT_EQ(end.code, kShortGame.code);
    EXPECT_FALSE(end.new_best) << name(back_to);
    EXPECT_THAT(run.take_notices(), testing::Contains(kForfeit));
  }
}

TEST_F(RewindTest, AMazeThatWasNotPlayedIsNotForfeited) {
  Options options{.seed = 1, .quick_start = kShortGame, .no_video = true};
  options.quick_start.code.reset();
  Run run(options, stop_);
  run_until(run, State::Play);
  const int first_code = run.console().state().code;
  idle(run, 20);
  go_back_to(run, State::Options);
  idle(run, 7);  // the time of a press is stirred into the random code
  play_again(run);
  const GameState end = win(run);
  ASSERT_NE(end.code, first_code);
  EXPECT_TRUE(end.new_best);
}

// One rewind, at any time and of any length, in a game whose code is fixed.
TEST_F(RewindTest, ABestScoreIsForfeitedAndSaidToBeExactlyWhenPlayWasTakenBack) {
  Random random(1);
  std::set<bool> seen;
  for (int trial = 0; trial < 24; ++trial) {
    SCOPED_TRACE(trial);
    Options options{.seed = random.word(), .quick_start = kShortGame, .no_video = true};
    options.quick_start.code = random.below(0x10000);
    Run run(options, stop_);
    run_until(run, State::Generate);
    const std::uint64_t carving_began = run.frames_run();
    idle(run, 2 + random.below(120));
    const bool was_played = run.console().state().state != State::Generate;
    go_back(run, 1 + random.below(run.frames_run() - carving_began - 1));
    EXPECT_EQ(win(run).new_best, !was_played);
    const std::vector<std::string> notices = run.take_notices();
    EXPECT_EQ(notices.empty(), !was_played);
    EXPECT_THAT(notices, testing::Each(testing::StrEq(kForfeit)));
    seen.insert(was_played);
  }
  EXPECT_EQ(seen.size(), 2);
}

class RewindAfterASave : public RewindTest,
                         public testing::WithParamInterface<std::tuple<bool, int>> {};

TEST_P(RewindAfterASave, KeepsTheScoreInTheFlashAndOnTheScreen) {
  const auto [no_video, frames_after_the_win] = GetParam();
  const Options options{
      .seed = 1, .quick_start = kShortGame, .no_video = no_video, .save = path("flash")};
  Run run(options, stop_);
  idle(run, 900);  // so that a quicker game scores more
  const int first = win(run).score;
  idle(run, frames_after_the_win);
  go_back(run, 100);
  EXPECT_EQ(readable_scores(path("flash")).single, first);
  idle(run, 1);
  EXPECT_EQ(run.console().state().state, State::Play);
  EXPECT_EQ(run.console().state().best_single, first);

  win(run);
  play_again(run);
  const GameState second = win(run);
  EXPECT_GT(second.score, first);
  EXPECT_TRUE(second.new_best);
  run.finish();
  EXPECT_EQ(readable_scores(path("flash")).single, second.score);
}

INSTANTIATE_TEST_SUITE_P(DuringAndAfterIt, RewindAfterASave,
                         testing::Combine(testing::Bool(), testing::Values(0, 2, 40)));

TEST_F(RewindTest, AnOutputThatCannotBeTakenBackForbidsIt) {
  const Options options{.seed = 1, .no_video = true, .state_log = kNullDevice};
  Run run(options, stop_);
  idle(run, 50);
  go_back(run, 10);
  EXPECT_EQ(run.frames_run(), 50);
  EXPECT_THAT(run.take_notices(),
              testing::ElementsAre("cannot rewind, as the state log cannot be taken back"));
}

}  // namespace
}  // namespace mazerunner
