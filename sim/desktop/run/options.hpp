// What the command line asks for. docs/desktop.md describes each option.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "desktop/system/data_folder.hpp"
#include "model/console.hpp"
#include "session/quick_start.hpp"

namespace mazerunner {

struct FrameRange {
  std::uint32_t first = 0;
  std::uint32_t last = 0;  // included
};

// An empty path means that the option was not given.
struct Options {
  std::optional<std::uint32_t> seed;
  std::optional<Edition> edition;
  QuickStart quick_start;

  bool headless = false;  // also set by --no-video
  bool no_video = false;
  std::optional<std::uint32_t> frames;
  std::optional<Engine> engine;
  std::optional<std::string> board;  // its port; empty if that is to be found

  std::string replay;
  std::string record;
  std::string state_log;
  std::string screenshot;
  std::string wav;
  std::string trace;
  std::optional<FrameRange> trace_frames;
  std::string save;
  bool no_save = false;
  // The program chose `save`, so no fault of that file may stop play.
  bool save_is_default = false;
  std::string former_save;  // another file whose scores count, if it exists

  std::optional<int> scale;
  bool fullscreen = false;
  bool mute = false;
  bool stats = false;
};

// In the data folder, or on the board.
inline bool keeps_scores_by_default(const Options& options) {
  return !options.no_save && !options.headless && options.replay.empty();
}

// Empty if the command line asked for --help or --version, which has then been printed.
// These four throw BadInput.
std::optional<Options> parse_command_line(int argc, const char* const* argv);
void check_for_contradictions(const Options& options);
// No output may replace the best scores, even in a run that does not use them.
void check_scores_are_spared(const Options& options, const DefaultSave& scores);
void check_files_differ(const Options& options);

}  // namespace mazerunner
