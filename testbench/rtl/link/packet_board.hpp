// The board's side of the protocol in whole packets and whole frames, as docs/link.md describes it.
// It is a thousand times as fast as the RTL, so a test can try every frame number with it.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "lib/random.hpp"
#include "link/packets.hpp"

namespace mazerunner {

template <typename Fields>
Bytes packet_of(Fields fields) {
  std::vector<unsigned> bits;
  const auto add = [&bits](auto field, int width) {
    while (width-- > 0) bits.push_back(static_cast<std::uint64_t>(field) >> width & 1U);
  };
  FieldVisitor<decltype(add)> visit{add};
  fields.fields(visit);
  std::ranges::reverse(bits);
  std::uint16_t crc = 0xFFFF;
  for (const unsigned bit : bits) crc = crc << 1U ^ (crc >> 15U != bit ? 0x1021U : 0U);
  for (int i = 15; i >= 0; --i) bits.push_back(crc >> i & 1U);
  Bytes bytes((bits.size() + 2) / kBitsPerByte, 0x80);
  for (std::size_t i = 0; i < bits.size(); ++i) bytes[i / 6] |= bits[i] << i % 6;
  bytes.back() |= 0x40U;
  return bytes;
}

class PacketBoard {
 public:
  // Takes whole commands, and returns what the board sends in that frame.
  Bytes run_frame(const Bytes& commands) {
    constexpr std::size_t kCommandBytes = 9;
    Bytes sent;
    const auto send = [&sent](const Bytes& packet) {
      sent.insert(sent.end(), packet.begin(), packet.end());
    };
    for (std::size_t at = 0; at < commands.size(); at += kCommandBytes) {
      std::uint64_t bits = 0;
      for (int i = 0; i < 6; ++i) bits |= std::uint64_t{commands[at + i] & 0x3FU} << 6 * i;
      send(obey(unpack<command_t>(bits)));
    }

    const bool runs = !replaying_ || frames_ != wanted_;
    if (runs) step();
    if (++quiet_frames_ > kLongestQuiet) {
      next_ = frames_;
      return sent;
    }
    for (int i = 0; i < 2 && next_ != frames_; ++i, ++next_) {  // the line has room for two
      report_t report = log_.at(next_ % log_.size());
      report.frame = next_;
      send(packet_of(report));
    }
    if (!runs && next_ == frames_) send(packet_of(waiting_t{.frame = frames_}));
    return sent;
  }

  void reset(bool loses_power) {
    begin_game(false);
    quiet_frames_ = kLongestQuiet;
    if (loses_power) log_ = {};
  }

  std::vector<report_t> steps;  // since the last reset or restart

 private:
  static constexpr int kLongestQuiet = 256;

  void begin_game(bool replaying) {
    replaying_ = replaying;
    frames_ = wanted_ = next_ = 0;
    steps.clear();
  }

  Bytes obey(const command_t& command) {
    using enum command_kind_e;
    quiet_frames_ = 0;
    const auto age = static_cast<std::uint8_t>(frames_ - command.frame);
    if (command.kind == Restart) begin_game(true);
    if (command.kind == Hold) replaying_ = false;
    if (command.kind == Step && replaying_ && command.frame == wanted_) ++wanted_;
    if (command.kind == Resend && age < kResendFrames) next_ = command.frame;
    if (command.kind != Identify && command.kind != Restart) return {};
    return packet_of(hello_t{.restarted = command.kind == Restart, .version = kLinkVersion});
  }

  void step() {
    report_t report{.frame = frames_};
    if (!steps.empty()) {
      report.state = random_.below(0x10000);
      report.sound = random_.below(0x10000);
    }
    log_.at(frames_++ % log_.size()) = steps.emplace_back(report);
  }

  Random random_{1};
  std::array<report_t, std::size_t{2} * kResendFrames> log_{};
  bool replaying_ = false;
  int quiet_frames_ = kLongestQuiet;
  std::uint8_t frames_ = 0;
  std::uint8_t wanted_ = 0;  // the next step that it takes
  std::uint8_t next_ = 0;    // the next report that it sends
};

}  // namespace mazerunner
