// The files that a run writes. One that fails is reported, keeps what it has as a draft, and does
// not affect the others.
#include "desktop/run/outputs.hpp"

#include <fmt/format.h>

#include "formats/errors.hpp"
#include "formats/png.hpp"
#include "formats/wav.hpp"
#include "session/rewinder.hpp"

namespace mazerunner {

Outputs::Outputs(const Options& options, PowerUp power_up, const StopFlag& stop, Messages& messages)
    : messages_(messages),
      record_(open(options.record, stop, "recording")),
      log_(open(options.state_log, stop, "state log")),
      screenshot_(open(options.screenshot, stop, "screenshot")),
      wav_(open(options.wav, stop, "sound")),
      trace_(open(options.trace, stop, "trace")),
      recording_(power_up),
      keeps_marks_(!options.headless) {
  if (trace_ != nullptr && trace_->file.draft().empty()) {
    throw BadInput("--trace needs a regular file, which " + options.trace + " is not");
  }
  if (wav_ != nullptr) wav_->file.write(wav_header(kSampleRate));
}

Outputs::Output* Outputs::open(const std::string& path, const StopFlag& stop, const char* title) {
  return path.empty() ? nullptr : &all_.emplace_back(path, stop, title);
}

template <typename Action>
void Outputs::attempt(Output* output, Action action) {
  if (output == nullptr || output->failed) return;
  try {
    action();
  } catch (const std::runtime_error& error) {
    give_up(*output, error);
  }
}

void Outputs::give_up(Output& output, const std::exception& cause) {
  output.failed = true;
  const std::string draft = output.file.keep_draft().string();
  messages_.fail(cause,
                 draft.empty() ? "" : fmt::format("; the {} so far is in {}", output.title, draft));
}

std::filesystem::path Outputs::trace_draft() const {
  return trace_ == nullptr ? std::filesystem::path() : trace_->file.draft();
}

void Outputs::give_up_trace(const std::exception& cause) {
  trace_->file.discard_draft();  // no part of a trace can be opened
  give_up(*trace_, cause);
}

void Outputs::add_frame(const Pads& pads, const Console& console) {
  has_frames_ = true;
  attempt(record_, [&] { recording_.add_frame(pads); });
  attempt(log_, [&] {
    log_->file.write(
        state_log_.line(console.state(), console.pieces(), console.walls(), console.chalk()));
  });
  attempt(wav_, [&] { wav_->file.write(wav_samples(console.samples())); });
  if (!keeps_marks_) return;

  const auto size = [](const Output* output) {
    return output == nullptr ? 0 : output->file.size();
  };
  marks_.push_back({size(log_), size(wav_)});
  if (marks_.size() > std::size_t{2} * Rewinder::kLongest) marks_.pop_front();
}

std::string Outputs::obstacle_to_rewinding() const {
  for (const Output& output : all_) {
    const bool is_stream = output.file.draft().empty() && &output != screenshot_;
    if (!output.failed && (is_stream || &output == trace_))
      return std::string("the ") + output.title;
  }
  return {};
}

void Outputs::take_back(int frames, const Console& console) {
  marks_.resize(marks_.size() - frames);
  const Mark& mark = marks_.back();
  attempt(record_, [&] {
    recording_.take_back(frames);
    record_->file.cut_to(
        std::min<std::uint64_t>(record_->file.size(), recording_.finished_lines().size()));
  });
  flush_recording();
  attempt(log_, [&] {
    log_->file.cut_to(mark.log);
    // So that it remembers this frame's walls and chalk as the last that it gave.
    state_log_.line(console.state(), console.pieces(), console.walls(), console.chalk());
  });
  attempt(wav_, [&] { wav_->file.cut_to(mark.wav); });
}

void Outputs::add_last_picture(Console& console) {
  attempt(screenshot_, [&] {
    if (!has_frames_) throw BadInput("--screenshot needs a frame, but the run had none");
    console.draw_last_frame();
    screenshot_->file.write(encode_png(console.picture()));
  });
}

// The log is last, so that a bot that has seen a frame can count on the rest.
void Outputs::flush() {
  flush_recording();
  attempt(wav_, [this] { wav_->file.flush(); });
  attempt(log_, [this] { log_->file.flush(); });
}

// The last line is put past the end of a draft, where the next write goes over it.
void Outputs::flush_recording() {
  attempt(record_, [this] {
    OutputFile& file = record_->file;
    file.write(recording_.finished_lines().substr(file.size()));
    file.write_at(file.size(), recording_.last_line());
  });
}

bool Outputs::all_failed() const {
  return !all_.empty() && std::ranges::all_of(all_, &Output::failed);
}

void Outputs::write_endings() {
  attempt(record_, [this] { record_->file.write(recording_.text().substr(record_->file.size())); });
  attempt(wav_, [this] { wav_->file.write_at(0, wav_header(kSampleRate, wav_->file.size())); });
  if (recording_.is_cut_short()) {
    tell("the recording ends after 24 hours, which is the most that a replay can hold");
  }
}

void Outputs::commit() {
  write_endings();
  for (Output& output : all_) attempt(&output, [&output] { output.file.commit(); });
}

std::string Outputs::keep_drafts() {
  write_endings();
  std::string names;
  for (Output& output : all_) {
    attempt(&output, [&] {
      output.file.finish();
      const std::string draft = output.file.keep_draft().string();
      if (!draft.empty()) names += fmt::format("; the {} is in {}", output.title, draft);
    });
  }
  return names;
}

}  // namespace mazerunner
