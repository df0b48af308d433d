// The consoles against each other: with video, without it, on either engine, and traced.
#include "model/console.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "lib/game.hpp"
#include "lib/random.hpp"
#include "lib/restless_player.hpp"
#include "lib/tier.hpp"
#include "model/chip_wrapper.hpp"

namespace mazerunner {
namespace {

// Plays the same input on both, and returns the states that came up.
std::set<State> expect_same_game(Console& a, Console& b, std::uint32_t frames) {
  RestlessPlayer player(3);
  std::set<State> states;
  for (std::uint32_t frame = 0; frame < frames && !testing::Test::HasFailure(); ++frame) {
    const Pads pads = player.next_frame();
    a.run_frame(pads);
    b.run_frame(pads);
    EXPECT_EQ(a.state().frames, frame + 1);
    EXPECT_EQ(a.state(), b.state()) << "frame " << frame;
    EXPECT_TRUE(a.walls() == b.walls()) << "frame " << frame;
    EXPECT_TRUE(a.chalk() == b.chalk()) << "frame " << frame;
    states.insert(a.state().state);
  }
  return states;
}

TEST(Console, PlaysTheSameGameWithoutVideo) {
  const auto full = make_console(42);
  const auto states =
      expect_same_game(*full, *make_no_video_console(42), long_run() ? 10'000 : 600);
  for (const State state : {State::Generate, State::Play, State::Paused, State::Solve}) {
    EXPECT_TRUE(states.contains(state)) << name(state);
  }
  EXPECT_GT(full->walls().revision(), 0U);
  EXPECT_GT(full->chalk().revision(), 0U);
  EXPECT_FALSE(full->flash().stray_address());
}

TEST(Console, PlaysTheSameGameWithoutVideoOnEitherEngine) {
  if (!fast_engine_available()) GTEST_SKIP() << "this build has the plain engine only";
  const auto states = expect_same_game(*make_no_video_console(5, Engine::Fast),
                                       *make_no_video_console(5, Engine::Plain), 20'000);
  EXPECT_TRUE(states.contains(State::Eaten));
}

TEST(Console, AFrameHasThatFramesButtonsPictureAndSound) {
  const auto console = make_console(1);
  console->run_frame({});
  EXPECT_EQ(console->state().state, State::Title);
  EXPECT_EQ(console->samples().size(), 800U);
  const Picture title = console->picture();
  EXPECT_FALSE(title == Picture{});

  console->run_frame({Buttons::None, Buttons::Start});
  EXPECT_EQ(console->state().state, State::Menu);
  EXPECT_FALSE(console->picture() == title);
}

TEST(Console, UndrawnFramesChangeNeitherTheGameNorLaterPictures) {
  for (const auto& [engine, frames] : {std::pair{default_engine(), 300}, {Engine::Plain, 12}}) {
    const auto steady = make_console(4);
    const auto skipping = make_console(4, engine);
    RestlessPlayer player(4);
    std::mt19937 random(4);
    for (int frame = 0; frame < frames; ++frame) {
      const Pads pads = player.next_frame();
      const bool drawn = frame != 0 && random() % 3 == 0;
      const Picture before = skipping->picture();
      steady->run_frame(pads);
      drawn ? skipping->run_frame(pads) : skipping->run_frame_undrawn(pads);

      ASSERT_EQ(skipping->state(), steady->state()) << "frame " << frame;
      ASSERT_TRUE(skipping->walls() == steady->walls()) << "frame " << frame;
      ASSERT_TRUE(skipping->picture() == (drawn || frame == 0 ? steady->picture() : before))
          << "frame " << frame;
      ASSERT_TRUE(std::ranges::equal(skipping->samples(), steady->samples())) << "frame " << frame;
    }
  }
}

// Saves in the middle of a game, and later while a best score is on its way to the flash.
TEST(Console, WithoutVideoARestoredOneGoesTheSameWay) {
  Driver game(make_no_video_console(2));
  const auto other = make_no_video_console(3);
  game.start(kQuickWin);
  for (const State wanted : {State::KeyFound, State::Win}) {
    game.play_until(wanted, walk_to_goals);
    game.idle(2);
    other->restore(game.console().save());
    EXPECT_EQ(other->state(), game.state());
    for (int frame = 0; frame < 20; ++frame) other->run_frame({});
    game.idle(20);
    EXPECT_EQ(other->state(), game.state());
    EXPECT_TRUE(other->walls() == game.walls());
    EXPECT_TRUE(std::ranges::equal(other->flash().image(), game.console().flash().image()));
  }
  EXPECT_GT(other->flash().revision(), 0U);
  EXPECT_THROW(make_console(1)->restore(other->save()), std::logic_error);
}

// For each frame, hashes of the pins at every system clock, of the picture and of the samples.
std::vector<std::size_t> run_600_frames(Rig& rig) {
  const auto hash = [](const auto& items) {
    const auto bytes = std::as_bytes(std::span(items));
    return std::hash<std::string_view>()(
        {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
  };
  std::vector<std::uint32_t> pins;
  rig.watch = [&](int, const ChipOutputs& out) {
    pins.push_back(out.maze_write << 5U | out.flash << 2U | out.pad_select << 1U | out.audio);
  };
  RestlessPlayer player(5);
  std::vector<std::size_t> hashes;
  for (int frame = 0; frame < 600; ++frame, pins.clear()) {
    // From `win` to the title, and from there into the next game.
    rig.run_frame(frame < 2 ? Pads{frame == 0 ? Buttons::B : Buttons::None} : player.next_frame());
    hashes.insert(hashes.end(), {hash(pins), hash(rig.picture().pixels), hash(rig.samples())});
  }
  rig.watch = nullptr;
  return hashes;
}

// It is saved while a tune plays and the flash erases, and restored in a console with another past.
TEST(Console, AfterARestore600FramesHaveTheSamePins) {
  Game game;
  game.start(kQuickWin);
  game.play_until(State::Win, walk_to_goals);
  game.rig().set_detail(Rig::Detail::Picture);
  game.idle(2);
  ASSERT_TRUE(game.rig().flash().busy());
  const SavedConsole saved = game.rig().save();

  Rig other(9, {InitialValues::Bits::Random});
  other.set_detail(Rig::Detail::Picture);
  other.restore(saved);
  EXPECT_TRUE(other.picture() == game.rig().picture());
  EXPECT_EQ(run_600_frames(other), run_600_frames(game.rig()));
  EXPECT_EQ(other.state(), game.state());
  EXPECT_TRUE(std::ranges::equal(other.flash().image(), game.rig().flash().image()));
}

TEST(Console, TheTracedOneIsTheSameChip) {
  const std::filesystem::path file = testing::TempDir() + "mazerunner_console_test.fst";
  const auto untraced = make_console(9);
  auto traced = make_traced_console(9, {file, 5, 6});
  expect_same_game(*untraced, *traced, 2);
  EXPECT_TRUE(traced->picture() == untraced->picture());
  traced.reset();
  std::filesystem::remove(file);
  EXPECT_THROW(make_traced_console(9, {file / "in no folder"}), std::runtime_error);
}

// A chip whose video pins never move.
struct DeadChip final : ChipWrapper {
  using ChipWrapper::ChipWrapper;
  ChipOutputs run(PixelClocks) override { return {}; }
};

TEST(Console, StopsAtBadVideoAndNamesTheCause) {
  FullConsole console(std::make_unique<DeadChip>(make_chip()), 1);
  EXPECT_THAT([&] { console.run_frame({}); }, testing::ThrowsMessage<std::runtime_error>(
                                                  testing::StartsWith("bad video: no hsync")));
}

}  // namespace
}  // namespace mazerunner
