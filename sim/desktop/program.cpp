// The desktop program: plays one run, and turns any failure into one line and an exit status.
#include "desktop/program.hpp"

#include <fmt/format.h>

#include "desktop/run/headless.hpp"
#include "desktop/run/messages.hpp"
#include "desktop/system/data_folder.hpp"
#include "desktop/system/serial_port.hpp"
#include "desktop/system/signals.hpp"
#include "desktop/system/terminal.hpp"
#include "desktop/window/desktop.hpp"
#include "desktop/window/key_window.hpp"
#include "formats/errors.hpp"

namespace mazerunner {
namespace {

void print_stats(const FrameCounts& counts, bool headless) {
  const auto run = static_cast<double>(counts.run);
  std::string text = fmt::format("{} frames in {:.2f} s, {:.2f} frames/s", counts.run,
                                 counts.time.count(), run / counts.time.count());
  if (!headless && counts.run > 0) {
    const std::uint64_t dropped = counts.run - counts.shown;
    text += fmt::format("; {} dropped ({:.2f} %): {} not drawn, {} drawn but not shown", dropped,
                        100 * static_cast<double>(dropped) / run, counts.run - counts.drawn,
                        counts.drawn - counts.shown);
  }
  tell(text);
}

ExitStatus play(Run& run, const Options& options, StopFlag& stop) {
  const FrameCounts counts =
      options.headless ? run_headless(run, options, stop)
                       : Desktop(options.scale, options.fullscreen, options.mute).play(run, stop);
  if (stop && run.frames_run() == 0) throw Interrupted();
  // A signal is one way to quit a window, but it leaves a headless run short of what was asked.
  const bool cut_short = stop && options.headless;
  clear_stop_unless_signalled();
  const ExitStatus status = run.finish();
  if (options.stats) print_stats(counts, options.headless);
  if (cut_short) tell(fmt::format("interrupted; the output ends after {} frames", counts.run));
  return std::max(status, cut_short ? kFailed : kDone);
}

ExitStatus carry_out(Options options, StopFlag& stop) {
  check_for_contradictions(options);
  const DefaultSave save = default_save();
  if (options.save.empty() && !options.board && keeps_scores_by_default(options)) {
    make_private_folders(save.file.parent_path());
    options.save = save.file.string();
    options.former_save = save.former_file.string();
    options.save_is_default = true;
  }
  check_scores_are_spared(options, save);
  check_files_differ(options);
  if (!options.trace.empty()) explain_trace_crashes();
  Run run(options, stop);
  try {
    return play(run, options, stop);
  } catch (const std::exception& error) {
    run.abandon(error.what());
    return status_of(error);
  }
}

// Options that are about the game have no meaning for a user's design.
bool only_sends_keys(const Options& options) {
  const std::array files{options.replay,     options.record, options.state_log,
                         options.screenshot, options.wav,    options.trace};
  return !options.headless && !options.frames && std::ranges::all_of(files, &std::string::empty);
}

ExitStatus play_game_or_design(const Options& options, StopFlag& stop) {
  try {
    return carry_out(options, stop);
  } catch (const BoardHasDesign& found) {
    if (!only_sends_keys(options)) throw;
    KeySender sender(open_serial_port(found.port(), stop));
    try {
      send_keys(sender, found.board(), stop);
    } catch (const Interrupted&) {  // a signal is one way to quit a window
    }
    return kDone;
  }
}

ExitStatus carry_out_command_line(int argc, char** argv) {
  StopFlag& stop = catch_signals();
  try {
    const std::optional<Options> options = parse_command_line(argc, argv);
    return options ? play_game_or_design(*options, stop) : kDone;
  } catch (const std::exception& error) {
    tell(error.what());
    return status_of(error);
  }
}

}  // namespace

int run_program(int argc, char** argv) {
  set_up_standard_streams();
  const ExitStatus status = carry_out_command_line(argc, argv);
  if (status != kDone) show_unseen_messages();
  return status;
}

}  // namespace mazerunner
