// The program's console, with probes between it and the chip. It starts at Detail::Staging, so that
// a test pays only for the pictures and sounds that it asks for.
#pragma once

#include <functional>

#include "model/full_console.hpp"

namespace mazerunner {

struct Probes {
  // Called after each system clock, which is counted from the end of the last picture.
  std::function<void(int clock, const ChipOutputs&)> watch;
  // If set, it may change a pad's pins on their way to the chip, at each system clock.
  std::function<void(int port, std::uint8_t& pins)> disturb;
  Buttons board_buttons = Buttons::None;
  int clock = 0;
};

class Rig final : public Probes, public FullConsole {
 public:
  explicit Rig(PowerUp power_up = 1, InitialValues initial = {});

  // After a frame at Detail::Step, runs on until draw() would show that frame.
  void finish_staging();
  // Runs the first system clocks of a frame, for a reset to cut short.
  void begin_frame(int system_clocks);

  [[nodiscard]] Pads pads_read() const { return chip().pads_read(); }

 private:
  void simulate_frame_period(const Pads& pads) override;
};

}  // namespace mazerunner
