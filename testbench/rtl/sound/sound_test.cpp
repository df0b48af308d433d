// Each event's sound and the title tune, heard through the speaker on the audio pin.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "lib/game.hpp"
#include "lib/lasso_bot.hpp"
#include "rtl/sound/ear.hpp"

namespace mazerunner {
namespace {

// A square wave's fundamental is 2/pi of its swing, and the voices swing a quarter of the pin's
// range or a little less.
constexpr double kAudible = 0.1 * Speaker::kFullSwing;

class Sound : public ::testing::Test {
 protected:
  explicit Sound(PowerUp power_up = 1) : game_(power_up) {
    game_.rig().watch = [this](int, const ChipOutputs& pins) { pulses_ += pins.audio; };
  }

  std::vector<std::int16_t> listen(int frames) {
    game_.rig().set_detail(Rig::Detail::Sound);
    std::vector<std::int16_t> samples;
    for (int frame = 0; frame < frames; ++frame) {
      game_.step();
      samples.insert(samples.end(), game_.rig().samples().begin(), game_.rig().samples().end());
    }
    game_.rig().set_detail(Rig::Detail::Staging);
    return samples;
  }

  // The tune began in the frame that has just run, and this ends with its last frame.
  void expect_tune(const std::string& name) {
    bool first = true;
    for (const Note& note : written_tune(name)) {
      SCOPED_TRACE(name + ": " + note.lead + " over " + note.bass);
      if (!std::exchange(first, false)) game_.step();
      if (note.lead == "--" && note.bass == "--") {
        expect_silence(note.frames - 1);
        continue;
      }
      const auto samples = listen(note.frames - 1);
      expect_pitch(note.lead, samples, 15);
      // Few of a bass note's cycles fit in a short note, so its pitch is less sure.
      expect_pitch(note.bass, samples, note.frames >= 8 ? 15 : 45);
    }
  }

  static void expect_pitch(const std::string& note, Samples samples, int tolerance_cents) {
    if (note == "--") return;
    const Peak peak = peak_near(note, samples);
    EXPECT_GT(peak.amplitude, kAudible) << note;
    EXPECT_LE(std::abs(peak.cents), tolerance_cents) << note;
  }

  // The first frame is let off: a wave finishes its half period in it.
  void expect_silence(int frames = 5) {
    listen(1);
    pulses_ = 0;
    if (frames > 2) game_.idle(frames - 2);
    if (frames > 1) listen(1);
    EXPECT_EQ(pulses_, 0);
  }

  Game game_;
  int pulses_ = 0;
};

TEST_F(Sound, TheTitleTunePlaysAndComesRoundAgain) {
  game_.step();
  expect_tune("TitleTune");
  game_.idle(2);
  expect_pitch(written_tune("TitleTune")[0].lead, listen(6), 15);
}

TEST_F(Sound, MenusBlipAndAreOtherwiseSilent) {
  game_.idle(20);
  game_.press(Buttons::C);
  expect_tune("SelectBlip");
  expect_silence(100);
  game_.press(Buttons::Down);
  expect_tune("MoveBlip");
  expect_silence();
  game_.press(Buttons::A);
  expect_tune("SelectBlip");
  game_.idle(2);
  expect_pitch(written_tune("TitleTune")[0].lead, listen(6), 15);
}

TEST_F(Sound, AKeyTheExitTheEscapeAndTheWinEachHaveTheirs) {
  game_.start({.monsters = 0, .keys = 2, .size = Size::Small, .quick = true, .code = 1});
  expect_silence(30);
  for (const char* tune : {"KeyChime", "ExitFanfare"}) {
    game_.play_until(State::KeyFound, walk_to_goals);
    expect_tune(tune);
    expect_silence();
  }
  game_.play_until(State::Escaped, walk_to_goals);
  expect_tune("EscapeRush");
  game_.idle(2);
  expect_tune("WinJingle");
  game_.idle(2);
  expect_tune("BestFanfare");
  expect_silence(200);
}

TEST_F(Sound, ALostLifeAndALostGameHaveTheirs) {
  game_.start(kQuickLoss);
  game_.play_until([this] { return game_.player().lives == 0; }, chase_monster);
  expect_tune("EatenFall");
  game_.idle(2);
  expect_tune("LoseJingle");
  expect_silence(200);
}

TEST_F(Sound, TheFirstLevelBlipsAndTheNextLetsTheEscapeFinish) {
  game_.press(Buttons::C);
  game_.idle(30);  // until the menu's own blip is over
  game_.choose({.mode = Mode::Progression});
  expect_tune("SelectBlip");
  game_.press(Buttons::C);
  game_.play_until(State::Escaped, walk_to_goals);
  expect_tune("EscapeRush");
  EXPECT_EQ(game_->state, State::Level);
  expect_silence();
}

class Murmurs : public Sound {
 protected:
  Murmurs() : Sound({1, kNewestEdition}) {}

