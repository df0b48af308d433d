// The whole front end around a stand-in game, driven by injected keys. Nothing here is timed.
#include "desktop/window/desktop.hpp"

#include <gmock/gmock.h>

#include <future>

#include "lib/scratch_folder.hpp"
#include "sim/desktop/window/events.hpp"

namespace mazerunner {
namespace {

using enum Buttons;
using testing::ElementsAre;

void send(SDL_Event event) { SDL_PushEvent(&event); }

void tap(SDL_Scancode key) {
  send(key_event(SDL_KEYDOWN, key));
  send(key_event(SDL_KEYUP, key));
}

// Notes what each frame was given, and asks `goes_on` before running it.
class StandInGame : public Playable, Console {
 public:
  bool run_frame(const Pads& live, Raster raster) override {
    if (!goes_on(live)) return false;
    pads.push_back(live);
    rasters.push_back(raster);
    return true;
  }
  [[nodiscard]] const Console& console() const override { return *this; }
  std::vector<std::string> take_notices() override { return std::exchange(notices, {}); }

  void rewind() override { on_rewind(); }
  void abandon(const std::string& cause) override { std::fputs(cause.c_str(), stderr); }

  std::function<void()> on_rewind;
  std::function<bool(const Pads&)> goes_on = [](const Pads&) { return true; };
  std::vector<Pads> pads;
  std::vector<Raster> rasters;
  std::vector<std::string> notices;
  GameState status;

 private:
  void run_frame(const Pads&) override {}
  const GameState& state() const override { return status; }
  Pieces pieces() const override { return {}; }
  SavedConsole save() override { return {}; }
  void restore(const SavedConsole&) override {}
  const Grid& walls() const override { return frame_.walls; }
  const Grid& chalk() const override { return frame_.chalk; }
  const Picture& picture() const override { return frame_.picture; }
  std::span<const std::int16_t> samples() const override { return {}; }
  SpiFlash& flash() override { return flash_; }

  Snapshot frame_;
  SpiFlash flash_;
};

class DesktopTest : public ScratchFolderTest {
 protected:
  static void SetUpTestSuite() { use_dummy_drivers(); }

