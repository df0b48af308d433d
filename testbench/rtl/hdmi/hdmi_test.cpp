// The HDMI encoder, given random pixels and samples. MAZERUNNER_TMDS_FILE names a file for its
// stream: a little-endian 32-bit word a clock, with lane 0 lowest.
#include <Vhdmi_encoder.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <stdexcept>

#include "boards/hdmi_receiver.hpp"
#include "devices/vga_monitor.hpp"
#include "lib/module.hpp"
#include "lib/random.hpp"

namespace mazerunner {
namespace {

constexpr int kFrame = VgaMonitor::kClocksPerFrame;
constexpr int kLine = VgaMonitor::kClocksPerLine;
constexpr int kLatency = 10;
constexpr int kSamplePeriod = 525;

// Time starts with the front porch of the first visible line.
VgaPins video_at(int clock, Random& random) {
  const int x = clock % kLine;
  const int line_from_hsync = (clock + kFrame - 16) % kFrame / kLine;
  VgaPins pins = x >= 16 && x < 112 ? 0 : kVgaHsyncN;
  if (line_from_hsync != 490 && line_from_hsync != 491) pins |= kVgaVsyncN;
  if (x >= 160 && clock % kFrame / kLine < 480) pins |= kVgaVisible | random.below(0x1000);
  return pins;
}

struct Stream {
  std::vector<VgaPins> video;
  std::vector<int> samples;
  std::vector<tmds::Symbols> symbols;
};

Stream encode(int clocks, int sample_phase = 0) {
  Module<Vhdmi_encoder> encoder;
  encoder->vga_i = kVgaHsyncN | kVgaVsyncN;
  encoder.pulse(encoder->rst_i, 2 * kLatency);

  Random random(1);
  Stream stream;
  for (int clock = 0; clock < clocks; ++clock) {
    encoder->vga_i = stream.video.emplace_back(video_at(clock, random));
    encoder->sample_i = stream.samples.empty() ? 0x1234 : random.below(0x10000);
    encoder->sample_valid_i = clock % kSamplePeriod == sample_phase;
    if (encoder->sample_valid_i != 0) {
      stream.samples.push_back(static_cast<std::int16_t>(encoder->sample_i));
    }
    encoder.clock();
    const unsigned lanes = encoder->symbols_o;
    stream.symbols.push_back({lanes & 0x3FF, lanes >> 10 & 0x3FF, lanes >> 20});
  }
  return stream;
}

HdmiReceiver received(const Stream& stream) {
  HdmiReceiver receiver;
  for (const tmds::Symbols& symbols : stream.symbols) receiver.receive(symbols);
  return receiver;
}

void save(const Stream& stream, const char* path) {
  std::ofstream file(path, std::ios::binary);
  for (const auto& [blue, green, red] : stream.symbols) {
    const unsigned word = red << 20 | green << 10 | blue;
    for (int shift = 0; shift < 32; shift += 8) file.put(static_cast<char>(word >> shift));
  }
  EXPECT_TRUE(file.flush()) << "cannot write " << path;
}

TEST(Hdmi, CarriesEveryPixelAndSync) {
  const Stream stream = encode(3 * kFrame);
  if (const char* path = std::getenv("MAZERUNNER_TMDS_FILE")) save(stream, path);

  HdmiReceiver receiver;
  for (std::size_t clock = 0; clock < stream.symbols.size(); ++clock) {
    const tmds::Symbols dvi = receiver.receive(stream.symbols[clock]);
    if (clock < kLatency) continue;
    const VgaPins sent = stream.video[clock - kLatency];
    if ((sent & kVgaVisible) == 0) {
      ASSERT_EQ(tmds::control_bits(dvi[0]), sent >> 12) << clock;
      continue;
    }
    for (int lane = 0; lane < 3; ++lane) {
      ASSERT_EQ(tmds::decode(dvi[lane]), (sent >> 4 * lane & 0xF) * 0x11) << clock;
    }
  }
}

// The two periods have 25 in common, and meet again after 21 lines.
TEST(Hdmi, CarriesEverySampleAtEveryPhaseToTheLines) {
  for (int phase = 0; phase < 25; ++phase) {
    Stream stream = encode(50 * kLine, phase);
    const std::vector<int> heard = received(stream).samples();
    ASSERT_GE(heard.size() + 2, stream.samples.size());
    stream.samples.resize(heard.size());
    ASSERT_EQ(heard, stream.samples) << phase;
  }
}

TEST(Hdmi, SendsTheKnownBytesOfEachPacketAsOftenAsItIsDue) {
  const std::array<std::uint8_t, 8> ratio{0x00, 0x00, 0x62, 0x70, 0x00, 0x18, 0x00, 0x1D};
  const HdmiPacket regeneration{{0x01, 0x00, 0x00, 0x4A}, {ratio, ratio, ratio, ratio}};
  const HdmiPacket video_info{{0x82, 0x02, 0x0D, 0xE4},
                              {{{0x44, 0x12, 0x18, 0x00, 0x01, 0x00, 0x00, 0x10}}}};
  const HdmiPacket audio_info{{0x84, 0x01, 0x0A, 0x4A},
                              {{{0x70, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x7D}}}};
  const HdmiPacket first_sample{{0x02, 0x01, 0x10, 0xD6},
                                {{{0x00, 0x34, 0x12, 0x00, 0x34, 0x12, 0x88, 0x81}}}};

  const HdmiReceiver receiver = received(encode(3 * kFrame + kLine));  // 50 ms
  const std::vector<HdmiPacket>& packets = receiver.packets();
  EXPECT_EQ(packets.front(), first_sample);
  // One of each follows reset.
  EXPECT_EQ(std::count(packets.begin(), packets.end(), regeneration), 1 + 50);
  EXPECT_EQ(std::count(packets.begin(), packets.end(), video_info), 1 + 3);
  EXPECT_EQ(std::count(packets.begin(), packets.end(), audio_info), 1 + 3);
  EXPECT_EQ(packets.size(), receiver.samples().size() + 59);
}

TEST(Hdmi, ChannelStatusSays48KhzAnd16BitsInEachBlock) {
  const HdmiReceiver receiver = received(encode(260 * kLine));
  std::vector<int> starts;
  std::vector<int> ones;
  int sample = 0;
  for (const HdmiPacket& packet : receiver.packets()) {
    if (packet.header[0] != 2) continue;
    if (packet.header[2] != 0) starts.push_back(sample);
    if ((packet.subpackets[0][6] & 4) != 0) ones.push_back(sample);
    ++sample;
  }
  EXPECT_THAT(starts, testing::ElementsAre(0, 192, 384));
  EXPECT_THAT(ones, testing::ElementsAre(2, 25, 33, 192 + 2, 192 + 25, 192 + 33, 384 + 2));
}

TEST(Hdmi, TheReceiverRefusesAnySymbolOfAnIslandThatIsReplaced) {
  const Stream stream = encode(kLine);
  const int preamble = kLatency + 16;
  for (int clock = preamble; clock < preamble + 108; ++clock) {
    for (const int lane : {1, 2}) {
      Stream spoiled = stream;
      unsigned& symbol = spoiled.symbols[clock][lane];
      symbol = symbol == 0x29C ? 0x263 : 0x29C;  // both are TERC4
      EXPECT_THROW(received(spoiled), std::runtime_error) << clock;
    }
  }
}

}  // namespace
}  // namespace mazerunner
