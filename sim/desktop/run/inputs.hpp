// What a run reads: its replay's file or pipe, its seed and its edition.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "desktop/run/messages.hpp"
#include "desktop/run/options.hpp"
#include "desktop/system/input_file.hpp"
#include "session/input_script.hpp"

namespace mazerunner {

class Inputs {
 public:
  // Reads a replay file right through, so that a bad one is refused before the run begins.
  Inputs(const Options& options, const StopFlag& stop, Messages& messages);

  [[nodiscard]] PowerUp power_up() const { return power_up_; }
  // For a replay that gets an older edition without having asked for it. Otherwise empty.
  [[nodiscard]] std::string remark_on_edition() const;
  // Empty if the length is not known in advance.
  [[nodiscard]] std::optional<std::uint32_t> replay_frames() const { return replay_frames_; }

  InputScript& script() { return script_; }
  // Whether the script may wait for another program, which may in turn be waiting for the state
  // log.
  [[nodiscard]] bool may_wait() const { return script_.needs_line() && !file_->can_rewind(); }

 private:
  [[nodiscard]] Edition choose_edition(const Options& options,
                                       std::optional<Edition> recorded) const;
  void open_replay(const std::string& path, const StopFlag& stop, Messages& messages);

  std::optional<InputFile> file_;
  std::optional<ReplayReader> replay_;
  std::optional<std::uint32_t> replay_frames_;
  PowerUp power_up_;
  bool names_no_edition_ = false;
  InputScript script_;
};

}  // namespace mazerunner
