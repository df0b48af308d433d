// Reads a replay as a stream, never further than the line that it was asked for.
#include "formats/replay_reader.hpp"

#include <fmt/format.h>

#include <utility>

#include "formats/errors.hpp"
#include "formats/replay_mistakes.hpp"

namespace mazerunner {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

// These are refused even in a comment: with carriage returns alone for line endings, a first
// comment would swallow the whole file.
void check_text(std::string_view text) {
  if (text.size() > kLongestReplayLine) {
    throw BadInput(fmt::format("the line is longer than {} bytes", kLongestReplayLine));
  }
  if (text.find('\r') != std::string_view::npos) {
    throw BadInput("a carriage return without a line feed; end lines with LF or CRLF");
  }
}

ReplayLine parse_or_explain(std::string_view text) {
  try {
    return parse_replay_line(text);
  } catch (const BadInput& error) {
    throw BadInput(fmt::format("{} ({})", error.what(), advice_for(text)));
  }
}

}  // namespace

ReplayReader::ReplayReader(std::streambuf& source, std::string name, Warn warn)
    : source_(source), name_(std::move(name)), warn_(std::move(warn)) {}

std::optional<Edition> ReplayReader::edition() {
  while (!edition_ && !seed_ && frames_ == 0 && !ended_) read_entry();
  return edition_;
}

std::optional<std::uint32_t> ReplayReader::seed() {
  while (!seed_ && frames_ == 0 && !ended_) read_entry();
  return seed_;
}

std::optional<ReplayStep> ReplayReader::next() {
  while (!waiting_step_ && !ended_) read_entry();
  return std::exchange(waiting_step_, std::nullopt);
}

void ReplayReader::read_entry() {
  ended_ = !read_line();
  try {
    check_text(text_);
    accept(parse_or_explain(text_));
  } catch (const BadInput& error) {
    refuse(error.what());
  }
}

// Returns whether more lines may follow. Gives up on a line as soon as it must be too long.
bool ReplayReader::read_line() {
  constexpr std::size_t kMostKept = kByteOrderMark.size() + kLongestReplayLine + sizeof "\r";
  constexpr int kEnd = std::streambuf::traits_type::eof();
  ++line_number_;
  text_.clear();
  int byte = 0;
  while (text_.size() < kMostKept && (byte = source_.sbumpc()) != kEnd && byte != '\n') {
    if (byte == 0) refuse("a zero byte; a replay is UTF-8 text, not UTF-16 or binary");
    text_ += static_cast<char>(byte);
  }
  if (line_number_ == 1 && text_.starts_with(kByteOrderMark)) text_.erase(0, kByteOrderMark.size());
  if (text_.ends_with('\r')) text_.pop_back();
  return byte != kEnd;
}

void ReplayReader::accept(const ReplayLine& line) {
  if (const auto* version = std::get_if<VersionLine>(&line)) {
    if (edition_ || seed_ || frames_ > 0) {
      throw BadInput(fmt::format("'{}' must come first, and only once", kReplayMagic));
    }
    edition_ = version->edition;
  } else if (const auto* seed_line = std::get_if<SeedLine>(&line)) {
    if (seed_ || frames_ > 0) throw BadInput("'seed' must come before the frames, and only once");
    seed_ = seed_line->seed;
  } else if (const auto* step = std::get_if<ReplayStep>(&line)) {
    if (step->frames > kLongestReplay - frames_) {
      throw BadInput(fmt::format("the replay is longer than 24 hours ({} frames)", kLongestReplay));
    }
    frames_ += step->frames;
    waiting_step_ = *step;
    const bool is_pad_1_alone = step->pads[0] != Buttons::None && step->pads[1] == Buttons::None;
    if (warn_ && is_pad_1_alone && has_empty_cell_after_frames(text_)) {
      std::exchange(warn_, {})(
          fmt::format("{}:{}: two tabs do not make an empty column, so {} goes to pad 1, here and "
                      "on any such line below; write '-' for a pad with no buttons",
                      name_, line_number_, button_names(step->pads[0])));
    }
  }
}

void ReplayReader::refuse(const std::string& cause) const {
  throw BadInput(fmt::format("{}:{}: {}", name_, line_number_, cause));
}

}  // namespace mazerunner
