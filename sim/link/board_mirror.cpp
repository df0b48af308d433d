// Keeps a board and the simulation on the same buttons, and compares them frame by frame.
#include "link/board_mirror.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "link/key_sender.hpp"

namespace mazerunner {
namespace {

using namespace std::chrono_literals;

constexpr auto kPollInterval = 2ms;  // how often the keys are looked at
constexpr auto kLongestPoll = 10ms;
constexpr auto kGreetingPatience = 3s;
constexpr auto kPatience = 6s;    // a flash chip can keep a restart waiting for four
constexpr auto kLongestGap = 2s;  // in play; after a longer one, frame numbers would be ambiguous
constexpr std::uint64_t kLongestLag = 300;  // frames
constexpr std::uint64_t kStrayPackets = 3;  // so many may be noise, or what a cut has left

std::string listed(std::vector<std::string> words) {
  const std::string last = std::move(words.back());
  words.pop_back();
  return words.empty() ? last : fmt::format("{} and {}", fmt::join(words, ", "), last);
}

}  // namespace

void BoardMirror::greet() {
  wait_for(Goal::Hello);
  const hello_t& hello = *link_.hello();
  if (hello.version != kLinkVersion) {
    throw std::runtime_error(
        fmt::format("the board on {} has version {} of the link, and this program version {}; "
                    "put this program's design on it with ./run flash BOARD",
                    port_->name(), hello.version, kLinkVersion));
  }
  board_ = board_name(hello);
  if (hello.sources == kDesignSources) throw BoardHasDesign(port_->name(), board_);
  if (hello.sources != sources_) {
    throw std::runtime_error(
        fmt::format("the bitstream on {} was built from other sources ({:08x}) than this program "
                    "({:08x}); replace it with ./run flash {}",
                    port_->name(), hello.sources, sources_, board_));
  }
}

BoardMirror::~BoardMirror() {
  if (!started_) return;
  try {
    // No answer is awaited, and one flipped bit can cost two packets, so each goes three times. If
    // all are lost, a wired button does the same.
    const auto send = [this](const command_t& command) {
      for (int i = 0; i < 3; ++i) port_->write(encode(command));
    };
    if (parting_restart_) send(*parting_restart_);
    send({.kind = command_kind_e::Hold});
  } catch (const std::runtime_error&) {  // the cable is out, which has been said
  }
}

void BoardMirror::restart(PowerUp power_up, bool with_flash) {
  started_ = true;
  if (!with_flash || power_up.edition != kNewestEdition) {
    parting_restart_ = restart_command({power_up.seed, kNewestEdition}, true);
  }
  link_.restart(power_up, with_flash);
}

void BoardMirror::start(Console& console) {
  wait_for(Goal::Hello);
  console.flash().load(image_with_scores(best_scores(*link_.hello())));
}

void BoardMirror::replay(const Pads& pads) {
  wait_for(Goal::Room);
  link_.queue_step(pads);
  port_->write(link_.take_output());
  buttons_.push_back(pads);
}

void BoardMirror::hold(const Pads& live) {
  if (!has_come(Goal::AllCompared)) return;  // the replay comes first
  if (!std::exchange(playing_, true)) heard_at_ = read_at_ = port_->now();
  link_.hold(live);
}

Pads BoardMirror::play(const std::function<Pads()>& live) {
  wait_for(Goal::AllCompared);
  hold(live());
  exchange(0ms);  // even with reports waiting, or the board would release the buttons
  if (link_.reports_waiting() > kLongestLag) {
    throw std::runtime_error("this PC is too slow to follow the board; close other programs");
  }
  while (!poll(Goal::Report, kPollInterval)) hold(live());
  reported_ = link_.take_report();
  return buttons_.emplace_back(pads_in(*reported_));
}

void BoardMirror::after_frame(const Console& console) {
  const signatures_t signatures = console.signatures();
  const report_t simulation{
      .picture = std::exchange(last_picture_, picture_signature(console.picture())),
      .state = signatures.state,
      .pads = command_with_pads({}, buttons_.back()).pads,
      .sound = signatures.sound};
  if (playing_) {
    compare(*reported_, simulation);
  } else {
    expected_.push_back(simulation);
  }
}

void BoardMirror::finish(Console& console) {
  if (mismatch_ || buttons_.empty()) return;
  run_closing_frame(console);
  wait_for(Goal::AllCompared);
}

// A frame's signatures come with the next frame's report, so both sides run one more.
void BoardMirror::run_closing_frame(Console& console) {
  const SavedConsole saved = console.save();
  Pads pads = buttons_.back();
  if (playing_) {
    pads = play([] { return Pads{}; });
  } else {
    replay(pads);
  }
  console.run_frame(pads);
  after_frame(console);
  console.restore(saved);
}

void BoardMirror::compare(const report_t& board, const report_t& simulation) {
  const std::uint64_t frame = compared_++;
  if (mismatch_) return;
  std::vector<std::string> different;
  if (board.state != simulation.state) different.emplace_back("state");
  if (board.picture != simulation.picture) different.emplace_back("picture");
  if (board.sound != simulation.sound) different.emplace_back("sound");
  if (frame > 0 && !different.empty()) {
    mismatch_ = {frame - 1, listed(different)};
  } else if (board.pads != simulation.pads) {
    mismatch_ = {frame, "buttons"};
  }
}

void BoardMirror::wait_for(Goal goal) {
  while (!poll(goal, kPollInterval)) continue;
}

bool BoardMirror::poll(Goal goal, std::chrono::milliseconds longest) {
  if (!has_come(goal)) exchange(longest);
  if (has_come(goal)) {
    silence_ = {};
    port_->write(link_.take_output());
    return true;
  }
  // Counted in polls, so that a program that was suspended does not blame the board.
  const std::chrono::nanoseconds before = std::exchange(polled_at_, port_->now());
  count_silence(std::min<std::chrono::nanoseconds>(polled_at_ - before, kLongestPoll));
  return false;
}

bool BoardMirror::has_come(Goal goal) {
  while (!expected_.empty() && link_.reports_waiting() > 0) {
    compare(link_.take_report().value(), expected_.front());
    expected_.pop_front();
  }
  switch (goal) {
    case Goal::Hello: return link_.hello().has_value();
    case Goal::Room: return std::ssize(expected_) < BoardLink::kLongestLead;
    case Goal::Report: return playing_ && link_.reports_waiting() > 0;
    case Goal::AllCompared: break;
  }
  return expected_.empty();
}

void BoardMirror::count_silence(std::chrono::nanoseconds time) {
  if ((silence_ + time) / kPromptInterval != silence_ / kPromptInterval) link_.prompt();
  silence_ += time;
  if (silence_ >= (board_.empty() ? kGreetingPatience : kPatience)) give_up();
}

void BoardMirror::give_up() const {
  const bool only_damage_comes =
      board_.empty() ? link_.packets() > kStrayPackets  // whole, but no hello
                     : link_.damaged_packets() > damaged_when_heard_ + kStrayPackets;
  if (only_damage_comes) {
    throw std::runtime_error(
        fmt::format("the answers of the board on {} arrive damaged; try another cable", port()));
  }
  if (board_.empty()) {
    throw NoAnswer(fmt::format(
        "MazeRunner does not answer on {}; put it on the board with ./run flash BOARD. A Tang Nano "
        "20K may first need Sipeed's update of its USB bridge's firmware: version 2024122312 has "
        "the wrong baud rate",
        port()));
  }
  throw std::runtime_error(
      fmt::format("the board on {} has stopped answering; check its cable and power", port()));
}

void BoardMirror::exchange(std::chrono::milliseconds longest) {
  port_->write(link_.take_output());
  const Bytes bytes = port_->read(longest);
  if (playing_) check_for_gap();
  const std::uint64_t packets = link_.packets();
  link_.receive(bytes);
  if (link_.packets() == packets) return;
  heard_at_ = port_->now();
  damaged_when_heard_ = link_.damaged_packets();
  if (!board_.empty()) silence_ = {};
}

// A gap is this program's doing if it spent most of that time between two reads.
void BoardMirror::check_for_gap() {
  const std::chrono::nanoseconds before = std::exchange(read_at_, port_->now());
  const std::chrono::duration<double> away = read_at_ - before;
  const std::chrono::duration<double> gap = read_at_ - heard_at_;
  if (gap <= kLongestGap) return;
  if (away > gap / 2) {
    throw std::runtime_error(
        fmt::format("this program was suspended or held up for {:.0f} s, and the board on {} has "
                    "played on without it",
                    away.count(), port()));
  }
  link_.lose_count();
}

}  // namespace mazerunner
