// The PC's end of the link: bytes in, bytes out, and every frame's report once and in order.
#include "link/board_link.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace mazerunner {
namespace {

constexpr int kCommandsPerFrame = 3;  // the line has room for three and a half
constexpr int kPromptsPerBoot = 18;   // the game gives a busy flash chip 4.25 s
constexpr int kRoundTrip = 7;         // frames: 50 ms of delay, a USB bridge's and both packets
constexpr int kMostRetries = 64;      // 15 s of restarts, which a board ignores while it saves
constexpr int kLostToOneBit = 2;      // packets: a flipped end flag joins two

bool is_soon_after_0(std::uint64_t frame) { return frame % 256 < 128; }

}  // namespace

void BoardLink::receive(std::span<const std::uint8_t> bytes) {
  for (const std::uint8_t byte : bytes) {
    const std::optional<Reply> reply = reader_.take(byte);
    if (!reply) continue;
    ++packets_;
    std::visit([this](const auto& each) { follow(each); }, *reply);
  }
}

void BoardLink::prompt() {
  ++prompts_;
  // A board that reads its flash after a restart is silent too, and must be left to finish.
  if (restart_ && !hello_ && prompts_ % kPromptsPerBoot != 0) return;
  greeting_due_ = !hello_;
  if (is_running()) reset_watch_.note_break();
  // Any command wakes a board, so a step goes again only if there is no new one.
  if (next_step_ >= steps_queued()) next_step_ = frames_;
  since_.resend = kRoundTrip;
  held_sent_.reset();
  allowance_ = 1;
}

void BoardLink::restart(PowerUp power_up, bool with_flash) {
  restart_ = restart_command(power_up, with_flash);
  hello_.reset();
  prompts_ = 0;
  greeting_due_ = true;
  since_ = {.resend = kRoundTrip, .report_0 = kRoundTrip, .rewind = kRoundTrip};
}

void BoardLink::hold(const Pads& pads) {
  if (!held_) held_.emplace();
  held_->hold(pads);
}

void BoardLink::follow(const hello_t& hello) {
  // Another version's hello may have any length, so a packet that damage has cut short can pass for
  // one. It counts only in answer to the greeting, and only when it comes a second time.
  if (hello.version != kLinkVersion) {
    if (restart_ || other_versions_.insert(hello.version).second) return;
  }
  if (is_running() && hello.restarted == 0) {
    throw std::runtime_error("a button on the board has restarted it while the replay was waiting");
  }
  if (hello_ || restart_.has_value() != (hello.restarted != 0)) return;
  hello_ = hello;
  reader_ = {};  // what the restart cut short was no fault of the cable
  greeting_due_ = false;
  retries_ = 0;
  allowance_ = kCommandsPerFrame;
}

void BoardLink::follow(const report_t& report) {
  if (!is_running()) return frame_passed();
  const int ahead = static_cast<std::int8_t>(report.frame - frames_);
  const std::int64_t frame = static_cast<std::int64_t>(frames_) + ahead;
  const bool in_play = held_.has_value();
  if (!in_play && std::cmp_greater_equal(frame, steps_queued())) throw BoardWasReset();
  if (ahead > kLostToOneBit) reset_watch_.note_break();
  reset_watch_.note_report(report, count_is_lost_ ? std::nullopt : std::optional(frame), in_play);
  if (count_is_lost_) return frame_passed();

  keep(frame, report);
  if (ahead < 0) return;  // it was sent again
  frames_ = frame + 1;
  if (in_play) held_->board_used(pads_in(report));
  frame_passed();
}

void BoardLink::keep(std::uint64_t frame, const report_t& report) {
  if (frame >= complete_) reports_.emplace(frame, report);
  for (; reports_.contains(complete_); ++complete_) {
    if (!steps_.empty()) steps_.pop_front();
    retries_ = 0;
  }
}

// Four bytes of a damaged report can pass for this packet. So no step is forgotten on its word, and
// the next true one puts `frames_` right again.
void BoardLink::follow(const waiting_t& waiting) {
  if (!is_running()) return frame_passed();
  reset_watch_.note_waiting();
  const std::uint64_t due = complete_ + (waiting.frame - complete_) % (1U << waiting_t::kBits);
  if (due <= steps_queued()) frames_ = due;
  // The board takes steps only in order, so all that followed a lost one must be sent again.
  if (next_step_ > frames_ && since_.rewind >= kRoundTrip) {
    next_step_ = frames_;
    since_.rewind = 0;
    ++retries_;
  }
  frame_passed();
}

void BoardLink::frame_passed() {
  // A very slow board is prompted within each frame, and those commands fill its line too.
  allowance_ = std::max(1, kCommandsPerFrame - std::exchange(prompts_, 0));
  for (int* frames : {&since_.restart, &since_.resend, &since_.report_0, &since_.rewind}) {
    *frames = std::min(*frames + 1, 2 * kRoundTrip);
  }
  if (restart_ && !hello_ && since_.restart == 2 * kRoundTrip) greeting_due_ = true;
  held_sent_.reset();
  give_up_if_hopeless();
}

void BoardLink::give_up_if_hopeless() const {
  const bool is_beyond_resending =
      count_is_lost_ || frames_ > complete_ + std::uint64_t{2} * kResendFrames;
  const bool has_tried_enough = retries_ > kMostRetries;
  if ((is_beyond_resending && !reset_watch_.in_doubt()) ||
      (has_tried_enough && complete_ < frames_)) {
    throw std::runtime_error("too much was lost on the way from the board; try another cable");
  }
  if (!has_tried_enough) return;
  throw std::runtime_error(hello_ ? "too much was lost on the way to the board; try another cable"
                                  : "the board does not confirm its restart; try another cable");
}

std::optional<command_t> BoardLink::next_command() {
  using enum command_kind_e;
  if (std::exchange(greeting_due_, false)) {
    since_.restart = 0;
    if (restart_) ++retries_;
    return restart_.value_or(command_t{.kind = Identify});
  }
  if (!is_running() || allowance_ == 0) return std::nullopt;

  next_step_ = std::max({next_step_, frames_, complete_});
  // A Resend cancels the one before, so it must not pass over a report 0 that has been asked for.
  const bool needs_report_0 = held_ && reset_watch_.in_doubt();
  const bool may_resend = !needs_report_0 || !is_soon_after_0(complete_);
  std::optional<command_t> command;
  if (needs_report_0 && since_.report_0 >= kRoundTrip) {
    since_.report_0 = 0;
    command = command_with_pads(Resend, {}, 0);
  } else if (complete_ < frames_ && may_resend && since_.resend >= kRoundTrip) {
    since_.resend = 0;
    ++retries_;
    command = command_with_pads(Resend, {}, complete_);
  } else if (next_step_ < steps_queued()) {
    if (next_step_ == frames_) since_.rewind = 0;
    command = command_with_pads(Step, steps_[next_step_ - complete_], next_step_);
    ++next_step_;
  } else if (const auto pads = held_ ? std::optional(held_->take()) : std::nullopt;
             pads && pads != held_sent_) {
    held_sent_ = pads;
    command = command_with_pads(Hold, *pads);
  }
  if (command) --allowance_;
  return command;
}

Bytes BoardLink::take_output() {
  Bytes output;
  while (const std::optional<command_t> command = next_command()) {
    const Bytes bytes = encode(*command);
    output.insert(output.end(), bytes.begin(), bytes.end());
  }
  return output;
}

std::optional<report_t> BoardLink::take_report() {
  if (reports_waiting() == 0) return std::nullopt;
  return reports_.extract(taken_++).mapped();
}

}  // namespace mazerunner
