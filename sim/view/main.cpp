// The program that sim/view/builder/ starts. Given a design's library, it runs that with no window.
// Otherwise it opens a window, which takes the names of libraries from standard input.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>

#include "desktop/system/output_file.hpp"
#include "desktop/system/signals.hpp"
#include "formats/errors.hpp"
#include "formats/replay_syntax.hpp"
#include "formats/wav.hpp"
#include "view/board_log.hpp"
#include "view/loaded_design.hpp"
#include "view/scan_codes.hpp"
#include "view/stay_responsive.hpp"
#include "view/trial.hpp"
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
  std::string state_log;
  std::string type;
  std::string trial;   // a file for what a trial run finds, which is then all that is done
  std::string raster;  // likewise for where the picture is
  std::optional<int> baud;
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
  parser.add_option("--state-log", options.state_log);
  parser.add_option("--type", options.type);
  parser.add_option("--trial", options.trial);
  parser.add_option("--raster", options.raster);
  parser.add_option("--baud", options.baud);
  parser.add_option("--frames", options.frames);
  parser.add_option("--size", options.size)->delimiter('x');
  parser.parse(argc, argv);
  return options;
}

std::unique_ptr<OutputFile> open_output(const std::string& path) {
  return path.empty() ? nullptr : std::make_unique<OutputFile>(path);
}

MouseMove mouse_move_of(Buttons pad) {
  constexpr int kCountsAFrame = 4;
  const auto if_held = [pad](Buttons button, int value) { return has(pad, button) ? value : 0; };
  return {if_held(Buttons::Right, kCountsAFrame) - if_held(Buttons::Left, kCountsAFrame),
          if_held(Buttons::Up, kCountsAFrame) - if_held(Buttons::Down, kCountsAFrame),
          static_cast<std::uint8_t>(if_held(Buttons::A, MouseMove::kLeft) |
                                    if_held(Buttons::B, MouseMove::kRight) |
                                    if_held(Buttons::C, MouseMove::kMiddle))};
}

// With no window, the buttons are held throughout. They also press keys as the first frame begins,
// and the first pad moves a mouse.
UserInput input_for(std::uint32_t frame, const ViewOptions& options, const Controls& held) {
  const MouseMove mouse = mouse_move_of(held.pads[0]);
  if (frame > 0) return {.controls = held, .mouse = mouse};
  return {held, strokes_between({}, held.pads), options.type, mouse};
}

// As JSON, for sim/view/builder/trial.py.
void run_trial(const ViewOptions& options) {
  const DesignMaker maker = fast_design(options.library, nullptr);
  std::string found = "null";
  if (maker.wiring.banks == 0) {
    if (const auto resets = find_resets(maker)) {
      found = fmt::format(R"({{"inverted":{},"stopping":{}}})", resets->inverted, resets->stopping);
    }
  } else if (const auto video = find_video(maker)) {
    found = fmt::format(R"({{"hsync":{},"vsync":{},"dark":[{}],"moving":[{}]}})", video->hsync,
                        video->vsync, fmt::join(video->dark, ","), fmt::join(video->moving, ","));
  }
  write_file(options.trial, found);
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
  auto last_told = std::chrono::steady_clock::now();
  const auto catch_up = [&] {
    while (check.is_behind() && !stop) {
      check.go_on(std::chrono::milliseconds(20));
      const auto now = std::chrono::steady_clock::now();
      if (now - last_told < std::chrono::seconds(20)) continue;
      last_told = now;
      tell(fmt::format("still checking, after {} clocks", check.clocks_compared()));
    }
  };
  settings.trace.clear();
  try {
    DesignBench bench(fast_design(options.library, &check), settings);
    for (std::uint32_t frame = 0; frame != options.frames && !check.has_ended() && !stop; ++frame) {
      bench.run_frame(input_for(frame, options, settings.controls));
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

// As JSON, for sim/view/builder/for_board.py.
void measure_raster(const ViewOptions& options, const StopFlag& stop) {
  BenchSettings settings{.can_do_without_picture = false};
  if (options.size) settings.size = {options.size->first, options.size->second};
  const DesignMaker maker = checked_design(options, settings, stop);
  const auto bench = start_bench(maker, settings);
  for (std::uint32_t frame = 0; frame != options.frames; ++frame) bench->run_frame({});
  const VgaTuning& tuning = bench->tuning().value();
  const std::size_t vsync = tuning.place_of_vsync();
  write_file(options.raster,
             fmt::format(R"({{"width":{},"height":{},"line_clocks":{},"lines":{},)"
                         R"("clocks_per_pixel":{},"vsync_at":{},"vsync_level":{},)"
                         R"("is_translated":{}}})",
                         tuning.size.width, tuning.size.height, tuning.line_clocks, tuning.lines,
                         tuning.clocks_per_pixel, vsync, (tuning.frame.at(vsync) & kVgaVsyncN) != 0,
                         maker.wiring.is_translated));
}

void view(const ViewOptions& options, const StopFlag& stop) {
  const bool is_headless = !options.library.empty() || !options.simulated.empty();
  BenchSettings settings;
  settings.can_do_without_picture = options.screenshot.empty() || !is_headless;
  settings.baud = options.baud;
  settings.controls.pads = std::get<ReplayStep>(parse_replay_line("1 " + options.hold)).pads;
  if (options.size) settings.size = {options.size->first, options.size->second};
  const auto screenshot = open_output(options.screenshot);
  const auto wav = open_output(options.wav);
  const auto log = open_output(options.state_log);
  const auto trace = open_output(options.trace);
  refuse_if(trace && trace->draft().empty(), "--trace needs a regular file");
  if (trace) settings.trace = trace->draft().string();
  if (wav) wav->write(wav_header(kSampleRate));

  std::unique_ptr<DesignBench> headless;
  std::optional<ViewerWindow> window;
  if (!is_headless) {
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
    if (headless) headless->run_frame(input_for(frame, options, settings.controls));
    const DesignBench* bench = window ? window->run_frame() : headless.get();
    if (bench == nullptr) continue;
    if (log) log->write(log_line(frame, bench->board(), bench->wiring()));
    ++frame;
    if (wav) wav->write(wav_samples(bench->board().samples));
    if (screenshot) last = bench->picture();
  }

  const bool cut_short = stop && headless;
  if (headless && !stop && headless->has_picture() && headless->picture().is_black()) {
    tell(headless->black_remark());
  }
  headless.reset();  // which completes the trace
  if (screenshot) screenshot->write(last.png());
  if (wav) wav->write_at(0, wav_header(kSampleRate, wav->size()));
  for (OutputFile* file : {screenshot.get(), wav.get(), log.get(), trace.get()}) {
    if (file != nullptr) file->commit();
  }
  if (cut_short) throw Interrupted();
}

}  // namespace
}  // namespace mazerunner

int main(int argc, char** argv) {
  using namespace mazerunner;
  try {
    const ViewOptions options = read_options(argc, argv);
    if (!options.trial.empty()) {
      run_trial(options);
    } else if (!options.raster.empty()) {
      measure_raster(options, catch_signals());
    } else {
      view(options, catch_signals());
    }
    return 0;
  } catch (const std::bad_alloc&) {
    tell("the design is too large for this computer's memory");
    return 1;
  } catch (const std::exception& error) {
    tell(error.what());
    return dynamic_cast<const BadInput*>(&error) != nullptr ? 2 : 1;
  }
}
