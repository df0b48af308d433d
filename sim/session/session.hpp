// One run of the game, from its inputs through the console to its outputs.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

#include "link/board_mirror.hpp"
#include "session/input_script.hpp"
#include "session/playable.hpp"
#include "session/rewinder.hpp"

namespace mazerunner {

class Session {
 public:
  // With neither, it runs for as long as it is asked to.
  struct End {
    std::optional<std::uint32_t> after_frames;
    bool with_script = false;  // if not, the user takes over
  };
  // Hears of each frame, with the buttons that were held in it.
  using Output = std::function<void(const Pads&, Console&)>;

  // `board` may be null.
  Session(InputScript& script, Console& console, Output output, End end,
          BoardMirror* board = nullptr)
      : script_(script), console_(console), output_(std::move(output)), end_(end), board_(board) {}

  // These two are as in Playable.
  bool run_frame(const Pads& live, Raster raster);
  void keep_asking(const std::function<Pads()>& live) { newer_pads_ = live; }
  [[nodiscard]] std::uint64_t frames_run() const { return frames_run_; }

  // Before the first frame, and not with a board.
  void allow_rewinding() { rewinder_.emplace(); }
  // Returns how many frames it went back. The user then takes over from the script.
  int go_back(int frames);
  [[nodiscard]] bool is_unranked() const { return rewinder_ && rewinder_->is_unranked(); }

 private:
  std::optional<Pads> next_pads(const Pads& live);

  InputScript& script_;
  Console& console_;
  Output output_;
  End end_;
  BoardMirror* board_;
  std::function<Pads()> newer_pads_;
  std::optional<Rewinder> rewinder_;
  std::uint64_t frames_run_ = 0;
};

}  // namespace mazerunner
