// The harness's decoders against structs that SystemVerilog has packed.
#include <gtest/gtest.h>

#include "Vstatus_packer.h"
#include "model/verilated_chip.hpp"

namespace mazerunner {
namespace {

class StatusDecoding : public testing::Test {
 protected:
  StatusPort port_with(bool flags) {
    packer_.flags_i = flags;
    packer_.eval();
    return port<full_status_t>(packer_.full_o);
  }

  Vstatus_packer packer_;
  GameState expected_{
      .frames = 0x8765'4321,
      .state = State::Lose,
      .period = 9,
      .mode = Mode::Puzzle,
      .level = 10,
      .code = 0xBEEF,
      .cols = 76,
      .rows = 52,
      .clock = 215'999,
      .score = 70'001,
      .best_progression = 80'003,
      .best_single = 90'005,
      .best_lasso = 60'007,
      .lfsr = 0xF00D'CAFE,
      .lasso = {
          {Side::Left, 301}, {Side::Left, Side::Down, Side::Right}, 44, 0b110, 0b011, 2, true, 39}};
};

TEST_F(StatusDecoding, FindsEveryFieldAndTheFirstEntries) {
  expected_.new_best = expected_.maze_in_play = true;
  expected_.players[0] = Player{{75, 51}, 5, true, 0b1001, 0b0011};
  expected_.monsters = {Cell{3, 4}, Cell{5, 6}, std::nullopt};
  expected_.edition = Edition::ThirdEdition;
  expected_.keys[0] = Cell{9, 10};
  expected_.exit = Exit{{65, 33}, Side::Down};
  EXPECT_EQ(decode_status(port_with(true)), expected_);
  EXPECT_EQ(decode_frames(port_with(true)), expected_.frames);
}

TEST_F(StatusDecoding, FindsTheOtherFlagsAndEntries) {
  expected_.saving = expected_.chalk_shown = true;
  expected_.players[1] = Player{{1, 2}, 3};
  expected_.monsters[2] = Cell{7, 8};
  expected_.keys = {std::nullopt, Cell{11, 12}, Cell{13, 14}, Cell{15, 16}, Cell{17, 18}};
  EXPECT_EQ(decode_status(port_with(false)), expected_);
}

TEST_F(StatusDecoding, MirrorsEachRamAndCountsOnlyChanges) {
  MazeMirror maze;
  port_with(true);
  maze.follow(packer_.maze_write_o);
  maze.follow(packer_.maze_write_o);
  EXPECT_EQ(maze.walls.at(75, 51), 0b1001);
  EXPECT_EQ(maze.walls.revision(), 1U);
  EXPECT_EQ(maze.chalk.revision(), 0U);

  port_with(false);
  maze.follow(packer_.maze_write_o);
  EXPECT_EQ(maze.chalk.at(75, 51), 0b0011);
  EXPECT_EQ(maze.walls.revision(), 1U);
}

}  // namespace
}  // namespace mazerunner
