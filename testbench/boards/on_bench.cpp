// Runs a board by its pins' changes, and the bare core by its clocks.
#include "boards/on_bench.hpp"

#include <stdexcept>

#include "devices/gamepad_pmod.hpp"

namespace mazerunner {
namespace {

using namespace std::chrono_literals;

constexpr auto kAfterPicture = 2ms;
constexpr auto kPictureTimeout = 40ms;

}  // namespace

SpiFlash used_flash() {
  std::vector<std::uint8_t> image(SpiFlash::kImageSize, 0xFF);
  image[0] = 'M';
  image[1] = 1;
  SpiFlash flash;
  flash.load(image);
  return flash;
}

BoardOnBench::BoardOnBench(const BoardFacts& board, BenchSetup setup)
    : board_(board),
      rig_(board.make_rig(setup.pll_lock_time)),
      settled_at_(setup.pll_lock_time + kSettleTime + setup.plugged_in_after),
      stimulus_{.snap_off_attached = setup.snap_off_attached},
      receiver_(board.socket) {
  rig_->drive(stimulus_);
}

const Frame& BoardOnBench::run_frame(const BoardInputs& inputs) {
  pads_[0].hold(inputs.pads[0]);
  pads_[1].hold(inputs.pads[1]);
  stimulus_.buttons = inputs.board_buttons;
  stimulus_.test_pattern = inputs.test_pattern;
  serve_devices(probes_);
  changes_.clear();
  if (board_.has_gamepad_pmod) {
    report_from_pmod(board_.pad_ports == 0 ? inputs.pads : inputs.pmod_pads);
  }

  const Femtoseconds deadline = probes_.time + kPictureTimeout;
  const std::uint64_t pictures = receiver_.monitor().pictures_finished();
  while (receiver_.monitor().pictures_finished() == pictures) {
    if (probes_.time >= deadline) throw std::runtime_error("the board shows no picture");
    step(deadline);
  }
  frame_.picture = receiver_.monitor().picture();

  run_until(probes_.time + kAfterPicture);
  frame_.samples = board_.socket == VideoSocket::Hdmi ? receiver_.hdmi().samples() : i2s_.samples();
  frame_.flash_bytes = flash_.bytes_received();
  return frame_;
}

void BoardOnBench::run_for(Femtoseconds duration) {
  changes_.clear();
  run_until(probes_.time + duration);
}

void BoardOnBench::run_until(Femtoseconds end) {
  while (probes_.time < end) step(end);
}

void BoardOnBench::report_from_pmod(const Pads& pads) {
  run_until(settled_at_ + 100us);  // the board is out of reset
  for (const auto& [pins, duration] : gamepad_pmod::report(pads)) {
    stimulus_.gamepad_pmod = pins;
    rig_->drive(stimulus_);
    run_until(probes_.time + duration);
  }
}

void BoardOnBench::step(Femtoseconds limit) {
  const BoardPins before = probes_;
  const bool settling = before.time < settled_at_;
  probes_ = rig_->next_change(settling ? settled_at_ : limit);
  if (probes_.time < settled_at_) return;

  if (settling || probes_.packed != before.packed) changes_.push_back(probes_);
  if (settling || probes_.video() != before.video()) receiver_.watch(probes_);
  if (settling || probes_.all_but_video() != before.all_but_video()) serve_devices(probes_);
  if (probes_.i2s() != before.i2s()) i2s_.watch(probes_.i2s());
  if (!settling && probes_.audio() && !before.audio()) ++frame_.audio_pulses;
}

void BoardOnBench::serve_devices(const BoardPins& probes) {
  const auto elapsed = std::chrono::floor<std::chrono::nanoseconds>(probes.time) - devices_time_;
  devices_time_ += elapsed;
  for (const int port : {0, 1}) {
    pads_[port].advance(elapsed);
    pads_[port].set_select(probes.pad_select(port));
    stimulus_.pad_pins[port] = pads_[port].pins();
  }
  flash_.advance(elapsed);
  if (probes.time >= settled_at_) {
    flash_.set_pins(probes.flash_cs_n(), probes.flash_sck(), probes.flash_mosi());
  }
  stimulus_.flash_miso = flash_.miso();
  rig_->drive(stimulus_);
}

CoreOnBench::CoreOnBench() { chip_->reset(inputs_); }

const Frame& CoreOnBench::run_frame(const BoardInputs& inputs) {
  pads_[0].hold(inputs.pads[0]);
  pads_[1].hold(inputs.pads[1]);
  inputs_.board_buttons = inputs.board_buttons;

  const std::uint64_t pictures = monitor_.pictures_finished();
  while (monitor_.pictures_finished() == pictures) run_system_clock();
  frame_.picture = monitor_.picture();

  for (int i = 0; i < kAfterPicture / kSystemClockPeriod; ++i) run_system_clock();
  frame_.flash_bytes = flash_.bytes_received();
  return frame_;
}

void CoreOnBench::run_system_clock() {
  std::array<VgaPins, kPixelsPerSystemClock> video{};
  chip_->drive(inputs_);
  const ChipOutputs outputs = chip_->run(video);

  monitor_.watch(video);
  if (const auto& fault = monitor_.fault()) throw std::runtime_error(fault->message);
  for (const int port : {0, 1}) {
    pads_[port].advance(kSystemClockPeriod);
    pads_[port].set_select(outputs.pad_select);
    inputs_.pad_pins[port] = pads_[port].pins();
  }
  drive_flash(flash_, outputs.flash);
  inputs_.flash_miso = flash_.miso();
  if (outputs.audio && !audio_) ++frame_.audio_pulses;
  audio_ = outputs.audio;
  frame_.audio.push_back(audio_);
}

}  // namespace mazerunner
