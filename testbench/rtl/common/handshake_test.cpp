// A word from one clock to another, at any ratio of the two.
#include <Vhandshake.h>
#include <gtest/gtest.h>

#include <vector>

#include "lib/module.hpp"

namespace mazerunner {
namespace {

class Handshake : public testing::Test {
 protected:
  Handshake() {
    ends->rst_send_i = ends->rst_receive_i = ends->ready_i = 1;
    for (int i = 0; i < 4; ++i) {
      run_sender(1);
      run_receiver(1);
    }
    ends->rst_send_i = ends->rst_receive_i = 0;
  }

  void run_sender(int clocks) { ends.clock(ends->clk_send_i, clocks); }

  void run_receiver(int clocks) {
    for (int i = 0; i < clocks; ++i) {
      ends->eval();
      if (ends->take_o != 0) taken.push_back(ends->word_o);
      ends.clock(ends->clk_receive_i, 1);
    }
  }

  void send(int word) {
    run_sender(2);  // for the last answer to arrive
    ends->word_i = word;
    ends->send_i = 1;
    run_sender(1);
    ends->send_i = ends->word_i = 0;
  }

  Module<Vhandshake> ends;
  std::vector<int> taken;
};

TEST_F(Handshake, EachWordIsTakenOnceAndNoSoonerThanTwoClocksAfterItWasSent) {
  for (const int word : {7, 7, 200}) {
    send(word);
    const std::size_t before = taken.size();
    run_receiver(2);
    EXPECT_EQ(taken.size(), before);
    run_receiver(word);
  }
  EXPECT_EQ(taken, (std::vector{7, 7, 200}));
}

TEST_F(Handshake, AStoppedReceiverGetsTheLastWordHoweverManyWereSent) {
  for (int words = 1; words <= 4; ++words) {
    for (int word = 1; word <= words; ++word) send(word);
    run_receiver(10);
  }
  EXPECT_EQ(taken, (std::vector{1, 2, 3, 4}));
}

TEST_F(Handshake, AWordWaitsUntilTheReceiverIsReady) {
  ends->ready_i = 0;
  send(9);
  run_receiver(10);
  EXPECT_TRUE(taken.empty());
  ends->ready_i = 1;
  run_receiver(10);
  EXPECT_EQ(taken, std::vector{9});
}

}  // namespace
}  // namespace mazerunner
