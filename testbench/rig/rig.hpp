// The whole core on a bench whose two clocks can be stopped apart, so that a test pays only for
// the pictures and sounds that it looks at.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "devices/genesis_pad.hpp"
#include "devices/speaker.hpp"
#include "model/chip.hpp"

namespace mazerunner {

class Rig final : public Console {
 public:
  // What run_frame() simulates. The game is the same in all three.
  enum class Clocks {
    StepOnly,  // the system clock, until the frame's work is done
    System,    // all of the frame's system clocks: samples() is valid
    Both,      // as on a board: picture() is valid too
  };

  explicit Rig(std::uint32_t seed = 1, InitialValues initial = {});

  void use(Clocks clocks) { clocks_ = clocks; }

  void run_frame(const Pads& pads) override;
  // Runs 1/60 s, whether or not the game steps in it.
  void run_sixtieth(const Pads& pads);
  // Runs frames with no button held, and stages the picture of the last one only.
  void fast_forward(int frames);
  // Runs the first system clocks of a frame, for a reset to cut short.
  void begin_frame(int system_clocks);
  // Sweeps one picture with the system clock stopped.
  const Picture& draw();
  // The flash keeps its power, and goes on with what it was doing.
  void reset();

  const GameState& state() const override { return state_; }
  const Grid& walls() const override { return maze_.walls; }
  const Grid& chalk() const override { return maze_.chalk; }
  const Picture& picture() const override { return monitor_.picture(); }
  std::span<const std::int16_t> samples() const override { return speaker_.samples(); }
  SpiFlash& flash() override { return flash_; }

  Pads pads_read() const { return chip_->pads_read(); }
  void plug(int port, GenesisPad pad) { pads_.at(port) = pad; }
  void hold_board_buttons(Buttons buttons) { inputs_.board_buttons = buttons; }

  // Called after each system clock, which is counted from the end of the last picture.
  std::function<void(int clock, const ChipOutputs&)> watch;
  // If set, it may change a pad's pins on their way to the chip, at each system clock.
  std::function<void(int port, std::uint8_t& pins)> disturb;

  std::uint32_t steps() const { return decode_frames(chip_->status()); }

 private:
  void start_frame(const Pads& pads, bool extra_tick);
  void run_step(int staging_clocks);
  void sweep(bool with_system_clock);
  void follow(const ChipOutputs& pins);
  void drive();

  std::unique_ptr<Chip> chip_;
  ChipInputs inputs_;
  ChipOutputs outputs_;
  std::array<GenesisPad, 2> pads_;
  SpiFlash flash_;
  VgaMonitor monitor_;
  Speaker speaker_;
  MazeMirror maze_;
  GameState state_;
  std::vector<std::uint8_t> audio_;  // this frame's levels, one a system clock
  Clocks clocks_ = Clocks::StepOnly;
  bool beam_waited_ = false;  // the game has stepped while the beam stood still
};

}  // namespace mazerunner
