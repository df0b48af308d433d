// The demonstration begins, ends and begins again, and only for an idle title.
#include "web/demonstration.hpp"

#include <gtest/gtest.h>

#include "web/web_run.hpp"

namespace mazerunner {
namespace {

// Lasso's first level begins after about 130 frames of this.
constexpr const char* kReplay = "mazerunner-replay 3\n1 C\n1 B\n1 C\n200 -\n";

// How many idle frames it takes until it shows, or until it stops showing.
int frames_to_change(Demonstration& demonstration) {
  const bool was_showing = demonstration.console() != nullptr;
  int frames = 0;
  for (; (demonstration.console() != nullptr) == was_showing && frames < 10'000; ++frames) {
    demonstration.follow(true, Raster::Skip);
  }
  return frames;
}

TEST(Demonstration, BeginsInAMazeAndComesAgainAfterItsEndOrAPress) {
  Demonstration demonstration(kReplay);
  EXPECT_EQ(frames_to_change(demonstration), Demonstration::kIdleFrames);
  EXPECT_EQ(demonstration.console()->state().state, State::Ready);
  EXPECT_LT(frames_to_change(demonstration), 200);
  EXPECT_EQ(frames_to_change(demonstration), Demonstration::kIdleFrames);
  demonstration.follow(false, Raster::Skip);
  EXPECT_EQ(demonstration.console(), nullptr);
  EXPECT_EQ(frames_to_change(demonstration), Demonstration::kIdleFrames);
}

TEST(Demonstration, ARunIsIdleOnlyOnItsOwnTitleWithNothingHeldOrLookedAt) {
  WebRun run({});
  const auto is_idle_with = [&](Buttons held) {
    run.hold({Buttons::None, held});
    run.run_frame(Raster::Skip);
    return run.is_idle();
  };
  EXPECT_TRUE(is_idle_with(Buttons::None));
  EXPECT_FALSE(is_idle_with(Buttons::Up));
  run.set_scope_open(true);
  EXPECT_FALSE(is_idle_with(Buttons::None));
  run.set_scope_open(false);
  EXPECT_TRUE(is_idle_with(Buttons::None));
  is_idle_with(Buttons::C);
  EXPECT_FALSE(is_idle_with(Buttons::None)) << "on the menu";

  WebRun watched({.replay_name = "watched", .replay = "9 -"});
  watched.run_frame(Raster::Skip);
  EXPECT_FALSE(watched.is_idle());
}

}  // namespace
}  // namespace mazerunner
