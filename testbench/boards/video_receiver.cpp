// Clock recovery and decoding for VGA, the parallel DVI Pmod and TMDS.
#include "boards/video_receiver.hpp"

#include <stdexcept>

#include "boards/tmds.hpp"

namespace mazerunner {
namespace {

constexpr std::uint16_t kParallelClock = 1 << 15;
constexpr std::uint16_t kTmdsClock = 1 << 3;
constexpr int kSymbolBits = 10;
constexpr int kTokensToAlign = 20;  // HDMI leaves 26 after an island
constexpr int kPixelsFromHsyncToPicture = 96 + 48;
constexpr int kFirstVsyncLine = 490;

unsigned four_bit_level(unsigned symbol) {
  const unsigned byte = tmds::decode(symbol);
  if (byte % 0x11 != 0) throw std::runtime_error("a TMDS byte is not one of the 16 levels");
  return byte / 0x11;
}

}  // namespace

void VideoReceiver::watch(const BoardPins& probes) {
  if (starts_period(probes.video())) {
    if (!changes_.empty()) {
      period_ = probes.time - changes_.front().time;
      switch (socket_) {
        case VideoSocket::Vga: receive_vga_line(); break;
        case VideoSocket::Hdmi:
        case VideoSocket::Tmds: receive_tmds_symbols(); break;
        case VideoSocket::ParallelDvi:
          if (probes.video() != (pins_ | kParallelClock)) {
            throw std::runtime_error("the DVI Pmod's data changes as its clock rises");
          }
          show(pins_);
          break;
      }
    }
    changes_.assign(1, probes);
  } else if (!changes_.empty()) {
    changes_.push_back(probes);
  }
  pins_ = probes.video();
}

double VideoReceiver::pixel_mhz() const {
  const int pixels = socket_ == VideoSocket::Vga ? VgaMonitor::kClocksPerLine : 1;
  return pixels / std::chrono::duration<double, std::micro>(period_).count();
}

bool VideoReceiver::starts_period(std::uint16_t pins) const {
  if (socket_ == VideoSocket::Vga) return (pins_ & ~pins & kVgaHsyncN) != 0;
  return (~pins_ & pins & (socket_ == VideoSocket::ParallelDvi ? kParallelClock : kTmdsClock)) != 0;
}

// Cuts the period into equal parts, and reads the pins in the middle of each.
void VideoReceiver::sample_period(int count) {
  samples_.resize(count);
  auto change = changes_.begin();
  const Femtoseconds half_part = period_ / (2 * count);
  for (int i = 0; i < count; ++i) {
    const Femtoseconds time = changes_.front().time + half_part * (2 * i + 1);
    while (change + 1 != changes_.end() && change[1].time <= time) ++change;
    samples_[i] = change->video();
  }
}

void VideoReceiver::receive_vga_line() {
  sample_period(VgaMonitor::kClocksPerLine);
  const bool vsync_n = (samples_[kPixelsFromHsyncToPicture] & kVgaVsyncN) != 0;
  line_ = vsync_n_ && !vsync_n ? kFirstVsyncLine : (line_ + 1) % VgaMonitor::kLinesPerFrame;
  vsync_n_ = vsync_n;

  int x = -kPixelsFromHsyncToPicture;
  for (const VgaPins pins : samples_) {
    const bool visible = x >= 0 && x < Picture::kWidth && line_ < Picture::kHeight;
    show(visible ? pins | kVgaVisible : pins);
    ++x;
  }
}

void VideoReceiver::receive_tmds_symbols() {
  sample_period(kSymbolBits);
  for (std::size_t lane = 0; lane < lane_bits_.size(); ++lane) {
    unsigned bits = lane_bits_[lane] >> kSymbolBits;
    for (int i = 0; i < kSymbolBits; ++i) bits |= (samples_[i] >> lane & 1U) << (kSymbolBits + i);
    lane_bits_[lane] = bits;
  }
  const auto symbol = [this](int lane, int offset) { return lane_bits_[lane] >> offset & 0x3FF; };

  // Only the first run of control tokens aligns the symbols, so a later slip or skew is caught.
  for (int offset = 0; !symbol_offset_ && offset < kSymbolBits; ++offset) {
    const bool idle =
        tmds::control_bits(symbol(0, offset)) == 0b11 && tmds::control_bits(symbol(1, offset)) == 0;
    tokens_seen_[offset] = idle ? tokens_seen_[offset] + 1 : 0;
    if (tokens_seen_[offset] == kTokensToAlign) symbol_offset_ = offset;
  }
  if (!symbol_offset_) return;

  const int offset = *symbol_offset_;
  const tmds::Symbols symbols{symbol(0, offset), symbol(1, offset), symbol(2, offset)};
  const auto [blue, green, red] = socket_ == VideoSocket::Hdmi ? hdmi_.receive(symbols) : symbols;
  if (const auto control = tmds::control_bits(blue)) {
    if (green != tmds::kControlTokens[0] || red != green) {
      throw std::runtime_error("the green and red lanes are not idle during blanking");
    }
    syncs_ = ((*control & 1) != 0 ? kVgaHsyncN : 0) | ((*control & 2) != 0 ? kVgaVsyncN : 0);
    show(syncs_);
  } else {
    show(kVgaVisible | syncs_ | four_bit_level(red) << 8 | four_bit_level(green) << 4 |
         four_bit_level(blue));
  }
}

void VideoReceiver::show(VgaPins pixel) {
  unshown_.push_back(pixel);
  if (unshown_.size() < VgaMonitor::kClocksPerLine) return;
  monitor_.watch(unshown_);
  unshown_.clear();
  if (const auto& fault = monitor_.fault()) throw std::runtime_error(fault->message);
}

}  // namespace mazerunner
