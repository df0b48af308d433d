// The TMDS encoder against the specification, on every byte from every reachable disparity.
#include <Vtmds_encoder.h>
#include <gmock/gmock.h>

#include <map>
#include <queue>
#include <vector>

#include "boards/tmds.hpp"
#include "lib/module.hpp"

namespace mazerunner {
namespace {

using Bytes = std::vector<unsigned>;

class TmdsEncoder : public testing::Test {
 protected:
  unsigned clock(bool visible, unsigned data, unsigned control = 0) {
    encoder_->visible_i = visible ? 1 : 0;
    encoder_->data_i = data;
    encoder_->control_i = control;
    encoder_.clock();
    return encoder_->symbol_o;  // of the inputs given one call earlier
  }

  // The symbols of a line that has these bytes, after a single clock of blanking.
  std::vector<unsigned> send_line(const Bytes& line) {
    std::vector<unsigned> symbols;
    clock(false, 0);
    for (const unsigned byte : line) symbols.push_back(clock(true, byte));
    symbols.push_back(clock(false, 0));
    symbols.erase(symbols.begin());
    return symbols;
  }

 private:
  Module<Vtmds_encoder> encoder_;
};

TEST_F(TmdsEncoder, SendsTheFourControlTokensWhateverTheData) {
  for (unsigned control = 0; control < 4; ++control) {
    clock(false, 0xA5, control);
    EXPECT_EQ(clock(false, 0), tmds::kControlTokens[control]);
  }
}

TEST_F(TmdsEncoder, SendsTheKnownSymbolsForBlackAndWhite) {
  EXPECT_THAT(send_line({0x00, 0x00, 0x00}), testing::ElementsAre(0x100, 0x3FF, 0x100));
  EXPECT_THAT(send_line({0xFF, 0xFF, 0xFF}), testing::ElementsAre(0x200, 0x0FF, 0x0FF));
}

TEST_F(TmdsEncoder, EncodesEveryByteFromEveryReachableDisparity) {
  // These two tell a disparity's sign at each step on its way back to 0, and so its size.
  const std::vector<Bytes> probes{Bytes(12, 0x00), Bytes(12, 0x04)};
  std::map<int, Bytes> ways_to{{0, {}}};
  std::queue<int> unexplored({0});

  for (; !unexplored.empty(); unexplored.pop()) {
    const int start = unexplored.front();
    for (unsigned byte = 0; byte < 256; ++byte) {
      Bytes way = ways_to[start];
      way.push_back(byte);
      const int reached = start + tmds::disparity(tmds::encode(byte, start));
      if (ways_to.emplace(reached, way).second) unexplored.push(reached);

      for (const Bytes& probe : probes) {
        Bytes line = way;
        line.insert(line.end(), probe.begin(), probe.end());
        const std::vector<unsigned> symbols = send_line(line);
        int running = 0;
        for (std::size_t i = 0; i < line.size(); ++i) {
          ASSERT_EQ(symbols[i], tmds::encode(line[i], running)) << byte << " from " << start;
          ASSERT_EQ(tmds::decode(symbols[i]), line[i]);
          ASSERT_FALSE(tmds::control_bits(symbols[i]));
          running += tmds::disparity(symbols[i]);
        }
      }
    }
  }
  EXPECT_EQ(ways_to.size(), 9);
  EXPECT_EQ(ways_to.begin()->first, -8);
  EXPECT_EQ(ways_to.rbegin()->first, 8);
}

}  // namespace
}  // namespace mazerunner
