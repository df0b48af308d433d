// Refuses options that contradict each other, before anything is opened.
#include <fmt/format.h>

#include <vector>

#include "desktop/run/options.hpp"
#include "desktop/system/files.hpp"
#include "desktop/system/save_file.hpp"
#include "formats/errors.hpp"

namespace mazerunner {
namespace {

void check_trace(const Options& options) {
  refuse_if(options.trace_frames && options.trace.empty(), "--trace-frames needs --trace");
  refuse_if(options.trace == "-", "--trace needs a file, not standard output");
  refuse_if(options.trace_frames && options.frames && options.trace_frames->first >= options.frames,
            "--trace-frames starts after --frames has ended the run");
}

// An option that names a file.
struct FileUse {
  const char* option;
  const std::string& path;
  StandardStream stream = kStandardOutput;  // what "-" means

  [[nodiscard]] std::optional<FileIdentity> identity() const {
    if (path.empty()) return std::nullopt;
    return path == "-" ? FileIdentity::of_stream(stream) : FileIdentity::of_path(to_path(path));
  }
};

std::vector<FileUse> outputs_of(const Options& options) {
  return {{"--record", options.record},
          {"--state-log", options.state_log},
          {"--screenshot", options.screenshot},
          {"--wav", options.wav},
          {"--trace", options.trace}};
}

bool are_same_file(const FileUse& one, const FileUse& other) {
  if (one.path == "-" && other.path == "-") return one.stream == other.stream;
  const std::optional<FileIdentity> identity = one.identity();
  return identity && !identity->is_device && identity == other.identity();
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

void check_scores_are_spared(const Options& options, const DefaultSave& scores) {
  for (const std::filesystem::path& file : {scores.file, scores.former_file}) {
    if (file.empty()) continue;
    for (const std::string& kept : {file.string(), spare_save_file(file).string()}) {
      for (const FileUse& output : outputs_of(options)) {
        refuse_if(are_same_file(output, {"", kept}),
                  fmt::format("{} would replace your best scores, in {}; name another file",
                              output.option, kept));
      }
    }
  }
}

void check_files_differ(const Options& options) {
  std::vector<FileUse> uses{{"--replay", options.replay, kStandardInput}, {"--save", options.save}};
  for (const FileUse& output : outputs_of(options)) uses.push_back(output);
  for (auto use = uses.begin(); use != uses.end(); ++use) {
    for (auto other = uses.begin(); other != use; ++other) {
      if (are_same_file(*use, *other)) {
        throw BadInput(
            fmt::format("{} and {} name the same file: {}", other->option, use->option, use->path));
      }
    }
  }
}

}  // namespace mazerunner
