// The check on a whole board: it passes on a good one, and names the frame at which a bad one
// first goes wrong. That frame is worked out here from the state, with no signature.
#include <Vfaulty_board.h>
#include <gmock/gmock.h>

#include <fstream>
#include <set>

#include "boards/virtual/virtual_board.hpp"
#include "formats/replay_reader.hpp"
#include "lib/cable.hpp"
#include "lib/maze.hpp"
#include "link/board_mirror.hpp"
#include "link/sources_id.hpp"
#include "session/session.hpp"

namespace mazerunner {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::ThrowsMessage;
using Board = VirtualBoard<Vfaulty_board>;

struct CheckReplay {
  std::ifstream file{MAZERUNNER_ROOT "/examples/check.replay"};
  ReplayReader reader{*file.rdbuf(), "check.replay"};
  PowerUp power_up{reader.seed().value(), reader.edition().value()};
  InputScript script{{}, &reader};
};

std::uint64_t first_frame_when(const std::function<bool(const Console&)>& happens) {
  CheckReplay replay;
  const auto console = make_no_video_console(replay.power_up);
  for (std::uint64_t frame = 0; const auto pads = replay.script.next(*console); ++frame) {
    console->run_frame(*pads);
    if (happens(*console)) return frame;
  }
  throw std::runtime_error("that never happens in check.replay");
}

std::uint64_t first_frame_of(State state) {
  return first_frame_when([=](const Console& console) { return console.state().state == state; });
}

class BoardCheck : public testing::Test {
 protected:
  BoardCheck() {
    board->bad_sprite_i = board->bad_tune_i = board->bad_ram_i = board->bad_rule_i = 0;
    board.flash.load(image_with_scores(kBests));
  }

  void connect(CableFaults faults = {}) {
    mirror =
        std::make_unique<BoardMirror>(std::make_unique<Cable<Board>>(board, faults), sources_id());
    mirror->greet();
  }

  // So many frames of the check's replay.
  std::optional<Mismatch> check(std::uint32_t frames, CableFaults faults = {}) {
    CheckReplay replay;
    const auto console = make_console(replay.power_up);
    connect(faults);
    mirror->restart(replay.power_up, false);
    mirror->start(*console);
    Session session(
        replay.script, *console, [](const Pads&, Console&) {}, {frames}, mirror.get());
    while (!mirror->mismatch() && session.run_frame({}, Raster::Draw)) {
    }
    mirror->finish(*console);
    return mirror->mismatch();
  }

  // The run ends with that frame, which must not be lost for being the last.
  void expect_first_mismatch(std::uint64_t frame, const std::string& what) {
    const Mismatch mismatch = check(frame + 1).value_or(Mismatch{});
    EXPECT_EQ(mismatch.frame, frame);
    EXPECT_THAT(mismatch.what, HasSubstr(what));
  }

