// The PC's end of the link: bytes in, bytes out, and every frame's report once and in order.
//
// It never waits and has no clock. The board sends a packet each frame, and those pace all that is
// sent or sent again, so a board of any speed is never flooded.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <set>
#include <span>

#include "link/packets.hpp"
#include "link/pad_queue.hpp"
#include "link/reset_watch.hpp"

namespace mazerunner {

class BoardLink {
 public:
  // At most so many steps should be queued beyond the last report taken.
  static constexpr int kLongestLead = kResendFrames / 2;

  // Throws std::runtime_error once a report is lost for good, asking again has proved useless, or
  // the board has been reset.
  void receive(std::span<const std::uint8_t> bytes);
  // Call when nothing has come for 250 ms. It greets the board, or wakes it.
  void prompt();
  // Call in play before a silence has lasted 128 frames, after which 8 bits cannot say which frame
  // a report is of. What comes then serves only to name the cause.
  void lose_count() { count_is_lost_ = true; }
  // What is to be written to the port now.
  Bytes take_output();

  // The answer to the greeting, and later to the restart. Empty while either is awaited.
  [[nodiscard]] const std::optional<hello_t>& hello() const { return hello_; }
  // Once, after the greeting's answer.
  void restart(PowerUp power_up, bool with_flash);

  // The next frame of a replay.
  void queue_step(const Pads& pads) { steps_.push_back(pads); }
  // Ends the replay, of which all must have been reported, and lets the board run on.
  void hold(const Pads& pads);
  std::optional<report_t> take_report();

  [[nodiscard]] std::uint64_t reports_waiting() const {
    return reset_watch_.in_doubt() ? 0 : complete_ - taken_;
  }
  [[nodiscard]] std::uint64_t packets() const { return packets_; }
  [[nodiscard]] std::uint64_t damaged_packets() const { return reader_.damaged(); }

 private:
  void follow(const hello_t& hello);
  void follow(const report_t& report);
  void follow(const waiting_t& waiting);
  void keep(std::uint64_t frame, const report_t& report);
  void frame_passed();
  void give_up_if_hopeless() const;
  [[nodiscard]] std::uint64_t steps_queued() const { return complete_ + steps_.size(); }
  [[nodiscard]] bool is_running() const { return restart_ && hello_; }
  std::optional<command_t> next_command();

  ReplyReader reader_;
  std::uint64_t packets_ = 0;
  std::optional<hello_t> hello_;
  std::set<int> other_versions_;  // each heard once
  std::optional<command_t> restart_;
  int allowance_ = 0;  // of commands

  // Frames since each was last done.
  struct {
    int restart = 0;
    int resend = 0;
    int report_0 = 0;
    int rewind = 0;
  } since_;
  bool greeting_due_ = true;
  int prompts_ = 0;  // since the last frame
  int retries_ = 0;  // since the last that helped

  std::uint64_t frames_ = 0;    // that the board has run, by its last word
  std::uint64_t complete_ = 0;  // all reports before this one have come
  std::uint64_t taken_ = 0;
  std::map<std::uint64_t, report_t> reports_;
  ResetWatch reset_watch_;
  bool count_is_lost_ = false;

  std::deque<Pads> steps_;       // from frame `complete_` on
  std::uint64_t next_step_ = 0;  // the frame to send next

  std::optional<PadQueue> held_;
  std::optional<Pads> held_sent_;  // in this frame
};

}  // namespace mazerunner
