// A tap on words that are read from the picture does what they say.
#include <gtest/gtest.h>

#include <stdexcept>

#include "lib/text.hpp"
#include "web/web_run.hpp"

namespace mazerunner {
namespace {

class Taps : public testing::Test {
 protected:
  void start(const std::string& link = "") {
    run_ = std::make_unique<WebRun>(WebRun::Start{.seed = 5, .link = link});
    run_frames(2);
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
  Text screen() {
    run_->draw_last_frame();
    return Text(run_->console().picture());
  }

  // On the row with these words: on the first `mark` in it, and `down` pixels from its middle.
  void tap(const std::string& words, char mark = ' ', int down = 0) {
    const Text text = screen();
    const int row = text.find(words);
    ASSERT_GE(row, 0) << words << '\n' << text.page();
    const int column = static_cast<int>(text.row(row).find(mark));
    run_->tap({kTextLeft + 16 * column + 8, kTextTop + 16 * row + 8 + down});
    run_frames(24);
  }

  std::unique_ptr<WebRun> run_;
};

TEST_F(Taps, EachModeIsTakenFromEveryOtherEvenByAFingerThatIsALittleOff) {
  const std::array<std::pair<const char*, Mode>, 4> choices{{{"LASSO THE", Mode::Lasso},
                                                             {"TEN MAZES", Mode::Progression},
                                                             {"1-2 PLAYERS", Mode::Single},
                                                             {"A PUZZLE", Mode::Puzzle}}};
  start();
  tap("PRESS START");
  for (const auto& first : choices) {
    for (const auto& second : choices) {
      for (const auto& [words, mode] : {first, second}) {
        tap(words, ' ', mode == first.second ? -15 : 15);
        EXPECT_EQ(state().mode, mode) << words;
        EXPECT_NE(state().state, State::Menu) << words;
        tap("BACK:");
        ASSERT_EQ(state().state, State::Menu);
      }
    }
  }
  tap("BACK:");
  EXPECT_EQ(state().state, State::Title);
}

TEST_F(Taps, TheFirstEditionsMenuHasNoLassoToTake) {
  start("mode=puzzle&edition=1");
  run_until(State::Play);
  run_->pause();
  run_frames(4);
  tap("RESUME:");
  EXPECT_EQ(state().state, State::Play);
  run_->pause();
  run_frames(4);
  tap("QUIT:");
  tap("PRESS START");
  tap("TEN MAZES", ' ', -32);
  EXPECT_EQ(state().mode, Mode::Progression);
}

TEST_F(Taps, AnOptionsArrowsChangeItEvenWhileACodeIsBeingEdited) {
  start();
  tap("PRESS START");
  tap("1-2 PLAYERS");
  tap("MAZE CODE", '>');
  tap("MAZE CODE", '>');
  tap("PLAYERS <", '>');
  tap("KEYS <", '<');
  tap("PACE <", '>');
  tap("MONSTERS <", '>');
  tap("SIZE <", '<');
  const Text text = screen();
  for (const char* words :
       {"PLAYERS < 2", "MONSTERS < 2", "KEYS < 1", "SMALL", "QUICK", "CODE < 0000"}) {
    EXPECT_TRUE(text.says(words)) << words << '\n' << text.page();
  }
  tap("MAZE CODE", '<');
  EXPECT_TRUE(screen().says("RANDOM"));
  tap("PLAY:");
  EXPECT_EQ(state().state, State::Generate);
}

TEST_F(Taps, InPlayATapPressesNothingAndAfterTheGameItGoesAgainOrToTheTitle) {
  start("mode=lasso&edition=3");
  run_frames(10);
  tap("PLAY:");
  run_until(State::Play);
  tap("LOOP A MONSTER");
  EXPECT_EQ(state().state, State::Play);
  run_until(State::Lose);
  tap("AGAIN:");
  ASSERT_EQ(state().state, State::Level);
  tap("CHASE YOU");
  run_until(State::Lose);
  tap("TITLE:");
  EXPECT_EQ(state().state, State::Title);
}

}  // namespace
}  // namespace mazerunner
