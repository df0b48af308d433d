// Bots with human limits play the RTL, and their results are the table of docs/lasso.md.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <utility>

#include "lib/lasso_bot.hpp"
#include "lib/tier.hpp"

namespace mazerunner {
namespace {

constexpr int kLevels = 10;

int percentile(std::vector<int> values, int percent) {
  if (values.empty()) return 0;
  std::ranges::sort(values);
  return values[values.size() * percent / 100];
}

double seconds(int frames) { return frames / double{kFramesPerSecond}; }

struct Results {
  int runs = long_run() ? 100 : 4;
  std::array<std::vector<int>, kLevels> level_frames;  // of those who passed it
  std::vector<int> waits;                              // frames until the score next moved
  std::vector<int> scores;
  int triple_catches = 0;

  int wins() const { return static_cast<int>(level_frames.back().size()); }
  double long_wait() const { return seconds(percentile(waits, 90)); }
  int percent_past(int level) const {
    return static_cast<int>(100 * level_frames.at(level - 1).size()) / runs;
  }
};

void play_one_run(const LassoSkill& skill, std::uint32_t seed, Results& results) {
  Random random(seed);
  Driver game(make_no_video_console({seed, kNewestEdition}));
  game.start({.mode = Mode::Lasso});
  game.on_frame = [&, score = 0, scored_at = 0, level_began = 0](const Pads&) mutable {
    if (std::exchange(score, game->score) != game->score) {
      results.waits.push_back(game->clock - std::exchange(scored_at, game->clock));
      results.triple_catches += game->state == State::Caught && game->lasso.carriers == 3;
    }
    if (game->state == State::Escaped) {
      const int frames = game->clock - std::exchange(level_began, game->clock);
      results.level_frames.at(game->level - 1).push_back(frames);
    }
  };
  game.play_to_the_end(lasso_bot(skill, random));
  results.scores.push_back(game->score);
}

// Each bot plays once, however many tests ask.
const Results& results_of(const LassoSkill& skill) {
  static std::map<std::string_view, Results> played;
  const auto [entry, is_new] = played.try_emplace(skill.name);
  Results& results = entry->second;
  if (!is_new) return results;
  for (int run = 1; run <= results.runs; ++run) play_one_run(skill, run, results);

  std::vector<int> alive;
  std::vector<double> durations;
  for (int level = 1; level <= kLevels; ++level) {
    alive.push_back(results.percent_past(level));
    durations.push_back(seconds(percentile(results.level_frames.at(level - 1), 50)));
  }
  fmt::print("{}, {} runs\n| past, % | {} |\n| median seconds | {:.0f} |\n", skill.name,
             results.runs, fmt::join(alive, " | "), fmt::join(durations, " | "));
  fmt::print("wins: {}; median score: {}; nine waits in ten: {:.1f} s\n", results.wins(),
             percentile(results.scores, 50), results.long_wait());
  return results;
}

TEST(LassoBots, ANoviceUsuallyPassesLevel3ButSeldomFinishes) {
  const Results& results = results_of(kNovice);
  EXPECT_GT(results.percent_past(3), 50);
  EXPECT_LT(results.percent_past(10), 50);
  EXPECT_LT(results.long_wait(), 15);
}

TEST(LassoBots, AnExpertUsuallyFinishes) {
  const Results& results = results_of(kExpert);
  EXPECT_GT(results.percent_past(10), 50);
  EXPECT_LT(results.long_wait(), 15);
}

TEST(LassoBots, FleeingAloneHardlyEverWins) { EXPECT_LT(results_of(kFleeing).percent_past(10), 5); }

TEST(LassoBots, TakingTheFirstCatchIsBriskAndWaitingGivesMoreTriples) {
  const Results& hasty = results_of(kHasty);
  for (const std::vector<int>& frames : hasty.level_frames) {
    EXPECT_LT(seconds(percentile(frames, 50)), 60);
  }
  EXPECT_LT(hasty.long_wait(), 15);
  EXPECT_GT(results_of(kGreedy).triple_catches, hasty.triple_catches);
}

TEST(LassoBots, WaitingForThreeScoresMoreButWinsLessOften) {
  if (!long_run()) GTEST_SKIP() << "needs the 100 runs of --long, as in ./run signoff";
  const Results& hasty = results_of(kHasty);
  const Results& greedy = results_of(kGreedy);
  EXPECT_GE(percentile(greedy.scores, 50), 1.25 * percentile(hasty.scores, 50));
  EXPECT_LT(greedy.wins(), hasty.wins());
}

}  // namespace
}  // namespace mazerunner
