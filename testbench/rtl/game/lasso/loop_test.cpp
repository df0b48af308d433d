// `lasso_loop` alone, on random loops: whom it catches, against a flood fill, and what it erases.
#include <Vlasso_loop.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "lib/loop.hpp"
#include "lib/module.hpp"
#include "lib/random.hpp"
#include "lib/tier.hpp"

namespace mazerunner {
namespace {

constexpr Extent kMaze = extent_of(Size::Medium);

// A walk that keeps off its own line for a while. Its last cell closes a loop.
std::vector<Cell> random_line(Random& random) {
  std::vector<Cell> line{kMaze.cell(random.below(kMaze.cells()))};
  const int patience = 1 << random.below(9);
  for (Side side = Side::Up;; side = random.one_in(2) ? side : kSides.at(random.below(4))) {
    const Cell next = neighbour(line.back(), side);
    if (!kMaze.contains(next) || (line.size() > 1 && next == line[line.size() - 2])) continue;
    const bool closes = std::ranges::count(line, next) != 0;
    if (closes && !random.one_in(patience)) continue;
    line.push_back(next);
    if (closes) return line;
  }
}

class Loop : public testing::Test {
 protected:
  Loop() { walker_.pulse(walker_->clear_i); }

  void lay(const std::vector<Cell>& line) {
    chalk_ = {};
    for (std::size_t i = 1; i < line.size(); ++i) {
      flip(line[i - 1], side_towards(line[i - 1], line[i]));
      flip(line[i], side_towards(line[i], line[i - 1]));
    }
    player_ = cursor_ = line.back();
    walker_->came_by_i = static_cast<int>(side_towards(player_, line[line.size() - 2]));
  }

  // The test plays the cursor's part.
  void walk(std::uint8_t& order) {
    walker_.pulse(order);
    for (int clocks = 0; walker_->busy_o != 0; ++clocks) {
      ASSERT_LT(clocks, 3 * kMaze.cells());
      walker_->cursor_i = pack(cursor_t{.at = cursor_, .ready = true, .chalk = chalk_.at(cursor_)});
      walker_->at_player_i = cursor_ == player_;
      walker_->monsters_i = walker_->here_i = 0;
      for (int i = 0; i < kMaxMonsters; ++i) {
        walker_->monsters_i |= pack(monsters_.at(i)) << Cell::kBits * i;
        walker_->here_i |= (monsters_.at(i) == cursor_ && (walker_->present_i >> i & 1) != 0) << i;
      }
      walker_->eval();
      obey(unpack<cursor_request_t>(walker_->request_o));
      walker_.clock();
    }
  }

  Module<Vlasso_loop> walker_;
  Grid chalk_;
  std::array<Cell, kMaxMonsters> monsters_;

 private:
  void flip(Cell cell, Side side) { chalk_.set(cell, chalk_.at(cell) ^ only(side)); }

  void obey(const cursor_request_t& request) {
    using enum cursor_op_e;
    const cursor_op_e op = request.op;
    if (op == Mark || op == Cross) flip(cursor_, request.side);
    if (op == Wipe) chalk_.set(cursor_, 0);
    if (op == Step || op == Wipe || op == Cross) cursor_ = neighbour(cursor_, request.side);
    if (op == Cross) flip(cursor_, opposite(request.side));
  }

  Cell player_;
  Cell cursor_;
};

TEST_F(Loop, CatchesExactlyWhatAFloodFillEncloses) {
  Random random(1);
  int inside = 0;
  std::size_t longest = 0;
  for (int loops = 0; loops < (long_run() ? 30'000 : 3'000) && !HasFailure(); ++loops) {
    const std::vector<Cell> line = random_line(random);
    const std::span loop(std::ranges::find(line, line.back()), line.end() - 1);
    const std::vector<bool> enclosed = enclosed_by(loop, kMaze);
    inside += static_cast<int>(std::ranges::count(enclosed, true) - std::ssize(loop));
    longest = std::max(longest, loop.size());

    // Every cell near the loop is tried, and a few further off.
    std::vector<Cell> places;
    for (int i = 0; i < kMaze.cells(); ++i) {
      const auto is_near = [&](Cell cell) { return manhattan(cell, kMaze.cell(i)) <= 1; };
      if (enclosed[i] || std::ranges::any_of(loop, is_near) || random.one_in(20)) {
        places.push_back(kMaze.cell(i));
      }
    }
    for (std::size_t first = 0; first < places.size(); first += kMaxMonsters) {
      int expected = 0;
      for (int i = 0; i < kMaxMonsters; ++i) {
        const Cell at = monsters_.at(i) = places[(first + i) % places.size()];
        expected |= (enclosed[kMaze.index(at)] && at != line.back()) << i;
      }
      walker_->present_i = 0b111;
      walker_.pulse(walker_->clear_i);
      lay(line);
      walk(walker_->close_i);
      ASSERT_EQ(walker_->caught_o, expected) << "loop " << loops << ", " << to_string(monsters_[0]);
    }
  }
  EXPECT_GT(inside, 3'000);
  EXPECT_GT(longest, 50);
}

TEST_F(Loop, AnEmptyLoopIsErasedAndTheRestOfTheLineStays) {
  Random random(2);
  walker_->present_i = 0;
  for (int loops = 0; loops < 300; ++loops) {
    const std::vector<Cell> line = random_line(random);
    const std::vector<Cell> rest(line.begin(), std::ranges::find(line, line.back()) + 1);
    lay(line);
    walk(walker_->close_i);
    ASSERT_EQ(difference(chalk_, chalk_along(rest), kMaze), "");
  }
}

}  // namespace
}  // namespace mazerunner
