// The reset, with a PLL that is locked at once, locks late, or loses lock.
#include <Vpower_on_reset.h>
#include <gtest/gtest.h>

#include "lib/module.hpp"

namespace mazerunner {
namespace {

constexpr int kHoldClocks = 2 + 32;  // the synchroniser, then the count
constexpr int kLongTime = 1000;

class PowerOnReset : public testing::Test {
 protected:
  void set_locked(bool locked) {
    reset_->pll_locked_i = locked ? 1 : 0;
    reset_->eval();
  }

  int count_clocks_in_reset() {
    int count = 0;
    for (int i = 0; i < kLongTime; ++i) {
      count += reset_->rst_o;
      reset_.clock();
    }
    return count;
  }

 private:
  Module<Vpower_on_reset> reset_;
};

TEST_F(PowerOnReset, NeedsNoEdgeFromAPllThatIsAlreadyLocked) {
  set_locked(true);
  EXPECT_EQ(count_clocks_in_reset(), kHoldClocks);
  EXPECT_EQ(count_clocks_in_reset(), 0);
}

TEST_F(PowerOnReset, CountsOnlyOnceThePllHasLocked) {
  set_locked(false);
  EXPECT_EQ(count_clocks_in_reset(), kLongTime);
  set_locked(true);
  EXPECT_EQ(count_clocks_in_reset(), kHoldClocks);
}

TEST_F(PowerOnReset, StartsAgainIfLockIsLostBetweenTwoClocks) {
  set_locked(true);
  count_clocks_in_reset();
  set_locked(false);
  set_locked(true);
  EXPECT_GE(count_clocks_in_reset(), 32);
  EXPECT_EQ(count_clocks_in_reset(), 0);
}

}  // namespace
}  // namespace mazerunner
