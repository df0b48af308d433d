// One run of the game, from its inputs through the console to its files.
#include "app/session.hpp"

#include <fmt/core.h>

#include <limits>

#include "app/messages.hpp"
#include "formats/errors.hpp"

namespace mazerunner {
namespace {

std::optional<SavedFlash> open_save_file(const Options& options) {
  if (options.save.empty()) return std::nullopt;
  return SavedFlash(options.save);
}

FrameRange frames_to_trace(const Options& options) {
  return options.trace_frames.value_or(FrameRange{0, std::numeric_limits<std::uint32_t>::max()});
}

std::unique_ptr<Console> choose_console(const Options& options, std::uint32_t seed,
                                        const std::filesystem::path& trace_file) {
  const Engine engine = options.engine.value_or(default_engine());
  if (options.no_video) return make_no_video_console(seed, engine);
  if (trace_file.empty()) return make_console(seed, engine);
  const FrameRange frames = frames_to_trace(options);
  return make_traced_console(seed, {trace_file, frames.first, frames.last});
}

}  // namespace

Session::Session(const Options& options, const StopFlag& stop)
    : options_(options),
      script_(options, stop),
      saved_flash_(open_save_file(options)),
      outputs_(options, script_.seed(), stop),
      console_(choose_console(options, script_.seed(), outputs_.trace_draft())) {
  if (saved_flash_) saved_flash_->load_into(*console_);
}

bool Session::run_frame(const Pads& live, Raster raster) {
  if (frames_run_ == options_.frames) return false;
  std::optional<Pads> scripted;
  try {
    scripted = script_.next(*console_);
  } catch (const Interrupted&) {
    return false;
  }
  if (!scripted && options_.headless && !options_.replay.empty()) return false;

  const Pads pads = scripted.value_or(live);
  if (must_draw(raster)) {
    console_->run_frame(pads);
  } else {
    console_->run_frame_undrawn(pads);
  }
  ++frames_run_;

  if (saved_flash_) saved_flash_->follow(*console_);
  outputs_.add_frame(pads, *console_);
  if (script_.may_wait() || !options_.headless) outputs_.flush();
  return true;
}

bool Session::must_draw(Raster wish) const {
  if (frames_run_ + 1 == options_.frames) return true;  // for the screenshot
  if (options_.trace.empty()) return wish == Raster::Draw;
  const FrameRange traced = frames_to_trace(options_);
  if (traced.first <= frames_run_ && frames_run_ <= traced.last) return true;
  // The traced model is slow, so it hurries through the other frames if nobody would see them.
  const bool unseen = options_.headless && options_.screenshot.empty() && options_.wav.empty();
  return wish == Raster::Draw && !unseen;
}

std::optional<std::uint32_t> Session::frames_expected() const {
  const std::optional<std::uint32_t> replay = script_.replay_frames();
  return replay && (!options_.frames || replay < options_.frames) ? replay : options_.frames;
}

void Session::finish() {
  outputs_.add_last_picture(console_->picture());
  if (saved_flash_) saved_flash_->finish(*console_);
  console_.reset();  // which completes the trace
  if (!options_.trace.empty() && frames_to_trace(options_).first >= frames_run_) {
    throw BadInput(
        fmt::format("there is nothing to trace: the run ended after {} frames", frames_run_));
  }
  outputs_.commit();
  if (frames_run_ == 0 && options_.frames != 0U) tell("the replay has no frames");
}

std::filesystem::path Session::abandon() noexcept {
  if (saved_flash_ && console_ && frames_run_ > 0) {
    despite_failure([this] { saved_flash_->finish(*console_); });
  }
  return outputs_.salvage();
}

}  // namespace mazerunner
