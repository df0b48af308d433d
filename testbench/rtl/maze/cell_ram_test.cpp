// The walls RAM, whose folded addresses must give each of 76 x 52 cells a word of its own.
#include <gtest/gtest.h>

#include "Vcell_ram.h"
#include "lib/maze.hpp"
#include "lib/module.hpp"

namespace mazerunner {
namespace {

class CellRam : public testing::Test {
 protected:
  void write(Cell cell, int sides) {
    ram->at_i = pack(cell);
    ram->sides_i = sides;
    ram.pulse(ram->write_i);
  }

  int read(Cell cell) {
    ram->at_i = pack(cell);
    ram.clock();
    return ram->sides_o;
  }

  Module<Vcell_ram> ram;
};

// A word has four bits, so it takes three passes to store a cell's whole number. Two cells that
// shared a word would differ in at least one of them.
TEST_F(CellRam, EveryCellOfTheHugeMazeIsDistinct) {
  constexpr Extent kHuge = extent_of(Size::Huge);
  for (const int shift : {0, 4, 8}) {
    for (int i = 0; i < kHuge.cells(); ++i) write(kHuge.cell(i), i >> shift & 0xF);
    for (int i = 0; i < kHuge.cells(); ++i) {
      ASSERT_EQ(read(kHuge.cell(i)), i >> shift & 0xF) << to_string(kHuge.cell(i));
    }
  }
}

TEST_F(CellRam, AReadTakesOneClock) {
  write({1, 2}, 0b0101);
  write({75, 51}, 0b1010);
  read({1, 2});
  ram->at_i = pack(Cell{75, 51});
  ram->eval();
  EXPECT_EQ(ram->sides_o, 0b0101);
  ram.clock();
  EXPECT_EQ(ram->sides_o, 0b1010);
}

TEST_F(CellRam, AWriteLeavesTheOutputAlone) {
  write({3, 4}, 0b0011);
  write({5, 6}, 0b0110);
  read({3, 4});
  write({5, 6}, 0b1100);
  EXPECT_EQ(ram->sides_o, 0b0011);
  EXPECT_EQ(read({5, 6}), 0b1100);
}

}  // namespace
}  // namespace mazerunner
