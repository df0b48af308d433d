// The design runs by itself until the next moment at which some part looks at it or changes a line.
#include "view/lab_board.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "view/stay_responsive.hpp"

namespace mazerunner {
namespace {

constexpr int kLooksInFrame = 512;
// The Pmod's report is slowed down, so that the simplest reader keeps up: about a line for a level.
constexpr int kPmodLevelsInFrame = 525;

}  // namespace

LabBoard::LabBoard(const DesignMaker& maker, const StartUp& how, const Rates& rates)
    : wiring_(maker.wiring),
      rates_(rates),
      design_(power_up(maker, how)),
      inputs_(how.inputs),
      driven_(how.inputs),
      lamps_(wiring_.digits, wiring_.has_multiplexed_digits, wiring_.knows_segments),
      ps2_(wiring_.may_have_mouse),
      terminal_(rates.hertz, rates.baud),
      audio_(rates.frame_clocks) {
  if (wiring_.has_clock && (!wiring_.leds.empty() || wiring_.digits > 0)) next_look_ = 1;
}

void LabBoard::begin_frame(const UserInput& input) {
  inputs_.controls = wiring_.levels_for(input.controls);
  if (wiring_.has_pmod) {
    pmod_report_ = gamepad_pmod::report(input.controls.pads);
    std::ranges::reverse(pmod_report_);
    next_pmod_level_ = now_;
  }
  if (wiring_.has_ps2) {
    for (const KeyStroke& key : input.keys) ps2_.strike(key);
    ps2_.move(input.mouse);
  }
  if (wiring_.has_serial_in) terminal_.type(now_, input.typed);
  serve_devices();
}

std::span<const VgaPins> LabBoard::run(int count) {
  pins_.resize(count);
  for (std::span<VgaPins> left = pins_; !left.empty();) {
    const auto part =
        left.first(std::clamp<std::int64_t>(next_event() - now_, 1, std::ssize(left)));
    design_->run(part);
    if (wiring_.has_serial_out) hear_serial(part);
    now_ += std::ssize(part);
    left = left.subspan(part.size());
    serve_devices();
  }
  stay_responsive();
  if (wiring_.has_clock) audio_.listen(pins_);
  return pins_;
}

BoardFrame LabBoard::end_frame() {
  const Design::SlowOutputs outputs = design_->look();
  if (!wiring_.has_clock) lamps_.look(outputs.lamps);
  std::string received = terminal_.take_received(now_);
  return {lamps_.end_frame(), outputs.controls,      std::move(received),
          terminal_.baud(),   audio_.take_samples(), ps2_.is_mouse()};
}

std::int64_t LabBoard::next_event() const {
  std::int64_t next = std::min(next_look_, terminal_.next_change().value_or(INT64_MAX));
  if (wiring_.has_ps2) next = std::min(next, next_ps2_step_);
  if (!pmod_report_.empty()) next = std::min(next, next_pmod_level_);
  return next;
}

void LabBoard::serve_devices() {
  if (now_ >= next_look_) {
    lamps_.look(design_->look().lamps);
    // Each look is at another place in its share of the frame. Squares times the golden ratio
    // fall evenly, and keep step with no counter of the design's.
    const auto turn = static_cast<double>(++looks_ % kLooksInFrame);
    const double place =
        static_cast<double>(looks_) + std::fmod(turn * turn * std::numbers::phi, 1);
    next_look_ = std::llround(place * static_cast<double>(rates_.frame_clocks) / kLooksInFrame);
  }
  if (wiring_.has_ps2 && now_ >= next_ps2_step_) {
    inputs_.ps2 = ps2_.step(design_->look().ps2);
    next_ps2_step_ = now_ + std::llround(Ps2Port::kStepSeconds * rates_.hertz);
  }
  if (!pmod_report_.empty() && now_ >= next_pmod_level_) {
    inputs_.pmod = pmod_report_.back().pins;
    pmod_report_.pop_back();
    next_pmod_level_ = now_ + rates_.frame_clocks / kPmodLevelsInFrame;
  }
  inputs_.serial = terminal_.level_at(now_);
  if (inputs_ != driven_) design_->drive(driven_ = inputs_);
}

// Then the pin is made high, as the data enable of a design that has none.
void LabBoard::hear_serial(std::span<VgaPins> pins) {
  VgaPins all = kSerialPin;
  for (const VgaPins each : pins) all &= each;
  const std::size_t worth_hearing = all != 0 ? 1 : pins.size();
  for (std::size_t i = 0; i < worth_hearing; ++i) {
    terminal_.hear(now_ + static_cast<std::int64_t>(i), (pins[i] & kSerialPin) != 0);
    pins[i] |= kSerialPin;
  }
}

}  // namespace mazerunner
