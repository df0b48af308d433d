// The files that a run writes. None replaces an existing file until all of them are complete.
#include "app/outputs.hpp"

#include "app/messages.hpp"
#include "formats/errors.hpp"
#include "formats/fst.hpp"
#include "formats/png.hpp"

namespace mazerunner {

Outputs::Outputs(const Options& options, std::uint32_t seed, const StopFlag& stop)
    : record_file_(open(options.record, stop)),
      log_file_(open(options.state_log, stop)),
      screenshot_file_(open(options.screenshot, stop)),
      wav_file_(open(options.wav, stop)),
      trace_file_(open(options.trace, stop)) {
  if (trace_file_ != nullptr && trace_file_->draft().empty()) {
    throw BadInput("--trace needs a regular file, which " + options.trace + " is not");
  }
  if (record_file_ != nullptr) recording_.emplace(*record_file_, seed);
  if (wav_file_ != nullptr) wav_.emplace(*wav_file_, kSampleRate);
}

OutputFile* Outputs::open(const std::string& path, const StopFlag& stop) {
  return path.empty() ? nullptr : &files_.emplace_back(path, &stop);
}

std::filesystem::path Outputs::trace_draft() const {
  return trace_file_ == nullptr ? std::filesystem::path() : trace_file_->draft();
}

void Outputs::add_frame(const Pads& pads, const Console& console) {
  has_frames_ = true;
  if (recording_) recording_->add_frame(pads);
  if (log_file_ != nullptr) {
    log_file_->write(log_.line(console.state(), console.walls(), console.chalk()));
  }
  if (wav_) wav_->add(console.samples());
}

void Outputs::flush() {
  if (record_file_ != nullptr) record_file_->flush();
  if (log_file_ != nullptr) log_file_->flush();
}

void Outputs::add_last_picture(const Picture& picture) {
  if (screenshot_file_ == nullptr) return;
  if (!has_frames_) throw BadInput("--screenshot needs a frame, but the run had none");
  write_png(*screenshot_file_, picture);
}

void Outputs::commit() {
  if (recording_) recording_->end_line();
  if (wav_) wav_->finish();
  if (trace_file_ != nullptr && !is_complete_fst(trace_file_->draft())) {
    throw std::runtime_error("cannot write the whole trace; is the disk full?");
  }
  for (OutputFile& file : files_) file.finish();
  for (OutputFile& file : files_) file.commit();
  if (recording_ && recording_->cut_short()) {
    tell("the recording ends after 24 hours, which is the most that a replay can hold");
  }
}

std::filesystem::path Outputs::salvage() noexcept {
  if (!has_frames_) return {};
  if (log_file_ != nullptr) despite_failure([this] { log_file_->flush(); });
  const bool complete = recording_ && despite_failure([this] {
                          recording_->end_line();
                          record_file_->finish();
                        });
  return complete ? record_file_->keep_draft() : std::filesystem::path();
}

}  // namespace mazerunner
