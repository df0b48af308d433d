// Plays the course's game on a virtual iCEBreaker, with the desktop program's end of the link.
#include <gtest/gtest.h>

#include "boards/design/design_board.hpp"
#include "link/board_mirror.hpp"
#include "link/key_sender.hpp"
#include "model/chip.hpp"
#include "system/course/screen.hpp"

namespace mazerunner::course {
namespace {

using namespace std::chrono_literals;

// The board runs while the PC waits for it, and time is the board's.
class Cable : public Port {
 public:
  Cable(DesignBoard& board, int& pictures) : board_(board), pictures_(pictures) {}

  Bytes read(std::chrono::milliseconds longest) override {
    for (const auto end = now_ + longest; now_ < end; now_ += kSystemClockPeriod) {
      if (!board_.run()) continue;
      ++pictures_;
      break;
    }
    return board_.line().take_received();
  }
  void write(const Bytes& bytes) override { board_.line().send(bytes); }
  [[nodiscard]] std::chrono::nanoseconds now() const override { return now_; }
  [[nodiscard]] std::string name() const override { return "the cable"; }

 private:
  DesignBoard& board_;
  int& pictures_;
  std::chrono::nanoseconds now_{};
};

class DesignOverTheLink : public testing::Test {
 protected:
  const Picture& run_frames(int frames) {
    for (const int end = pictures_ + frames; pictures_ < end;) sender_.exchange(2ms);
    return board_->picture();
  }

  // As quick as a key can be: it is up again before the PC has sent anything.
  void tap(Buttons button) {
    sender_.hold({button});
    sender_.hold({});
  }

  bool comes_to(bool (*shows)(const Picture&)) {
    for (int frame = 0; frame < 120; ++frame) {
      if (shows(run_frames(1))) return true;
    }
    return false;
  }

  std::unique_ptr<DesignBoard> board_ = make_design_board();
  int pictures_ = 0;
  KeySender sender_{std::make_unique<Cable>(*board_, pictures_)};
};

TEST_F(DesignOverTheLink, TheGameIsPlayedToAWinAndReset) {
  ASSERT_TRUE(comes_to(shows_title));
  run_frames(20);  // the PC's first command came before the board was awake
  tap(Buttons::Start);
  ASSERT_TRUE(comes_to(shows_player));
  const Grid maze = maze_in(board_->picture());
  ASSERT_EQ(imperfection(maze, kMaze), "") << drawing(maze, kMaze);

  const std::vector<Cell> way = route(maze, kMaze, kEntrance, kExit);
  for (std::size_t i = 1; i < way.size(); ++i) {
    tap(static_cast<Buttons>(only(side_towards(way[i - 1], way[i]))));
    // A tap takes three frames to show, and by now the runner is over halfway.
    const Picture& picture = run_frames(kFramesPerCell + 1);
    ASSERT_EQ(find(picture, kYellow).value_or(Box{}).cell(), way[i]);
  }
  ASSERT_TRUE(comes_to(shows_win));
  sender_.restart();
  EXPECT_TRUE(comes_to(shows_title));
}

TEST_F(DesignOverTheLink, AWiredPadPlaysToo) {
  ASSERT_TRUE(comes_to(shows_title));
  board_->pad(0).hold(Buttons::Start);
  EXPECT_TRUE(comes_to(shows_player));
}

TEST_F(DesignOverTheLink, TheGamesEndOfTheLinkSaysWhatTheBoardHolds) {
  BoardMirror mirror(std::make_unique<Cable>(*board_, pictures_), 0);
  try {
    mirror.greet();
    FAIL() << "it took the design for the game";
  } catch (const BoardHasDesign& found) {
    EXPECT_EQ(found.board(), "icebreaker");
  }
}

}  // namespace
}  // namespace mazerunner::course
