// The program that sim/view/builder/ starts. Given a design's library, it runs that with no window.
// Otherwise it opens a window, which takes the names of libraries from standard input.
#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "desktop/system/output_file.hpp"
#include "desktop/system/signals.hpp"
#include "formats/errors.hpp"
#include "formats/replay_syntax.hpp"
#include "formats/wav.hpp"
#include "view/loaded_design.hpp"
#include "view/stay_responsive.hpp"
#include "view/viewer_window.hpp"

namespace mazerunner {
namespace {

// What is not wanted is empty.
struct ViewOptions {
  std::string library;
  std::string simulated;  // the same design with its VHDL in GHDL's simulator
  std::string title;
  std::string hold = "-";
  std::string screenshot;
  std::string wav;
  std::string trace;
  std::optional<std::uint32_t> frames;
  std::optional<std::pair<int, int>> size;
};

ViewOptions read_options(int argc, char** argv) {
  ViewOptions options;
  CLI::App parser;
  parser.add_option("--library", options.library);
  parser.add_option("--simulated", options.simulated);
  parser.add_option("--title", options.title);
  parser.add_option("--hold", options.hold);
  parser.add_option("--screenshot", options.screenshot);
  parser.add_option("--wav", options.wav);
  parser.add_option("--trace", options.trace);
  parser.add_option("--frames", options.frames);
  parser.add_option("--size", options.size)->delimiter('x');
  parser.parse(argc, argv);
  return options;
}

std::unique_ptr<OutputFile> open_output(const std::string& path) {
  return path.empty() ? nullptr : std::make_unique<OutputFile>(path);
}

// A translation is first run only to be checked, since an output that is a pipe cannot be taken
// back.
DesignMaker checked_design(const ViewOptions& options, BenchSettings settings,
                           const StopFlag& stop) {
  if (options.simulated.empty()) return fast_design(options.library, nullptr);
  if (options.library.empty()) return simulated_design(options.simulated);

  tell("GHDL's simulator is checking the translation");
  TranslationCheck check;
  check.compare_with(load_library(options.simulated));
  const auto catch_up = [&] {
    while (check.is_behind() && !stop) check.go_on(std::chrono::milliseconds(20));
  };
  settings.trace.clear();
  try {
    DesignBench bench(fast_design(options.library, &check), settings);
    for (std::uint32_t frame = 0; frame != options.frames && !check.has_ended() && !stop; ++frame) {
      bench.run_frame(settings.inputs);
      catch_up();
    }
  } catch (const std::runtime_error&) {
    catch_up();  // if the fault is not the translation's, the real run will meet it again
  }
  if (stop) throw Interrupted();
  if (check.has_found_a_difference()) return simulated_design(options.simulated);
  if (!check.has_ended()) {
    tell(fmt::format("GHDL's simulator agrees on all {} clocks", check.clocks_compared()));
  }
  return fast_design(options.library, nullptr);
}

void view(const ViewOptions& options, const StopFlag& stop) {
  BenchSettings settings;
  settings.inputs.pads = std::get<ReplayStep>(parse_replay_line("1 " + options.hold)).pads;
  if (options.size) settings.size = {options.size->first, options.size->second};
  const auto screenshot = open_output(options.screenshot);
  const auto wav = open_output(options.wav);
  const auto trace = open_output(options.trace);
  refuse_if(trace && trace->draft().empty(), "--trace needs a regular file");
  if (trace) settings.trace = trace->draft().string();
  if (wav) wav->write(wav_header(kSampleRate));

  std::unique_ptr<DesignBench> headless;
  std::optional<ViewerWindow> window;
  if (options.library.empty() && options.simulated.empty()) {
    window.emplace(options.title, settings, stop);
  } else {
    // A signal lets the frame end, so that the files are whole, but does not wait long for that.
    while_design_runs = [&stop, deadline = std::optional<Pacer::Clock::time_point>()]() mutable {
      if (!stop) return;
      if (!deadline) deadline = Pacer::Clock::now() + std::chrono::seconds(1);
      if (Pacer::Clock::now() > *deadline) throw Interrupted();
    };
    headless = start_bench(checked_design(options, settings, stop), settings);
  }

  Bitmap last;
  std::uint32_t frame = 0;
  while (frame != options.frames && !stop && !(window && window->is_closed())) {
    if (headless) headless->run_frame(settings.inputs);
    const DesignBench* bench = window ? window->run_frame() : headless.get();
    if (bench == nullptr) continue;
    ++frame;
    if (wav) wav->write(wav_samples(bench->samples()));
    if (screenshot) last = bench->picture();
  }

  const bool cut_short = stop && headless;
  if (headless && !stop && headless->picture().is_black()) tell(headless->black_remark());
  headless.reset();  // which completes the trace
  if (screenshot) screenshot->write(last.png());
  if (wav) wav->write_at(0, wav_header(kSampleRate, wav->size()));
  for (OutputFile* file : {screenshot.get(), wav.get(), trace.get()}) {
    if (file != nullptr) file->commit();
  }
  if (cut_short) throw Interrupted();
}

}  // namespace
}  // namespace mazerunner

int main(int argc, char** argv) {
  using namespace mazerunner;
  try {
    view(read_options(argc, argv), catch_signals());
    return 0;
  } catch (const std::bad_alloc&) {
    tell("the design is too large for this computer's memory");
    return 1;
  } catch (const std::exception& error) {
    tell(error.what());
    return dynamic_cast<const BadInput*>(&error) != nullptr ? 2 : 1;
  }
}
