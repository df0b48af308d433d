// Between frames the beam rests at the end of a picture. An extra tick that comes together with
// the vertical blank counts once, so frames of every kind can follow each other.
#include "rig/rig.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace mazerunner {
namespace {

constexpr int kTickClocks = 4;
constexpr int kStagingClocks = 160;  // vblank_test checks that `screens` needs fewer
constexpr int kQuietFlashClocks = 8;
constexpr std::uint8_t kIdleFlashPins = 0b100;  // deselected, and SCK low

}  // namespace

Rig::Rig(std::uint32_t seed, InitialValues initial) : chip_(make_chip(default_engine(), initial)) {
  inputs_.seed = seed;
  reset();
}

void Rig::reset() {
  constexpr int kShortestReset = 8;
  std::array<VgaPins, kPixelsPerSystemClock> video{};
  inputs_.reset = true;
  inputs_.extra_tick = false;
  drive();
  for (int i = 0; i < kShortestReset; ++i) drive_flash(flash_, chip_->run(video).flash);
  inputs_.reset = false;
  outputs_ = {};
  drive();
  monitor_ = {};
  speaker_ = {};
  state_ = decode_status(chip_->status());
  beam_waited_ = false;
}

void Rig::run_frame(const Pads& pads) {
  constexpr int kLongestBoot = 10 * kFramesPerSecond;
  const std::uint32_t before = steps();
  for (int tries = before == 0 ? kLongestBoot : 1; tries > 0 && steps() == before; --tries) {
    run_sixtieth(pads);
  }
  if (steps() != before + 1) {
    throw std::runtime_error("frame " + std::to_string(before) + " did not take one step");
  }
}

void Rig::run_sixtieth(const Pads& pads) {
  if (clocks_ == Clocks::Both) {
    if (beam_waited_ && !monitor_.locked()) draw();
    start_frame(pads, beam_waited_);
    sweep(true);
  } else {
    start_frame(pads, true);
    if (clocks_ == Clocks::StepOnly) run_step(kStagingClocks);
    while (clocks_ == Clocks::System && audio_.size() < kSystemClocksPerFrame) {
      follow(chip_->run_without_video());
    }
  }
  beam_waited_ = clocks_ != Clocks::Both;
  state_ = decode_status(chip_->status());
  if (audio_.size() >= kSystemClocksPerFrame) {
    speaker_.play(std::span(audio_).last<kSystemClocksPerFrame>());
  }
}

void Rig::fast_forward(int frames) {
  for (; frames > 2; --frames) {
    start_frame({}, true);
    run_step(0);
    beam_waited_ = true;
  }
  for (; frames > 0; --frames) run_frame({});
}

void Rig::begin_frame(int system_clocks) {
  start_frame({}, true);
  for (int i = 0; i < system_clocks; ++i) follow(chip_->run_without_video());
}

const Picture& Rig::draw() {
  sweep(false);
  return picture();
}

void Rig::start_frame(const Pads& pads, bool extra_tick) {
  for (std::size_t i = 0; i < pads_.size(); ++i) {
    pads_[i].advance(kSystemClocksPerFrame * kSystemClockPeriod);
    pads_[i].hold(pads[i]);
  }
  audio_.clear();
  inputs_.extra_tick = extra_tick;
  drive();
}

void Rig::run_step(int staging_clocks) {
  const std::uint32_t before = steps();
  int clocks_left = kSystemClocksPerFrame;
  for (; clocks_left > 0 && steps() == before; --clocks_left) follow(chip_->run_without_video());
  int wait = std::max(staging_clocks, kQuietFlashClocks);
  for (; clocks_left > 0 && wait > 0; --clocks_left, --wait) {
    follow(chip_->run_without_video());
    if (outputs_.flash != kIdleFlashPins) wait = std::max(wait, kQuietFlashClocks);
  }
  flash_.advance(clocks_left * kSystemClockPeriod);
}

void Rig::sweep(bool with_system_clock) {
  constexpr int kBatch = 100;  // system clocks
  std::array<VgaPins, std::size_t{kBatch} * kPixelsPerSystemClock> video{};
  const std::uint64_t pictures = monitor_.pictures_finished();
  while (monitor_.pictures_finished() == pictures) {
    const int left = (monitor_.clocks_to_finish_picture() - 1) / kPixelsPerSystemClock + 1;
    VgaPins* end = video.data();
    for (int i = monitor_.locked() ? std::min(left, kBatch) : kBatch; i > 0; --i) {
      chip_->run_video_alone(Chip::PixelClocks(end, kPixelsPerSystemClock));
      end += kPixelsPerSystemClock;
      if (with_system_clock) follow(chip_->run_without_video());
    }
    monitor_.watch({video.data(), end});
    if (monitor_.fault()) throw std::runtime_error("bad video: " + monitor_.fault()->message);
  }
}

void Rig::follow(const ChipOutputs& pins) {
  const int clock = static_cast<int>(audio_.size());
  audio_.push_back(pins.audio);
  maze_.follow(pins.maze_write);
  drive_flash(flash_, pins.flash);
  const bool tick_ends = inputs_.extra_tick && clock == kTickClocks;
  const bool changed =
      pins.pad_select != outputs_.pad_select || flash_.miso() != inputs_.flash_miso;
  outputs_ = pins;
  if (tick_ends) inputs_.extra_tick = false;
  if (changed || tick_ends || disturb) drive();
  if (watch) watch(clock, pins);
}

void Rig::drive() {
  for (int port = 0; port < std::ssize(pads_); ++port) {
    pads_[port].set_select(outputs_.pad_select);
    inputs_.pad_pins[port] = pads_[port].pins();
    if (disturb) disturb(port, inputs_.pad_pins[port]);
  }
  inputs_.flash_miso = flash_.miso();
  chip_->drive(inputs_);
}

}  // namespace mazerunner
