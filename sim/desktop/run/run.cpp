// A session as the options ask for it, with its files.
#include "desktop/run/run.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <functional>
#include <limits>

#include "desktop/system/files.hpp"
#include "formats/errors.hpp"

namespace mazerunner {
namespace {

std::optional<SavedFlash> open_save_file(const Options& options, Messages& messages) {
  if (!options.save.empty()) return SavedFlash(options, messages);
  if (options.save_is_default) {
    messages.warn("best scores will not be kept: there is no home folder; set HOME, or use --save");
  }
  return std::nullopt;
}

FrameRange frames_to_trace(const Options& options) {
  return options.trace_frames.value_or(FrameRange{0, std::numeric_limits<std::uint32_t>::max()});
}

std::unique_ptr<Console> choose_console(const Options& options, PowerUp power_up,
                                        const std::filesystem::path& trace_file) {
  const Engine engine = options.engine.value_or(default_engine());
  if (options.no_video) return make_no_video_console(power_up, engine);
  if (trace_file.empty()) return make_console(power_up, engine);
  const FrameRange frames = frames_to_trace(options);
  return make_traced_console(power_up, {trace_file, frames.first, frames.last});
}

}  // namespace

Run::Run(const Options& options, const StopFlag& stop)
    : options_(options),
      stop_(stop),
      inputs_(options, stop, messages_),
      saved_flash_(open_save_file(options, messages_)),
      board_(options.board
                 ? std::make_optional<AttachedBoard>(options, inputs_.power_up(), stop, messages_)
                 : std::nullopt),
      outputs_(options, inputs_.power_up(), stop, messages_),
      console_(choose_console(options, inputs_.power_up(), outputs_.trace_draft())),
      session_(inputs_.script(), *console_, std::bind_front(&Run::add_frame, this),
               {.after_frames = options.frames,
                .with_script = options.headless && !options.replay.empty()},
               board_ ? &board_->mirror() : nullptr) {
  if (saved_flash_) saved_flash_->load_into(*console_);
  if (board_) board_->start(*console_);
  if (!board_ && !options.headless && options.trace.empty()) session_.allow_rewinding();
  if (const std::string remark = inputs_.remark_on_edition(); !remark.empty())
    messages_.warn(remark);
}

bool Run::run_frame(const Pads& live, Raster raster) {
  if (board_ && !board_->agrees() && options_.headless) return false;
  if (options_.headless && !saved_flash_ && !board_ && outputs_.all_failed()) return false;
  was_rewinding_ = false;
  return session_.run_frame(live, must_draw(raster) ? Raster::Draw : Raster::Skip);
}

void Run::rewind() {
  const bool begins = !std::exchange(was_rewinding_, true);
  if (const std::string obstacle = outputs_.obstacle_to_rewinding(); !obstacle.empty()) {
    if (begins) messages_.warn("cannot rewind, as " + obstacle + " cannot be taken back");
    return;
  }
  const int frames = session_.go_back(Rewinder::kFramesAStep);
  if (frames > 0) outputs_.take_back(frames, *console_);
  if (saved_flash_) saved_flash_->follow(*console_);
  announce_forfeit();
}

void Run::announce_forfeit() {
  const bool is_unranked = session_.is_unranked();
  if (is_unranked && !was_unranked_) messages_.notify("rewound: this game sets no best score");
  was_unranked_ = is_unranked;
}

void Run::add_frame(const Pads& pads, Console& console) {
  announce_forfeit();
  if (saved_flash_) saved_flash_->follow(console);
  outputs_.add_frame(pads, console);
  if (inputs_.may_wait() || !options_.headless || !options_.trace.empty()) {
    outputs_.flush();
  } else if (frames_run() % kFramesPerSecond == 0) {
    outputs_.flush_recording();
  }
}

bool Run::must_draw(Raster wish) const {
  if (options_.trace.empty()) return wish == Raster::Draw;
  const FrameRange traced = frames_to_trace(options_);
  if (traced.first <= frames_run() && frames_run() <= traced.last) return true;
  // The traced model is slow, so it hurries through the other frames if nobody would see them.
  const bool unseen = options_.headless && options_.wav.empty();
  return wish == Raster::Draw && !unseen;
}

std::optional<std::uint32_t> Run::frames_expected() const {
  const std::optional<std::uint32_t> replay = inputs_.replay_frames();
  return replay && (!options_.frames || replay < options_.frames) ? replay : options_.frames;
}

ExitStatus Run::finish() {
  finish_with_board();
  finish_with_console();
  outputs_.commit();
  if (frames_run() == 0 && options_.frames != 0U) tell("the replay has no frames");
  return messages_.status();
}

void Run::abandon(const std::string& cause) {
  if (frames_run() == 0) return tell(cause);
  finish_with_console();
  tell(cause + outputs_.keep_drafts());
}

void Run::finish_with_board() {
  try {
    if (board_ && !stop_) board_->finish(*console_);
  } catch (const std::runtime_error& error) {
    messages_.fail(error);
  }
}

void Run::finish_with_console() {
  if (!console_) return;
  outputs_.add_last_picture(*console_);
  try {
    if (saved_flash_) saved_flash_->finish(*console_);
  } catch (const std::runtime_error& error) {
    messages_.fail(error);
  }
  if (!options_.trace.empty()) finish_trace();
}

void Run::finish_trace() {
  errno = 0;
  console_.reset();  // Verilator now completes the file, and reports no failed write
  if (means_full_disk(errno)) {
    outputs_.give_up_trace(std::runtime_error("cannot write the whole trace; is the disk full?"));
  } else if (frames_to_trace(options_).first >= frames_run()) {
    outputs_.give_up_trace(BadInput(
        fmt::format("there is nothing to trace: the run ended after {} frames", frames_run())));
  }
}

}  // namespace mazerunner