  static constexpr BestScores kBests{.progression = 31'415, .single = 920, .lasso = 2718};
  Board board;
  std::unique_ptr<BoardMirror> mirror;
};

TEST(CheckReplay, VisitsEveryScreenAndSizeInAMinute) {
  std::set<State> states;
  std::set<int> widths;
  const std::uint64_t last = first_frame_when([&, frame = 0](const Console& console) mutable {
    states.insert(console.state().state);
    if (console.state().maze_in_play) widths.insert(console.state().cols);
    return ++frame == 3600;
  });
  EXPECT_EQ(last, 3599);
  EXPECT_EQ(states.size(), 16);
  EXPECT_EQ(widths.size(), 4);
}

TEST_F(BoardCheck, PassesOverABadCableWhateverTheScoresAndLeavesThem) {
  board.pads[0].hold(Buttons::Start | Buttons::Down);
  const std::uint64_t revision = board.flash.revision();
  for (int i = 0; i < 30 * kSystemClocksPerFrame; ++i) board.run_system_clock();
  const std::uint64_t flash_bytes = board.flash.bytes_received();

  EXPECT_FALSE(check(150, {.bad_one_in = 200, .longest_delay = 50ms}));
  EXPECT_EQ(mirror->frames_compared(), 150);
  EXPECT_GT(mirror->link().damaged_packets(), 3);
  EXPECT_EQ(board.flash.bytes_received(), flash_bytes);
  EXPECT_EQ(board.flash.revision(), revision);

  mirror.reset();
  for (int i = 0; i < 3 * kSystemClocksPerFrame; ++i) board.run_system_clock();
  EXPECT_GT(board.flash.bytes_received(), flash_bytes)
      << "afterwards the board has its flash again";
}

TEST_F(BoardCheck, InPlayTheSimulationTakesTheBoardsScoresAndWiredButtons) {
  const auto console = make_console(77);
  connect({.bad_one_in = 1000, .longest_delay = 50ms});
  mirror->restart(77, true);
  mirror->start(*console);
  InputScript script({}, nullptr);
  Session session(
      script, *console, [](const Pads&, Console&) {}, {}, mirror.get());
  const auto hold = [&](Buttons from_pc, Buttons wired) {
    board.pads[1].hold(wired);
    for (int i = 0; i < 10; ++i) session.run_frame({from_pc, Buttons::None}, Raster::Draw);
    return console->state().state;
  };
  EXPECT_EQ(hold(Buttons::None, Buttons::None), State::Title);
  EXPECT_EQ(hold(Buttons::C, Buttons::None), State::Menu);
  EXPECT_EQ(hold(Buttons::None, Buttons::B), State::Level);
  mirror->finish(*console);
  EXPECT_EQ(console->state().best_progression, kBests.progression);
  EXPECT_EQ(console->state().best_lasso, kBests.lasso);
  EXPECT_EQ(mirror->frames_compared(), 30);
  EXPECT_FALSE(mirror->mismatch());
}

// The other resets are in rtl/link's bench. Here the real core's first report must give it away.
TEST_F(BoardCheck, APowerCutIsNoMismatch) {
  const auto console = make_console(1);
  connect();
  mirror->restart(1, false);
  mirror->start(*console);
  const auto play = [&](int frames) {
    for (int i = 0; i < frames; ++i) {
      console->run_frame(mirror->play([] { return Pads{}; }));
      mirror->after_frame(*console);
    }
  };
  play(3);
  std::destroy_at(&board);
  std::construct_at(&board);
  board->bad_sprite_i = board->bad_tune_i = board->bad_ram_i = board->bad_rule_i = 0;
  EXPECT_THAT([&] { play(30); }, ThrowsMessage<std::runtime_error>(HasSubstr("has been reset")));
  EXPECT_FALSE(mirror->mismatch());
}

TEST_F(BoardCheck, FindsOneFlippedBitInASprite) {
  board->bad_sprite_i = 1;
  expect_first_mismatch(first_frame_of(State::Menu), "picture");  // whose legend has a key
}

TEST_F(BoardCheck, FindsOneFlippedBitInATune) {
  board->bad_tune_i = 1;
  const auto moves_in_the_menu = [](const Console& console) {
    return console.state().mode != Mode::Lasso;  // which it opens on
  };
  expect_first_mismatch(first_frame_when(moves_in_the_menu), "sound");
}

TEST_F(BoardCheck, FindsAStuckBitInTheWallsRam) {
  board->bad_ram_i = 1;
  // A cell that the carving enters from above as one frame ends, and carves on from in the next.
  const auto is_read = [&, walls = Grid(), chalk = Grid()](const Console& console) mutable {
    const Extent extent = extent_of(console.state());
    for (int i = 0; i < extent.cells(); ++i) {
      const Cell cell = extent.cell(i);
      board->bad_cell_i = pack(cell);
      const bool was_tip = walls.at(cell) == only(Side::Up) && chalk.at(cell) != 0;
      if (was_tip && console.walls().at(cell) != only(Side::Up)) return true;
    }
    std::tie(walls, chalk) = std::tie(console.walls(), console.chalk());
    return false;
  };
  expect_first_mismatch(first_frame_when(is_read), "state");
}

TEST_F(BoardCheck, FindsAChangedRule) {
  board->bad_rule_i = 1;
  expect_first_mismatch(first_frame_of(State::Generate), "state");
}

TEST_F(BoardCheck, RefusesABitstreamFromOtherSources) {
  EXPECT_THAT([&] { BoardMirror(std::make_unique<Cable<Board>>(board), sources_id() + 1).greet(); },
              ThrowsMessage<std::runtime_error>(HasSubstr("./run flash icebreaker")));
}

}  // namespace
}  // namespace mazerunner