  // Runs a frame, and returns whether the pin was busy in it.
  bool sounds(const Pads& pads = {}) {
    game_.rig().set_detail(Rig::Detail::Sound);
    pulses_ = 0;
    game_.step(pads);
    game_.rig().set_detail(Rig::Detail::Staging);
    return pulses_ > 500;
  }

  // Two frames of it, where the tune has just begun.
  std::vector<std::int16_t> last_note_of(const std::string& name) {
    const Tune tune = written_tune(name);
    for (const Note& note : std::span(tune).first(tune.size() - 1)) game_.idle(note.frames);
    return listen(2);
  }
};

TEST_F(Murmurs, EachMoveOfEitherPlayerIsAFootstep) {
  game_.start({.players = 2, .monsters = 0, .keys = 1, .size = Size::Large, .code = 7});
  game_.idle(20);
  int moves = 0;
  for (int frame = 0; frame < 60; ++frame) {
    const auto before = game_->players;
    const bool heard = sounds(walk_to_goals(game_.state(), game_.walls()));
    const bool moved = game_.player(0).at != before[0]->at || game_.player(1).at != before[1]->at;
    // Player 2's step falls in player 1's.
    if (game_->period != 7) {
      EXPECT_EQ(heard, moved) << "frame " << frame;
    }
    moves += moved;
  }
  EXPECT_GE(moves, 6);
}

TEST_F(Murmurs, Player2HasFootstepsWhilePlayer1StandsStill) {
  game_.start({.players = 2, .monsters = 0, .keys = 1, .size = Size::Large, .code = 7});
  game_.idle(20);
  int moves = 0;
  for (int frame = 0; frame < 40; ++frame) {
    const Cell before = game_.player(1).at;
    const bool heard = sounds({Buttons::None, walk_to_goals(game_.state(), game_.walls())[1]});
    EXPECT_EQ(heard, game_.player(1).at != before) << "frame " << frame;
    moves += heard;
  }
  EXPECT_GE(moves, 2);
}

TEST_F(Murmurs, LassosRunnerHasAFootstepInEachCell) {
  game_.start({.mode = Mode::Lasso, .code = kWinningCode});
  game_.idle(2);  // until READY's last note is over
  for (int frame = 0; frame < 24; ++frame) {
    const Cell before = game_.player().at;
    const bool heard = sounds({Buttons::Up | Buttons::Right});
    EXPECT_EQ(heard, game_.player().at != before) << "frame " << frame;
  }
}

TEST_F(Murmurs, ReadyAndADeathHaveTheirsAndAHuntAPulse) {
  game_.choose({.mode = Mode::Lasso, .code = kWinningCode});
  game_.press(Buttons::C);
  game_.play_until(State::Ready);
  expect_tune("ReadyCall");
  game_.play_until([this] { return game_->monsters[0] && game_->clock % 30 == 0; });
  expect_tune("ChasePulse");
  game_.play_until(State::Dying);
  expect_tune("EatenFall");
  expect_silence();
}

TEST_F(Murmurs, AnEmptyLoopAndEachSizeOfCatchHaveTheirs) {
  Random random(1);
  const Bot bot = lasso_bot(kGreedy, random);
  game_.start({.mode = Mode::Lasso, .code = kWinningCode});
  int carriers = 0;
  for (const char* tune : {"CatchOfOne", "CatchOfTwo", "CatchOfThree"}) {
    ++carriers;
    do {
      game_.play_until([this] { return game_->state != State::Caught; }, bot);
      game_.play_until(State::Caught, bot);
    } while (game_->lasso.carriers != carriers);
    game_.step(bot(game_.state(), game_.walls()));
    expect_pitch(written_tune(tune).back().lead, last_note_of(tune), 15);
  }
  game_.play_until([this] { return game_->lasso.looped && game_->lasso.caught == 0; }, bot);
  expect_pitch(written_tune("EmptyLoop").back().lead, last_note_of("EmptyLoop"), 45);
}

TEST_F(Murmurs, TheHeartBeatsFasterAsAMonsterComesNearer) {
  game_.start({.players = 2, .monsters = 1, .size = Size::Medium, .code = 7});
  game_.idle(20);
  const auto danger = [&] {
    int nearest = 99;
    for (const int player : {0, 1}) {
      const Cell a = game_.player(player).at;
      const Cell b = game_->monsters[0].value();
      nearest = std::min(nearest, std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)));
    }
    return nearest <= 2 ? 3 : nearest <= 4 ? 2 : nearest <= 6 ? 1 : 0;
  };
  std::array<int, 4> checked{};
  while (std::ranges::min(checked) < 12 && game_->clock < 60'000) {
    game_.play_until([&] { return game_->clock % 10 == 7; });
    const int level = danger();
    game_.idle(2);
    const bool steady = danger() == level && game_.player(0).lives + game_.player(1).lives == 6;
    const int frame = (game_->clock + 1) % 60;
    if (!steady || checked.at(level) == 12) continue;
    ++checked.at(level);
    EXPECT_EQ(sounds(), level > 0 && frame % (60 / level) == 0) << level << ", frame " << frame;
  }
  EXPECT_EQ(std::ranges::min(checked), 12);
}

