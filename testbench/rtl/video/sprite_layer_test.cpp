// Every slot of the sprite table, of which the game fills only some.
#include <Vsprite_layer.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "lib/module.hpp"

namespace mazerunner {
namespace {

class SpriteLayer : public testing::Test {
 protected:
  static constexpr int kTop = 100;
  static constexpr int kWidestRow = 2 + 2;  // of image 0: the peak of player 1's cap

  void put(int slot, int left, colour_e colour) {
    const figure_t figure{.shown = true, .colour = colour};
    layer->write_i = pack(sprite_write_t{true, slot, {figure, left, kTop}});
    layer.clock(layer->clk_game_i, 1);
  }

  // The colours of one line, so placed that a sprite's square begins at its `left`.
  std::vector<colour_e> show(int line) {
    std::vector<colour_e> colours(kHTotal);
    for (int y = line - 3; y <= line; ++y) {
      for (int x = 0; x < kHTotal; ++x) {
        layer->block_i = x / kBlockPixels;
        layer->pixel_i = x % kBlockPixels;
        layer->y_i = y;
        layer.clock(layer->clk_pix_i, 1);
        colours[(x + kHTotal - kSpriteDelay) % kHTotal] = static_cast<colour_e>(layer->colour_o);
      }
    }
    return colours;
  }

  Module<Vsprite_layer> layer;
};

TEST_F(SpriteLayer, AllSlotsCanShareALine) {
  ASSERT_GE(kMaxSprites, 16);
  for (int slot = 0; slot < kMaxSprites; ++slot) put(slot, 170 + 19 * slot, colour_e::Red);
  const std::vector<colour_e> line = show(kTop + kWidestRow);
  for (int slot = 0; slot < kMaxSprites; ++slot) {
    EXPECT_EQ(line[170 + 19 * slot + 8], colour_e::Red) << "slot " << slot;
  }
  EXPECT_EQ(std::ranges::count(line, colour_e::Red), 10 * kMaxSprites);
  EXPECT_EQ(std::ranges::count(show(kTop + kSpriteSize), colour_e::Black), kHTotal);
}

TEST_F(SpriteLayer, ALaterSlotCoversAnEarlierOne) {
  put(0, 300, colour_e::Red);
  put(kMaxSprites - 1, 300, colour_e::Green);
  EXPECT_EQ(show(kTop + kWidestRow)[308], colour_e::Green);
}

}  // namespace
}  // namespace mazerunner
