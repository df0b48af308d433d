// The device's end of a PS/2 cable. The device drives the clock, and each end may pull either line
// low.
//
//   clock  ---+_-+_-+_-  ...  +_-+_-+_---      A byte is a start bit of 0, eight bits from the
//   data   --+___<0><1>  ...  <7><p>-----      lowest, odd parity, and a stop bit of 1.
//
// The host reads a bit as the clock falls. To send a command, it holds the clock low, pulls the
// data low, and lets the clock go; the device then reads each bit after the clock has risen.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

namespace mazerunner {

using Ps2Bytes = std::vector<std::uint8_t>;

class Ps2Port {
 public:
  static constexpr std::uint8_t kClock = 1;
  static constexpr std::uint8_t kData = 2;
  static constexpr std::uint8_t kIdle = kClock | kData;
  static constexpr double kStepSeconds = 20e-6;  // a quarter of a bit, at 12.5 kHz
  // Every kind of device says these.
  static constexpr std::uint8_t kAcknowledge = 0xFA;
  static constexpr std::uint8_t kSelfTestPassed = 0xAA;

  void send(const Ps2Bytes& bytes) { unsent_.insert(unsent_.end(), bytes.begin(), bytes.end()); }
  // Before all that waits.
  void send_first(const Ps2Bytes& bytes) {
    unsent_.insert(unsent_.begin(), bytes.begin(), bytes.end());
  }
  void drop_unsent() { unsent_.clear(); }
  [[nodiscard]] bool has_sent_all() const { return unsent_.empty(); }

  // Takes the lines as they are now, and returns those that the device lets go high.
  std::uint8_t step(std::uint8_t lines);
  // The host's byte, if the last step has completed one.
  [[nodiscard]] std::optional<std::uint8_t> received() const { return received_; }

 private:
  enum class Action { None, ReadBit, EndByte };
  struct Step {
    std::uint8_t lines;
    Action action = Action::None;
  };

  void plan_sending(std::uint8_t byte);
  void plan_receiving();

  std::deque<std::uint8_t> unsent_;  // the first may be on its way
  std::deque<Step> plan_;
  std::uint8_t own_lines_ = kIdle;
  bool is_sending_ = false;
  std::uint8_t bits_read_ = 0;
  std::optional<std::uint8_t> received_;
};

}  // namespace mazerunner
