// viewer LIBRARY TITLE HOLD SCREENSHOT WAV TRACE FRAMES, as scripts/view/ starts it. What is not
// wanted is empty. Without a library it opens a window, which takes libraries from standard input.
#include "desktop/system/output_file.hpp"
#include "desktop/system/signals.hpp"
#include "formats/errors.hpp"
#include "formats/numbers.hpp"
#include "formats/png.hpp"
#include "formats/replay_syntax.hpp"
#include "formats/wav.hpp"
#include "view/loaded_design.hpp"
#include "view/viewer_window.hpp"

namespace mazerunner {
namespace {

std::unique_ptr<OutputFile> open_output(const std::string& path) {
  return path.empty() ? nullptr : std::make_unique<OutputFile>(path);
}

void view(const std::vector<std::string>& arguments, const StopFlag& stop) {
  const std::string& library = arguments.at(0);
  const std::optional<std::uint32_t> frames = to_number(arguments.at(6));
  const Pads held = std::get<ReplayStep>(parse_replay_line("1 " + arguments.at(2))).pads;
  const auto screenshot = open_output(arguments.at(3));
  const auto wav = open_output(arguments.at(4));
  const auto trace = open_output(arguments.at(5));
  refuse_if(trace && trace->draft().empty(), "--trace needs a regular file");
  if (wav) wav->write(wav_header(kSampleRate));

  std::unique_ptr<DesignBench> headless;
  std::optional<ViewerWindow> window;
  if (library.empty()) {
    window.emplace(arguments.at(1));
  } else {
    headless = load_design(library, trace ? trace->draft().string() : "");
  }

  Picture last;
  for (std::uint32_t frame = 0; frame != frames && !stop && !(window && window->is_closed());) {
    if (headless) headless->run_frame(held);
    const DesignBench* bench = window ? window->run_frame() : headless.get();
    if (bench == nullptr) continue;
    ++frame;
    if (wav) wav->write(wav_samples(bench->samples()));
    if (screenshot) last = bench->picture();
  }

  const bool cut_short = stop && headless;
  headless.reset();  // which completes the trace
  if (screenshot) screenshot->write(encode_png(last));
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
    view({argv + 1, argv + argc}, catch_signals());
    return 0;
  } catch (const std::exception& error) {
    tell(error.what());
    return dynamic_cast<const BadInput*>(&error) != nullptr ? 2 : 1;
  }
}
