// A PS/2 keyboard. It drives the clock, and each end may pull either line low.
//
//   clock  ---+_-+_-+_-  ...  +_-+_-+_---      A byte is a start bit of 0, eight bits from the
//   data   --+___<0><1>  ...  <7><p>-----      lowest, odd parity, and a stop bit of 1.
//
// The host reads a bit as the clock falls. To send a command, it holds the clock low, pulls the
// data low, and lets the clock go; the keyboard then reads each bit after the clock has risen.
#pragma once

#include <cstdint>
#include <deque>
#include <vector>

namespace mazerunner {

class Ps2Keyboard {
 public:
  static constexpr std::uint8_t kClock = 1;
  static constexpr std::uint8_t kData = 2;
  static constexpr double kStepSeconds = 20e-6;  // a quarter of a bit, at 12.5 kHz

  // `code` is of scan code set 2, with an extended key's E0 as its high byte.
  void press(std::uint16_t code) { queue(code, false); }
  void release(std::uint16_t code) { queue(code, true); }

  // Takes the lines as they are now, and returns those that the keyboard lets go high.
  std::uint8_t step(std::uint8_t lines);

 private:
  struct Step {
    std::uint8_t lines;
    bool reads_a_bit = false;
  };

  void queue(std::uint16_t code, bool is_release);
  void plan_sending(std::uint8_t byte);
  void plan_receiving();
  void answer(std::uint8_t command);

  std::deque<std::uint8_t> unsent_;
  std::deque<Step> plan_;
  std::vector<bool> received_;
};

}  // namespace mazerunner
