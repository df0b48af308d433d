// What the page says of a score is true of the game that made it.
#include <gtest/gtest.h>

#include <random>
#include <stdexcept>

#include "lib/lasso_bot.hpp"
#include "lib/maze.hpp"
#include "lib/walker.hpp"
#include "web/web_run.hpp"

namespace mazerunner {
namespace {

const std::string kShortGame =
    "mode=single&code=0027&players=1&monsters=0&keys=1&size=small&pace=quick";

class ScoreClaims : public testing::Test {
 protected:
  void start(const std::string& link) {
    run_ = std::make_unique<WebRun>(WebRun::Start{.seed = 5, .link = link});
  }
  const GameState& state() const { return run_->console().state(); }

  void run_frames(int frames) {
    for (int i = 0; i < frames; ++i) run_->run_frame(Raster::Skip);
  }
  void run_until(State wanted) {
    for (int frames = 0; state().state != wanted; ++frames) {
      if (frames == 10'000) throw std::runtime_error(std::string(name(wanted)) + " did not come");
      run_frames(1);
    }
  }
  void tap(Buttons button, int frames_after = 2) {
    run_->hold({button, Buttons::None});
    run_->hold({});
    run_frames(1 + frames_after);
  }

  // The first step of the way to the key, or else to the exit.
  Buttons way_on() const {
    const Cell at = state().players.at(0).value_or(Player{}).at;
    const std::vector<Cell> way =
        route(run_->console().walls(), extent_of(state()), at, goals(state()).at(0));
    return way.size() > 1 ? button(side_towards(at, way[1])) : Buttons::None;
  }
  void win() {
    run_until(State::Play);
    while (state().state != State::Win) tap(way_on(), 11);
    run_frames(10);
  }

  std::unique_ptr<WebRun> run_;
};

TEST_F(ScoreClaims, AWinBeatsTheLinkAndIsSharedEvenAfterGoingBackOnItsLastScreen) {
  start(kShortGame + "&score=100");
  EXPECT_EQ(run_->challenge(), Challenge::Open);
  win();
  const std::string link = kShortGame + "&score=" + std::to_string(state().score);
  ASSERT_TRUE(run_->rewind());
  EXPECT_FALSE(run_->is_unranked());
  tap(Buttons::Start);
  EXPECT_EQ(run_->challenge(), Challenge::Beaten);
  EXPECT_EQ(run_->maze_url(), link);

  run_ = std::make_unique<WebRun>(
      WebRun::Start{.replay_name = "watched", .replay = run_->recording()});
  run_until(State::Win);
  EXPECT_EQ(run_->maze_url(), kShortGame);
}

TEST_F(ScoreClaims, ARewoundWinBeatsNothingAndSharesNoScore) {
  start(kShortGame + "&score=100");
  run_until(State::Play);
  run_frames(20);
  ASSERT_TRUE(run_->rewind());
  win();
  ASSERT_GT(state().score, 100);
  EXPECT_TRUE(run_->is_unranked());
  EXPECT_EQ(run_->challenge(), Challenge::Open);
  EXPECT_EQ(run_->score_in_links_maze(), 0);
  EXPECT_EQ(run_->maze_url(), kShortGame);

  // Nor does going back to its last screen from the next game make it count.
  tap(Buttons::C);
  run_until(State::Play);
  EXPECT_FALSE(run_->is_unranked());
  while (state().state != State::Win) ASSERT_TRUE(run_->rewind());
  run_frames(2);
  EXPECT_TRUE(run_->is_unranked());
  EXPECT_EQ(run_->maze_url(), kShortGame);
}

// The bot clears a level first, so that the menus hold another code than the link's.
TEST_F(ScoreClaims, GoingAgainInAChallengeKeepsItsMazeAndItsScoreCounts) {
  for (const std::string edition : {"", "&edition=3"}) {
    const std::string maze = "mode=lasso&code=0001" + edition;
    start(maze + "&score=100");
    Random random(1);
    const Bot bot = lasso_bot(kExpert, random);
    const auto clear_a_level_and_lose = [&] {
      while (state().level < 2 || state().state != State::Play) {
        run_->hold(bot(state(), run_->console().walls()));
        run_frames(1);
      }
      run_->hold({});
      EXPECT_EQ(run_->score_in_links_maze(), 0);
      run_until(State::Lose);
    };
    run_until(edition.empty() ? State::Play : State::Level);
    clear_a_level_and_lose();
    tap(Buttons::C);
    EXPECT_EQ(state().state, State::Generate);
    EXPECT_EQ(state().code, 1);
    clear_a_level_and_lose();
    EXPECT_EQ(run_->challenge(), Challenge::Beaten);
    EXPECT_EQ(run_->score_in_links_maze(), state().score);
    EXPECT_EQ(run_->maze_url(), maze + "&score=" + std::to_string(state().score));
  }
}

TEST_F(ScoreClaims, TryingAgainRepeatsADrawnMazeAndCDrawsAnother) {
  for (const char* link : {"monsters=0&keys=1&size=small&pace=quick&edition=1",
                           "mode=puzzle&size=small&pace=quick&edition=3"}) {
    start(link);
    run_until(State::Play);
    const std::string maze = run_->maze_url();
    const std::uint32_t frames = state().frames;
    run_->try_again();
    EXPECT_EQ(state().frames, frames) << "the game is not over";
    win();
    run_->try_again();
    run_until(State::Play);
    EXPECT_EQ(run_->maze_url(), maze);
  }
  start("mode=lasso&edition=3");
  run_frames(10);
  tap(Buttons::C);
  run_until(State::Lose);
  const std::string first = run_->maze_url();
  tap(Buttons::C);
  tap(Buttons::C);
  run_until(State::Play);
  EXPECT_NE(run_->maze_url(), first);
}

TEST_F(ScoreClaims, AnotherModeIsNotTheLinksGame) {
  start("mode=lasso&code=0027&score=100");
  run_until(State::Play);
  EXPECT_EQ(run_->challenge(), Challenge::Open);
  using enum Buttons;
  for (const Buttons button : {Start, B, Start, Down, Start, Start}) tap(button);
  run_until(State::Play);
  ASSERT_EQ(state().mode, Mode::Progression);
  EXPECT_EQ(run_->challenge(), Challenge::OtherGame);
}

TEST_F(ScoreClaims, StoredScoresShowWheneverTheyComeAndHoweverFarOneGoesBack) {
  std::mt19937 chance(1);
  const auto up_to = [&](unsigned most) { return static_cast<int>(chance() % (most + 1)); };
  for (int trial = 0; trial < 12; ++trial) {
    const BestScores stored{1 + up_to(99'998), 1 + up_to(99'998), 1 + up_to(99'998)};
    run_ = std::make_unique<WebRun>(
        trial % 2 == 0 ? WebRun::Start{}
                       : WebRun::Start{.replay_name = "watched", .replay = "99 -"});
    run_frames(up_to(4));
    run_->add_scores(stored);
    run_frames(up_to(3));
    for (int steps = up_to(3); steps > 0; --steps) run_->rewind();
    run_frames(10);
    EXPECT_EQ(best_scores(state()), stored) << "trial " << trial;
  }
}

}  // namespace
}  // namespace mazerunner