  Desktop desktop_{1, false, false};
  StandInGame game_;
  StopFlag stop_ = false;
};

TEST_F(DesktopTest, ATapShorterThanAFrameGetsExactlyOne) {
  tap(SDL_SCANCODE_E);
  tap(SDL_SCANCODE_RETURN);
  game_.goes_on = [](const Pads& live) { return live[0] != Start; };
  desktop_.play(game_, stop_);
  EXPECT_EQ(std::ranges::count(game_.pads, Pads{None, C}), 1);
}

TEST_F(DesktopTest, LosingFocusReleasesAHeldKey) {
  send(key_event(SDL_KEYDOWN, SDL_SCANCODE_LEFT));
  game_.goes_on = [held = 0](const Pads& live) mutable {
    if (live[0] == Left && ++held == 3) send(focus_lost_event());
    return held == 0 || (live[0] == Left && held < 600);
  };
  desktop_.play(game_, stop_);
  EXPECT_THAT(std::ranges::count(game_.pads, Pads{Left, None}),
              testing::AllOf(testing::Ge(3), testing::Lt(599)));
}

TEST_F(DesktopTest, RRewindsWhileItIsHeld) {
  int steps_back = 0;
  send(key_event(SDL_KEYDOWN, SDL_SCANCODE_R));
  game_.on_rewind = [&] {
    if (++steps_back == 3) send(key_event(SDL_KEYUP, SDL_SCANCODE_R));
  };
  game_.goes_on = [&](const Pads&) { return steps_back == 0 && game_.pads.size() < 600; };
  desktop_.play(game_, stop_);
  EXPECT_GE(steps_back, 3);
}

TEST_F(DesktopTest, F12SavesScreenshotsWithoutReplacingAnyAndEscQuits) {
  const auto before = std::filesystem::current_path();
  std::filesystem::current_path(folder_);
  write("mazerunner-001.png", "mine");
  for (const SDL_Scancode key : {SDL_SCANCODE_F1, SDL_SCANCODE_F2, SDL_SCANCODE_F11, SDL_SCANCODE_M,
                                 SDL_SCANCODE_F12, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE}) {
    tap(key);
  }
  desktop_.play(game_, stop_);
  std::filesystem::current_path(before);
  EXPECT_EQ(read("mazerunner-001.png"), "mine");
  EXPECT_EQ(read("mazerunner-002.png").substr(1, 3), "PNG");
}

TEST_F(DesktopTest, AFailureInTheGameComesOutOfPlay) {
  game_.goes_on = [](const Pads&) -> bool { throw std::range_error("bad video"); };
  EXPECT_THROW(desktop_.play(game_, stop_), std::range_error);
}

std::string title() { return SDL_GetWindowTitle(SDL_GetWindowFromID(1)); }

TEST_F(DesktopTest, EscInPlayPausesWithStartAndThenQuits) {
  game_.status = {.state = State::Play, .maze_in_play = true};
  game_.goes_on = [this, paused = 0](const Pads& live) mutable {
    if (live[0] == Start) game_.status.state = State::Paused;
    if (game_.status.state == State::Paused) ++paused;
    if (game_.pads.size() == 1 || paused == 5) tap(SDL_SCANCODE_ESCAPE);
    return game_.pads.size() < 600;
  };
  desktop_.play(game_, stop_);
  EXPECT_EQ(std::ranges::count(game_.pads, Pads{Start, None}), 1);
  EXPECT_LT(game_.pads.size(), 600U);
}

TEST_F(DesktopTest, TheKeyListStopsTheGameAndSwallowsPressesUntilEsc) {
  tap(SDL_SCANCODE_F1);
  tap(SDL_SCANCODE_SPACE);
  game_.goes_on = [this](const Pads& live) { return live[0] != Up && game_.pads.size() < 20; };
  const auto player = std::async(std::launch::async, [] {
    std::this_thread::sleep_for(std::chrono::milliseconds(500));  // time to run those frames in
    tap(SDL_SCANCODE_ESCAPE);
    tap(SDL_SCANCODE_UP);
  });
  desktop_.play(game_, stop_);
  EXPECT_FALSE(stop_) << "Esc quit";
  EXPECT_LT(game_.pads.size(), 20U);
  EXPECT_THAT(game_.pads, testing::Each(Pads{}));
}

TEST_F(DesktopTest, CountsTheFrameThatIsUnderWayAtTheEndAndShowsTheGamesNotices) {
  game_.goes_on = [this](const Pads&) {
    send({.type = SDL_QUIT});
    while (!stop_) std::this_thread::yield();
    game_.notices = {"bad save"};
    return true;
  };
  EXPECT_EQ(desktop_.play(game_, stop_).run, 1U);
  EXPECT_THAT(title(), testing::EndsWith("bad save"));
}

// Calls exit() from inside SDL, as Xlib does.
TEST(DesktopDeathTest, ALostDisplayHasTheGameKeepItsFiles) {
  const auto play = [] {
    use_dummy_drivers();
    StandInGame game;
    StopFlag stop = false;
    Desktop desktop(1, false, false);
    const SDL_EventFilter exit_on_resize = [](void*, SDL_Event* event) {
      const bool is_of_window = event->type == SDL_WINDOWEVENT;
      if (is_of_window && event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED) std::exit(3);
      return 1;
    };
    SDL_SetEventFilter(exit_on_resize, nullptr);
    tap(SDL_SCANCODE_F2);
    desktop.play(game, stop);
  };
  EXPECT_EXIT(play(), testing::ExitedWithCode(1), "lost the display");
}

class SimulationTest : public testing::Test {
 protected:
  // The first frame is held back until the speed is set, so what follows it is exact.
  void start(Speed speed, std::size_t frames) {
    game_.goes_on = [this, frames](const Pads&) {
      if (game_.pads.empty()) {
        begun_.set_value();
        may_go_on_.get_future().wait();
      }
      if (game_.pads.size() == freeze_after_) simulation_->set_speed(Speed::Frozen);
      return game_.pads.size() < frames;
    };
    simulation_.emplace(game_, audio_, stop_);
    begun_.get_future().wait();
    simulation_->set_speed(speed);
    may_go_on_.set_value();
  }
  void wait_for_frames(std::uint64_t frames) {
    while (simulation_->frames_run() < frames) std::this_thread::yield();
  }

  StandInGame game_;
  AudioBuffer audio_;
  StopFlag stop_ = false;
  std::optional<std::size_t> freeze_after_;
  std::promise<void> begun_;
  std::promise<void> may_go_on_;
  std::optional<Simulation> simulation_;
};

TEST_F(SimulationTest, FrozenItRunsAFrameForEachStepWithTheButtonsOfThatMoment) {
  start(Speed::Frozen, 100);
  for (const Buttons held : {Up, Start}) {
    simulation_->hold({held, None});
    simulation_->step();
    wait_for_frames(held == Up ? 2 : 3);
  }
  std::this_thread::sleep_for(std::chrono::milliseconds(60));  // time to go wrong in
  simulation_->finish();
  EXPECT_THAT(game_.pads, ElementsAre(Pads{}, Pads{Up, None}, Pads{Start, None}));
}

TEST_F(SimulationTest, FastForwardDrawsOneFrameInEight) {
  start(Speed::Fast, 33);
  wait_for_frames(33);
  simulation_->finish();
  EXPECT_EQ(std::count(game_.rasters.begin() + 1, game_.rasters.end(), Raster::Draw), 4);
}

TEST_F(SimulationTest, ItNeverFreezesOnASkippedFrame) {
  freeze_after_ = 2;
  start(Speed::Fast, 100);
  wait_for_frames(4);
  simulation_->finish();
  EXPECT_THAT(game_.rasters, ElementsAre(testing::_, Raster::Skip, Raster::Skip, Raster::Draw));
}

}  // namespace
}  // namespace mazerunner
