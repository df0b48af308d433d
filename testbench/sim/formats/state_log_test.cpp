// The state log's fields, and when it gives the walls and the chalk.
#include "formats/state_log.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "lib/scratch_folder.hpp"

namespace mazerunner {
namespace {

class StateLogTest : public testing::Test {
 protected:
  // A field of the next line as JSON text, or "absent".
  std::string next(const char* field) {
    const auto line = nlohmann::json::parse(log_.line(state_, pieces_, walls_, chalk_));
    return line.contains(field) ? line[field].dump() : "absent";
  }

  void put(PieceKind kind, int index, Cell at) {
    pieces_.present.at(static_cast<std::size_t>(kind)) |= 1 << index;
    pieces_.at.at(static_cast<std::size_t>(kind)).at(index) = at;
  }

  StateLog log_;
  Pieces pieces_;
  GameState state_{.frames = 1, .cols = 3, .rows = 2};
  Grid walls_;
  Grid chalk_;
};

TEST_F(StateLogTest, WritesVersion1) {
  state_ = {.frames = 413, .state = State::Play, .period = 6, .mode = Mode::Single};
  state_.code = 0x1A2B;
  state_.cols = 19;
  state_.rows = 13;
  state_.clock = 231;
  state_.players[0] = Player{.at = {0, 12}, .lives = 3};
  put(PieceKind::Monster, 0, {7, 3});
  put(PieceKind::Key, 1, {4, 9});
  std::string line(log_.line(state_, pieces_, walls_, chalk_));
  for (const std::string added : {R"(,"lasso":0)", R"(,"edition":1)"}) {
    line.erase(line.find(added), added.size());
  }
  EXPECT_EQ(line, read_file(SAMPLES "/version-1.jsonl"));
}

TEST_F(StateLogTest, NamesTheEdition) {
  state_.edition = Edition::ThirdEdition;
  EXPECT_EQ(next("edition"), "3");
}

TEST_F(StateLogTest, InLassoSaysWhoCarriesAKey) {
  state_.mode = Mode::Lasso;
  state_.monsters = {Cell{1, 2}, std::nullopt, Cell{3, 4}};
  state_.lasso.carrying = 0b110;
  EXPECT_EQ(next("mode"), R"("lasso")");
  EXPECT_EQ(next("monsters"), R"([{"key":false,"x":1,"y":2},{"key":true,"x":3,"y":4}])");
}

TEST_F(StateLogTest, ListsThoseTakingPart) {
  state_.code = 0xB;
  state_.best_progression = 5;
  state_.best_lasso = 7;
  put(PieceKind::Key, 0, {1, 2});
  put(PieceKind::Key, 2, {3, 4});
  state_.players[0] = Player{.escaped = true};
  state_.exit = Exit{{2, 0}, Side::Right};
  EXPECT_EQ(next("code"), R"("000B")");
  EXPECT_EQ(next("best"), R"({"lasso":7,"progression":5,"single":0})");
  EXPECT_EQ(next("keys"), R"([{"x":1,"y":2},{"x":3,"y":4}])");
  EXPECT_EQ(next("monsters"), "[]");
  EXPECT_EQ(next("players"), R"([{"escaped":true,"lives":0,"x":0,"y":0}])");
  EXPECT_EQ(next("exit"), R"({"side":1,"x":2,"y":0})");
}

TEST_F(StateLogTest, GivesWallsWhenPlayBeginsAndWhenTheyChange) {
  walls_.set({1, 0}, 0xA);
  EXPECT_EQ(next("walls"), "absent");
  state_.maze_in_play = true;
  EXPECT_EQ(next("walls"), R"(["0A0","000"])");
  EXPECT_EQ(next("walls"), "absent");
  walls_.set({3, 0}, 1);  // beyond the maze
  EXPECT_EQ(next("walls"), "absent");
  walls_.set({2, 1}, 2);
  EXPECT_EQ(next("walls"), R"(["0A0","002"])");
}

TEST_F(StateLogTest, GivesWallsAgainForTheSameMazePlayedTwice) {
  for (const bool in_play : {true, false, true}) {
    state_.maze_in_play = in_play;
    EXPECT_EQ(next("walls"), in_play ? R"(["000","000"])" : "absent");
  }
}

TEST_F(StateLogTest, CountsChalkAsBlankWhileItIsNotShown) {
  chalk_.set({0, 1}, 5);
  EXPECT_EQ(next("chalk"), "absent");
  state_.chalk_shown = true;
  EXPECT_EQ(next("chalk"), R"(["000","500"])");
  EXPECT_EQ(next("chalk"), "absent");
  state_.chalk_shown = false;
  EXPECT_EQ(next("chalk"), R"(["000","000"])");
  chalk_.set({0, 1}, 0);
  state_.cols = 4;
  state_.chalk_shown = true;
  EXPECT_EQ(next("chalk"), "absent");
}

}  // namespace
}  // namespace mazerunner
