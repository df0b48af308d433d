// Refuses options that contradict each other, before anything is opened.
#include <fmt/format.h>
#include <unistd.h>

#include <vector>

#include "desktop/run/options.hpp"
#include "desktop/system/descriptor.hpp"
#include "formats/errors.hpp"

namespace mazerunner {
namespace {

void check_trace(const Options& options) {
  refuse_if(options.trace_frames && options.trace.empty(), "--trace-frames needs --trace");
  refuse_if(options.trace == "-", "--trace needs a file, not standard output");
  refuse_if(options.trace_frames && options.frames && options.trace_frames->first >= options.frames,
            "--trace-frames starts after --frames has ended the run");
}

}  // namespace

void check_for_contradictions(const Options& options) {
  check_quick_start(options.quick_start);
  refuse_if(options.quick_start.mode == Mode::Lasso && options.edition == Edition::FirstEdition,
            "--mode lasso needs edition 2 or 3");
  check_trace(options);
  if (options.no_video) {
    refuse_if(!options.screenshot.empty(), "--screenshot needs the picture that --no-video omits");
    refuse_if(!options.wav.empty(), "--wav needs the sound that --no-video omits");
    refuse_if(!options.trace.empty(),
              "--trace needs the whole chip: use --headless, not --no-video");
  }
  if (options.headless) {
    refuse_if(options.replay.empty() && !options.frames,
              "--headless and --no-video need --replay or --frames, or the run would never end");
    refuse_if(options.fullscreen, "--fullscreen needs a window, but this run is headless");
    refuse_if(options.scale.has_value(), "--scale needs a window, but this run is headless");
  }
  if (options.board) {
    refuse_if(options.no_video, "--board needs the picture that --no-video omits: use --headless");
    refuse_if(!options.save.empty(),
              "--save cannot be used with --board, which keeps its own scores");
    refuse_if(!options.trace.empty(),
              "--trace is too slow for --board: use --record, and trace that replay");
  }
  refuse_if(options.no_save && !options.save.empty(), "--save contradicts --no-save");
  refuse_if(options.save == "-", "--save needs a file, not a standard stream");
  refuse_if(options.engine == Engine::Fast && !fast_engine_available(),
            "--engine fast is not in this build, as it does not work with this Verilator");
}

void check_files_differ(const Options& options) {
  struct Use {
    const char* option;
    const std::string& path;
    int stream = STDOUT_FILENO;  // what "-" means
    std::optional<FileIdentity> identity;
  };
  std::vector<Use> uses{{"--replay", options.replay, STDIN_FILENO},
                        {"--save", options.save},
                        {"--record", options.record},
                        {"--state-log", options.state_log},
                        {"--screenshot", options.screenshot},
                        {"--wav", options.wav},
                        {"--trace", options.trace}};
  for (auto use = uses.begin(); use != uses.end(); ++use) {
    if (use->path.empty()) continue;
    use->identity = use->path == "-" ? FileIdentity::of_descriptor(use->stream)
                                     : FileIdentity::of_path(use->path);
    for (auto other = uses.begin(); other != use; ++other) {
      const bool both_standard = use->path == "-" && other->path == "-";
      const bool same = both_standard ? use->stream == other->stream
                                      : use->identity && !use->identity->is_device &&
                                            use->identity == other->identity;
      if (same) {
        throw BadInput(
            fmt::format("{} and {} name the same file: {}", other->option, use->option, use->path));
      }
    }
  }
}

}  // namespace mazerunner
