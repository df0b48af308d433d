// Plays a run as fast as it will go, with a progress line if someone is watching.
#include "desktop/run/headless.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "desktop/system/terminal.hpp"

namespace mazerunner {
namespace {

using namespace std::chrono_literals;
using Seconds = std::chrono::duration<double>;

// Appears only once a run has lasted a second, and is wiped at the end.
class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() {
    if (width_ > 0) write_to_user(fmt::format("\r{:{}}\r", "", width_));
  }

  void update(const Run& run, Seconds elapsed) {
    if (elapsed < next_update_) return;
    next_update_ = elapsed + 250ms;
    const std::uint64_t done = run.frames_run();
    const double rate = static_cast<double>(done) / elapsed.count();
    const std::uint64_t total = run.frames_expected().value_or(0);
    show(total > done ? fmt::format("frame {} of {}, {:.0f} frames/s, {:.0f} s left", done, total,
                                    rate, static_cast<double>(total - done) / rate)
                      : fmt::format("frame {}, {:.0f} frames/s", done, rate));
  }

 private:
  // Spaces cover the rest of a longer line, since not every terminal knows the code that erases it.
  void show(const std::string& text) {
    width_ = std::max(width_, text.size());
    write_to_user(fmt::format("\r{:{}}", text, width_));
  }

  Seconds next_update_ = 1s;
  std::size_t width_ = 0;
};

bool wants_progress(const Options& options) {
  const bool log_is_on_screen = options.state_log == "-" && is_terminal(kStandardOutput);
  const bool replay_is_typed = options.replay == "-" && is_terminal(kStandardInput);
  return is_terminal(kStandardError) && !log_is_on_screen && !replay_is_typed;
}

}  // namespace

FrameCounts run_headless(Run& run, const Options& options, const StopFlag& stop) {
  const auto start = std::chrono::steady_clock::now();
  const auto elapsed = [start] { return std::chrono::steady_clock::now() - start; };
  const bool watched = wants_progress(options);
  ProgressLine progress;
  while (!stop && run.run_frame({}, Raster::Draw)) {
    if (watched) progress.update(run, elapsed());
  }
  return {.time = elapsed(), .run = run.frames_run()};
}

}  // namespace mazerunner