TEST_F(Sound, ALongNoteFades) {
  game_.start(kQuickWin);
  game_.play_until(State::KeyFound, walk_to_goals);
  const Tune tune = written_tune("ExitFanfare");
  for (const Note& note : std::span(tune).first(tune.size() - 1)) game_.idle(note.frames);
  const double early = peak_near(tune.back().lead, listen(2)).amplitude;
  game_.idle(13);
  EXPECT_NEAR(peak_near(tune.back().lead, listen(2)).amplitude / early, 0.5, 0.1);
}

TEST_F(Sound, SilenceComesOutOfTheSpeakerAsZeros) {
  game_.press(Buttons::C);
  listen(30);
  EXPECT_TRUE(std::ranges::all_of(listen(2), [](int sample) { return sample == 0; }));
}

std::vector<std::string> tune_names() {
  std::vector<std::string> names;
  for (const auto& [name, notes] : written::kTunes) names.push_back(name);
  return names;
}

TEST(Tunes, NoTwoBeginAlike) {
  std::set<std::string> openings;
  for (const std::string& name : tune_names()) {
    const Note first = written_tune(name)[0];
    EXPECT_TRUE(openings.insert(first.lead + first.bass).second) << name;
  }
}

TEST(Tunes, ALargerCatchSoundsLongerAndEndsHigher) {
  int last_frames = 0;
  double last_pitch = 0;
  for (const char* name : {"CatchOfOne", "CatchOfTwo", "CatchOfThree"}) {
    int frames = 0;
    for (const Note& note : written_tune(name)) frames += note.frames;
    const double pitch = hertz(written_tune(name).back().lead);
    EXPECT_GT(frames, 3 * std::exchange(last_frames, frames) / 2) << name;
    EXPECT_GT(pitch, std::exchange(last_pitch, pitch)) << name;
  }
}

TEST(Tunes, EveryNoteHasAVoiceThatAPhonesSpeakerCarries) {
  for (const std::string& name : tune_names()) {
    for (const Note& note : written_tune(name)) {
      const std::string& highest = note.lead != "--" ? note.lead : note.bass;
      EXPECT_TRUE(highest == "--" || hertz(highest) > 300) << name << ": " << highest;
    }
  }
}

}  // namespace
}  // namespace mazerunner
