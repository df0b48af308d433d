// The PC's end of the link to a board that holds a user's own design. It only sends buttons.
//
// The board sends a packet in each frame, and each gets one command in return. So a board of any
// speed is never flooded, and a tap lasts for a whole frame.
#pragma once

#include <chrono>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>

#include "link/pad_queue.hpp"
#include "link/port.hpp"

namespace mazerunner {

// From BoardMirror::greet(). A program that can send keys goes on with this port.
class BoardHasDesign : public std::runtime_error {
 public:
  BoardHasDesign(const std::string& port, const std::string& board);

  [[nodiscard]] const std::string& port() const { return names_->first; }
  [[nodiscard]] const std::string& board() const { return names_->second; }

 private:
  std::shared_ptr<const std::pair<std::string, std::string>> names_;  // so a copy cannot throw
};

class KeySender {
 public:
  explicit KeySender(std::unique_ptr<Port> port);

  void hold(const Pads& pads) { pads_.hold(pads); }
  // Resets the design.
  void restart() { restart_is_due_ = true; }
  // Waits for the board's next packet, at most so long. Throws std::runtime_error if the board has
  // been silent for three seconds.
  void exchange(std::chrono::milliseconds longest);

  [[nodiscard]] const Pads& last_sent() const { return last_sent_; }

 private:
  void send();

  std::unique_ptr<Port> port_;
  ReplyReader reader_;
  PadQueue pads_;
  Pads last_sent_{};
  bool restart_is_due_ = false;
  std::chrono::nanoseconds sent_at_{};
  int prompts_ = 0;  // since the board was last heard
};

}  // namespace mazerunner
