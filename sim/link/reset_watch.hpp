// Tells a board that has been reset from one that is faulty, or whose reports were lost.
//
// A board does not announce a reset. It falls silent until the next command, and then reports a new
// game, numbered from 0 again. Those numbers have 8 bits, so they may happen to fit the old game's.
// But the new game gives itself away:
//
//   - Its report number 0 has the signatures of a game that has not begun.
//   - It reports a frame that has come before, and differently.
//   - It never waits for a replay's steps. BoardLink sees that.
//
// So a low number after a break raises a doubt, and no report is believed until that is settled: in
// a replay by the board's waiting, and in play by asking for report number 0.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <stdexcept>

#include "link/packets.hpp"

namespace mazerunner {

class BoardWasReset : public std::runtime_error {
 public:
  BoardWasReset()
      : std::runtime_error(
            "the board has been reset, by its button or a loss of power, and its game is gone") {}
};

class ResetWatch {
 public:
  // The board has been silent, or its numbers have jumped.
  void note_break() { after_break_ = true; }
  void note_waiting() { in_doubt_ = false; }
  // `frame` is the report's frame if the board was not reset, or empty if nobody can tell. Throws
  // BoardWasReset.
  void note_report(const report_t& report, std::optional<std::int64_t> frame, bool in_play);

  [[nodiscard]] bool in_doubt() const { return in_doubt_; }

 private:
  struct Heard {
    std::int64_t frame = -1;
    report_t report;
  };

  [[nodiscard]] bool is_of_new_game(const report_t& report,
                                    std::optional<std::int64_t> frame) const;

  std::optional<report_t> first_;
  std::array<Heard, 256> heard_;  // the last with each number
  bool after_break_ = false;
  bool in_doubt_ = false;
};

}  // namespace mazerunner
