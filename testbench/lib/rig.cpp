// The probes are a Chip that passes everything on to the real one.
#include "lib/rig.hpp"

#include "model/chip_wrapper.hpp"

namespace mazerunner {
namespace {

class ProbedChip final : public ChipWrapper {
 public:
  ProbedChip(Probes& probes, InitialValues initial)
      : ChipWrapper(make_chip(default_engine(), initial)), probes_(probes) {}

  void drive(const ChipInputs& inputs) override {
    ChipInputs changed = inputs_ = inputs;
    changed.board_buttons = probes_.board_buttons;
    for (int port = 0; probes_.disturb && port < std::ssize(changed.pad_pins); ++port) {
      probes_.disturb(port, changed.pad_pins[port]);
    }
    chip_->drive(changed);
  }

  ChipOutputs run(PixelClocks video) override { return probed(chip_->run(video)); }
  ChipOutputs run_without_video() override { return probed(chip_->run_without_video()); }

 private:
  ChipOutputs probed(const ChipOutputs& pins) {
    if (probes_.disturb) drive(inputs_);
    if (probes_.watch) probes_.watch(probes_.clock, pins);
    ++probes_.clock;
    return pins;
  }

  Probes& probes_;
  ChipInputs inputs_;
};

}  // namespace

Rig::Rig(PowerUp power_up, InitialValues initial)
    : FullConsole(std::make_unique<ProbedChip>(static_cast<Probes&>(*this), initial), power_up) {
  set_detail(Detail::Staging);
}

void Rig::finish_staging() {
  for (bool awake = true; awake && clock < kSystemClocksPerFrame;) {
    awake = run_batch(1, Clocks::System);
  }
}

void Rig::begin_frame(int system_clocks) {
  clock = 0;
  start_frame({}, Clocks::System);
  while (clock < system_clocks) run_batch(1, Clocks::System);
}

void Rig::simulate_frame_period(const Pads& pads) {
  clock = 0;
  FullConsole::simulate_frame_period(pads);
}

}  // namespace mazerunner
