// The LFSR against known values. This is the smallest bench, and a good one to read first.
#include <gtest/gtest.h>

#include "Vlfsr.h"
#include "Vlfsr16.h"
#include "Vlfsr32.h"
#include "lib/module.hpp"

namespace mazerunner {
namespace {

// Vlfsr is the game's: 32 bits, 16 steps a draw. The other two take one step a draw.
template <typename Model>
void load_and_draw(Module<Model>& lfsr, std::uint32_t seed, int draws) {
  lfsr->seed_i = seed;
  lfsr.pulse(lfsr->load_i);
  for (int i = 0; i < draws; ++i) lfsr.pulse(lfsr->draw_i);
}

TEST(Lfsr, ThirtyTwoBitsGiveTheKnownValueAfter1000Steps) {
  Module<Vlfsr32> lfsr;
  load_and_draw(lfsr, 1, 1000);
  EXPECT_EQ(lfsr->state_o, 0xE7E400F8);
}

TEST(Lfsr, SixteenBitsGiveTheKnownValueAfter1000Steps) {
  Module<Vlfsr16> lfsr;
  load_and_draw(lfsr, 1, 1000);
  EXPECT_EQ(lfsr->state_o, 0xA7CB);
}

TEST(Lfsr, SixteenBitsPassThroughEveryValueButZero) {
  Module<Vlfsr16> lfsr;
  load_and_draw(lfsr, 1, 1);
  int period = 1;
  for (; lfsr->state_o != 1 && period <= 0x10000; ++period) lfsr.pulse(lfsr->draw_i);
  EXPECT_EQ(period, 65'535);
}

TEST(Lfsr, ADrawIsSixteenSteps) {
  Module<Vlfsr> by_draws;
  Module<Vlfsr32> by_steps;
  load_and_draw(by_draws, 0x12344D5A, 100);
  load_and_draw(by_steps, 0x12344D5A, 1600);
  EXPECT_EQ(by_draws->state_o, by_steps->state_o);
}

TEST(Lfsr, StandsStillBetweenDraws) {
  Module<Vlfsr> lfsr;
  load_and_draw(lfsr, 0xC0DE4D5A, 0);
  lfsr.clock(10);
  EXPECT_EQ(lfsr->state_o, 0xC0DE4D5A);
}

TEST(Lfsr, ALoadWinsOverADraw) {
  Module<Vlfsr> lfsr;
  lfsr->draw_i = 1;
  load_and_draw(lfsr, 42, 0);
  EXPECT_EQ(lfsr->state_o, 42);
}

}  // namespace
}  // namespace mazerunner
