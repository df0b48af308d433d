// The whole core at its pins: the two engines clock for clock, and the video timing.
#include "model/chip.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <vector>

#include "devices/genesis_pad.hpp"
#include "lib/random.hpp"
#include "lib/restless_player.hpp"
#include "lib/tier.hpp"

namespace mazerunner {
namespace {

using Video = std::array<VgaPins, kPixelsPerSystemClock>;

TEST(Engines, GiveTheSamePinsOnEveryClock) {
  if (!fast_engine_available()) GTEST_SKIP() << "this build has the plain engine only";
  const auto fast = make_chip(Engine::Fast);
  const auto plain = make_chip(Engine::Plain);
  ChipInputs inputs{.seed = 7};
  fast->reset(inputs);
  plain->reset(inputs);

  RestlessPlayer player(7);
  std::array<GenesisPad, 2> pads;
  SpiFlash flash;
  std::set<State> states;
  bool sounded = false;
  std::int64_t awake = 0;
  const std::uint32_t frames = by_tier(30, 160, 2000);
  constexpr int kMostClocks = 40;
  std::vector<VgaPins> fast_video(std::size_t{kMostClocks} * kPixelsPerSystemClock);
  Random random(7);
  ChipOutputs before;
  int longest_run = 0;
  std::uint32_t frame = 0;
  for (std::int64_t clock = 0; frame < frames;) {
    ASSERT_LT(clock / kSystemClocksPerFrame, frames + 60) << "the game has stopped";
    // The fast engine runs ahead for as long as it dares, and the plain one shows that it could.
    std::vector<std::uint8_t> audio(1 + random.below(kMostClocks));
    const auto [count, pins] = fast->run_until_change(fast_video.data(), audio);
    for (int i = 0; i < count; ++i, ++clock) {
      Video video;
      const ChipOutputs seen = plain->run(video);
      ChipOutputs expected = pins;
      if (i + 1 < count) {
        expected = before;
        expected.game_awake = seen.game_awake;  // it rises a clock before it has any effect
      }
      expected.audio = audio[i] != 0;
      ASSERT_TRUE(seen == expected) << "system clock " << clock;
      ASSERT_TRUE(std::equal(video.begin(), video.end(), &fast_video[i * video.size()]))
          << "system clock " << clock;
    }
    before = pins;
    longest_run = std::max(longest_run, count);
    ASSERT_TRUE(std::ranges::equal(fast->status(), plain->status())) << "system clock " << clock;
    ASSERT_TRUE(fast->signatures() == plain->signatures()) << "system clock " << clock;
    ASSERT_EQ(fast->pads_read(), plain->pads_read()) << "system clock " << clock;

    sounded |= pins.audio;
    awake += pins.game_awake;
    if (decode_frames(fast->status()) != frame) {
      frame = decode_frames(fast->status());
      states.insert(decode_status(fast->status()).state);
      const Pads held = player.next_frame();
      for (int i = 0; i < 2; ++i) pads[i].hold(held[i]);
    }

    drive_flash(flash, pins.flash);
    for (GenesisPad& pad : pads) pad.set_select(pins.pad_select);
    const std::array pad_pins{pads[0].pins(), pads[1].pins()};
    if (pad_pins != inputs.pad_pins || flash.miso() != inputs.flash_miso) {
      inputs.pad_pins = pad_pins;
      inputs.flash_miso = flash.miso();
      fast->drive(inputs);
      plain->drive(inputs);
    }
  }
  EXPECT_TRUE(sounded);
  EXPECT_EQ(longest_run, kMostClocks);
  EXPECT_GT(flash.bytes_received(), 0U);
  if (tier() == Tier::Short) return;  // which ends while the first maze is carved
  EXPECT_TRUE(states.contains(State::Play));
  EXPECT_LT(awake, frames * kSystemClocksPerFrame / 10) << "the game's clock should mostly rest";
}

// The figures are the VGA standard's, written out here so that they owe nothing to the RTL or to
// the monitor model.
TEST(VideoPins, Follow640x480At60) {
  const auto chip = make_chip();
  chip->reset({});
  std::vector<VgaPins> signal(std::size_t{4} * 420'000);
  for (std::size_t i = 0; i < signal.size(); i += 32) {
    chip->run(std::span(signal).subspan(i).first<32>());
  }

  const auto in_vsync = [](VgaPins pins) { return (pins >> 13 & 1) == 0; };
  const auto visible = [](VgaPins pins) { return (pins >> 14 & 1) == 1; };
  const auto vsync = std::find_if(signal.begin() + 800, signal.end(), in_vsync);
  const auto first_pixel = std::find_if(vsync, signal.end(), visible);
  ASSERT_GE(signal.end() - first_pixel, 2 * 420'000);

  bool coloured = false;
  for (int clock = 0; clock < 2 * 420'000; ++clock) {
    const int x = clock % 800;
    const int y = clock / 800 % 525;
    const VgaPins pins = first_pixel[clock];
    ASSERT_EQ(visible(pins), x < 640 && y < 480) << x << ", " << y;
    ASSERT_EQ((pins >> 12 & 1) == 0, x >= 656 && x <= 751) << x << ", " << y;
    const int sync_line = x < 656 ? y : y + 1;  // vsync moves with hsync's leading edge
    ASSERT_EQ(in_vsync(pins), sync_line == 490 || sync_line == 491) << x << ", " << y;
    ASSERT_TRUE(visible(pins) || (pins & 0xFFF) == 0) << x << ", " << y;
    coloured |= (pins & 0xFFF) != 0;
  }
  EXPECT_TRUE(coloured);
}

TEST(VideoPins, RestInReset) {
  const auto chip = make_chip();
  chip->reset({});
  chip->drive({.reset = true});
  Video video{};
  for (int settling = 0; settling < 8; ++settling) chip->run(video);
  for (int clock = 0; clock < 100; ++clock) {
    chip->run(video);
    for (const VgaPins pins : video) ASSERT_EQ(pins, 0x3000) << "syncs high, no enable, black";
  }
}

}  // namespace
}  // namespace mazerunner
