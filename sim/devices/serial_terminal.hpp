// The computer's end of a serial port: eight bits, no parity, one stop bit. Times are in clocks of
// the design, from the start.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

namespace mazerunner {

class SerialTerminal {
 public:
  // With no `baud` it starts at 9600, and takes the design's rate once that is seen to be another.
  SerialTerminal(double hertz, std::optional<int> baud);

  [[nodiscard]] int baud() const { return baud_; }

  // Notes that the design's output has this level from `time` on.
  void hear(std::int64_t time, bool level);
  // The bytes that have ended since the last call.
  std::string take_received(std::int64_t now);

  void type(std::int64_t now, std::string_view bytes);
  // Of the line to the design. `now` must not go back.
  bool level_at(std::int64_t now);
  [[nodiscard]] std::optional<std::int64_t> next_change() const;

 private:
  struct Edge {
    std::int64_t time;
    bool level;
  };

  [[nodiscard]] double bit_clocks() const { return hertz_ / baud_; }
  void find_baud();

  double hertz_;
  int baud_;
  bool is_baud_given_;
  std::deque<Edge> heard_;  // from the start bit of the first byte that is not yet taken
  bool heard_level_ = false;
  bool has_been_idle_ = false;
  std::int64_t shortest_pulse_ = 0;
  std::int64_t longest_low_ = 0;
  std::deque<Edge> to_send_;
  bool sent_level_ = true;
};

}  // namespace mazerunner
