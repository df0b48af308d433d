// Runs on the real core: the quick start, undrawn frames, and copies that share a save file.
#include "desktop/run/run.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <random>

#include "formats/score_records.hpp"
#include "lib/scratch_folder.hpp"

namespace mazerunner {
namespace {

class RunTest : public ScratchFolderTest {
 protected:
  using Run = mazerunner::Run;  // not GoogleTest's function of that name

  // An empty replay ends the run where the quick start hands over.
  GameState quick_start(const QuickStart& start) {
    const Options options{.edition = Edition::FirstEdition,
                          .quick_start = start,
                          .headless = true,
                          .no_video = true,
                          .replay = kNullDevice};
    Run run(options, stop_);
    while (run.run_frame({}, Raster::Draw)) continue;
    const GameState state = run.console().state();
    EXPECT_EQ(state.state, State::Play);
    EXPECT_EQ(state.clock, 1);
    return state;
  }

  // Wanders at random until the game is over.
  static int play_to_the_end(Run& run) {
    std::mt19937 random(1);
    const Console& console = run.console();
    while (console.state().state != State::Win && console.state().state != State::Lose) {
      const auto direction = static_cast<Buttons>(1U << random() % 4);
      const bool between_levels = console.state().state == State::Level;
      run.run_frame({between_levels ? Buttons::Start : direction}, Raster::Draw);
    }
    return console.state().score;
  }

  // A single game that is soon won, with its best score kept in the file "flash".
  Options short_game() {
    return {.seed = 1,
            .quick_start = {.monsters = 0, .keys = 1, .size = Size::Small},
            .no_video = true,
            .save = path("flash")};
  }

  StopFlag stop_ = false;
};

int count(const auto& slots) {
  return static_cast<int>(std::ranges::count_if(slots, [](auto slot) { return slot.has_value(); }));
}

TEST_F(RunTest, QuickStartReachesEverySingleGame) {
  constexpr std::array kColumns{12, 19, 38};
  for (int i = 0; i < 2 * 4 * 4 * 3; ++i) {
    const QuickStart start{.players = 1 + i % 2,
                           .monsters = i / 2 % 4,
                           .keys = 1 + i / 8 % 4,
                           .size = static_cast<Size>(i / 32),
                           .code = static_cast<std::uint16_t>(i * 0x9E37)};
    const GameState state = quick_start(start);
    EXPECT_EQ(state.mode, Mode::Single);
    EXPECT_EQ(count(state.players), start.players);
    EXPECT_EQ(count(state.monsters), start.monsters);
    EXPECT_EQ(count(state.keys), start.keys);
    EXPECT_EQ(state.cols, kColumns.at(i / 32));
    EXPECT_EQ(state.code, start.code);
  }
}

TEST_F(RunTest, QuickStartReachesTheOtherModes) {
  const GameState level = quick_start({.mode = Mode::Progression, .code = 0xF08A});
  EXPECT_EQ(std::tuple(level.mode, level.level, level.code),
            std::tuple(Mode::Progression, 1, 0xF08A));
  const GameState puzzle = quick_start({.mode = Mode::Puzzle, .size = Size::Huge, .code = 0});
  EXPECT_EQ(std::tuple(puzzle.mode, puzzle.cols, puzzle.code), std::tuple(Mode::Puzzle, 76, 0));
}

TEST_F(RunTest, QuickStartSetsThePace) {
  for (const Pace pace : {Pace::Classic, Pace::Quick}) {
    const Options options{
        .seed = 1, .quick_start = {.monsters = 0, .pace = pace}, .no_video = true};
    Run run(options, stop_);
    const Console& console = run.console();
    while (console.state().clock < 1) run.run_frame({}, Raster::Draw);
    const Cell start = console.state().players[0]->at;
    const bool up = (console.walls().at(start) & 1) != 0;
    while (console.state().clock < 20)
      run.run_frame({up ? Buttons::Up : Buttons::Right}, Raster::Draw);
    // At the classic pace, the second turn of a held direction empties `previous`.
    EXPECT_EQ(console.state().players[0]->previous == 0, pace == Pace::Classic);
  }
}

TEST_F(RunTest, UndrawnFramesChangeNoLogSoundOrLastPicture) {
  for (const std::string name : {"all", "some"}) {
    const Options options{.seed = 3,
                          .quick_start = {.players = 2, .monsters = 3, .size = Size::Small},
                          .state_log = path(name + ".log"),
                          .screenshot = path(name + ".png"),
                          .wav = path(name + ".wav")};
    Run run(options, stop_);
    std::mt19937 random(1);
    while (run.frames_run() < 170) {
      const Pads held{static_cast<Buttons>(random() % 16), static_cast<Buttons>(random() % 16)};
      const bool skip = (random() % 4 != 0 || run.frames_run() > 150) && name == "some";
      run.run_frame(held, skip ? Raster::Skip : Raster::Draw);
    }
    EXPECT_EQ(run.finish(), kDone);
  }
  EXPECT_NE(read("all.log").find(R"("clock":30,)"), std::string::npos);
  for (const std::string type : {".log", ".png", ".wav"}) {
    EXPECT_FALSE(read("all" + type).empty()) << type;
    EXPECT_TRUE(read("all" + type) == read("some" + type)) << type;
  }
}

TEST_F(RunTest, TwoCopiesOnOneSaveFileBothKeepTheirBest) {
  const Options single = short_game();
  Options progression = single;
  progression.quick_start = {.mode = Mode::Progression};
  Run first(progression, stop_);
  Run second(single, stop_);
  const BestScores scores{play_to_the_end(first), play_to_the_end(second)};
  ASSERT_GT(std::min(scores.progression, scores.single), 0);
  first.finish();
  second.finish();

  Run next(single, stop_);
  next.run_frame({}, Raster::Draw);
  const GameState& state = next.console().state();
  EXPECT_EQ((BestScores{state.best_progression, state.best_single}), scores);
}

TEST_F(RunTest, ABestScoreIsOnDiskSoonWithoutWaitingForTheEnd) {
  const Options options = short_game();
  Run run(options, stop_);
  const int score = play_to_the_end(run);
  ASSERT_GT(score, 0);
  for (int i = 0; i < kFramesPerSecond; ++i) run.run_frame({}, Raster::Draw);
  EXPECT_EQ(read_best_scores(load_save_file(path("flash"))).single, score);
}

TEST_F(RunTest, ABestScoreThatCannotBeStoredIsThereAtTheNextStart) {
  write("flash", "junk");
  Options options = short_game();
  options.save_is_default = true;
  Run run(options, stop_);
  const int score = play_to_the_end(run);
  ASSERT_GT(score, 0);
  EXPECT_EQ(run.finish(), kDone);
  EXPECT_THAT(run.take_notices(), testing::Contains(testing::HasSubstr("flash.0.part")));
  EXPECT_EQ(read("flash"), "junk");

  Run next(options, stop_);
  next.run_frame({}, Raster::Draw);
  EXPECT_EQ(next.console().state().best_single, score);
}

TEST_F(RunTest, AFailureKeepsTheRecordingAndASaveUnderWay) {
  Options options = short_game();
  options.record = path("game");
  Run run(options, stop_);
  play_to_the_end(run);
  run.abandon("the window was lost");
  const Options again{.headless = true, .no_video = true, .replay = path("game.1.part")};
  Run replay(again, stop_);
  while (replay.run_frame({}, Raster::Draw)) continue;
  EXPECT_EQ(replay.console().state().state, State::Win);
  EXPECT_EQ(readable_scores(path("flash")).single, replay.console().state().score);
}

}  // namespace
}  // namespace mazerunner
