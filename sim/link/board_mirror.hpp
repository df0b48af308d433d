// Keeps a board and the simulation on the same buttons, and compares them frame by frame.
//
// In a replay the simulation leads and the board follows a few frames behind. In play the board
// leads, and the simulation takes the buttons that it reports.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "link/board_link.hpp"
#include "link/port.hpp"
#include "model/console.hpp"

namespace mazerunner {

class NoAnswer : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Mismatch {
  std::uint64_t frame = 0;  // counted from 0
  std::string what;         // such as "picture and sound"
};

// Every wait for the board ends. If the board falls silent, is reset or cannot be understood, it
// throws std::runtime_error, which names the cause. It may throw Interrupted too.
class BoardMirror {
 public:
  BoardMirror(std::unique_ptr<Port> port, std::uint32_t sources)
      : port_(std::move(port)), sources_(sources) {}
  BoardMirror(const BoardMirror&) = delete;
  BoardMirror& operator=(const BoardMirror&) = delete;
  // Leaves the board running by itself, in the newest edition and with its own best scores.
  ~BoardMirror();

  // Throws NoAnswer, BoardHasDesign, or std::runtime_error if the board was built from other
  // sources.
  void greet();
  void restart(PowerUp power_up, bool with_flash);
  // Waits for the restart. `console` was powered up likewise and has run no frame. It gets the
  // board's scores.
  void start(Console& console);

  // Before each frame of the console, call one of these two. No frame is replayed after one of
  // play.
  void replay(const Pads& pads);
  // Returns the buttons that the board used. It keeps asking `live` while it waits.
  Pads play(const std::function<Pads()>& live);
  void after_frame(const Console& console);
  // Waits until the last frame has been compared. The console is left as it was.
  void finish(Console& console);
  // The same without the last wait.
  void run_closing_frame(Console& console);

  // What the calls above wait for. A front end that may not wait polls until it has come, and
  // makes the call then.
  enum class Goal {
    Hello,        // greet() and start()
    Room,         // replay()
    Report,       // play(), with hold() in place of `live`
    AllCompared,  // finish()
  };
  bool poll(Goal goal) { return poll(goal, {}); }
  void hold(const Pads& live);

  [[nodiscard]] const std::optional<Mismatch>& mismatch() const { return mismatch_; }
  [[nodiscard]] std::uint64_t frames_compared() const { return compared_ > 0 ? compared_ - 1 : 0; }
  [[nodiscard]] const std::vector<Pads>& buttons_so_far() const { return buttons_; }
  [[nodiscard]] const std::string& board() const { return board_; }
  [[nodiscard]] std::string port() const { return port_->name(); }
  [[nodiscard]] const BoardLink& link() const { return link_; }

 private:
  bool poll(Goal goal, std::chrono::milliseconds longest);
  void wait_for(Goal goal);
  bool has_come(Goal goal);
  void exchange(std::chrono::milliseconds longest);
  void check_for_gap();
  void count_silence(std::chrono::nanoseconds time);
  [[noreturn]] void give_up() const;
  void compare(const report_t& board, const report_t& simulation);

  std::unique_ptr<Port> port_;
  std::uint32_t sources_;
  BoardLink link_;
  std::string board_;
  std::optional<command_t> parting_restart_;
  bool started_ = false;

  std::vector<Pads> buttons_;
  std::optional<report_t> reported_;  // in play, for the frame under way
  std::deque<report_t> expected_;     // in a replay
  int last_picture_ = 0;
  std::uint64_t compared_ = 0;
  std::optional<Mismatch> mismatch_;
  bool playing_ = false;
  std::chrono::nanoseconds heard_at_{};
  std::uint64_t damaged_when_heard_ = 0;
  std::chrono::nanoseconds read_at_{};
  std::chrono::nanoseconds polled_at_{};
  std::chrono::nanoseconds silence_{};  // in the present wait
};

}  // namespace mazerunner
