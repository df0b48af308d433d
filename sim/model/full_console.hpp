// Wires a monitor, two pads, a speaker and a flash to a Chip's pins.
#pragma once

#include <memory>
#include <vector>

#include "devices/genesis_pad.hpp"
#include "devices/speaker.hpp"
#include "devices/vga_monitor.hpp"
#include "model/chip.hpp"
#include "model/console_base.hpp"

namespace mazerunner {

struct PluggedDevices {
  ChipInputs inputs;
  bool pad_select = true;
  bool beam_waited = false;  // the game has stepped while the beam stood still
  std::array<GenesisPad, 2> pads;
  VgaMonitor monitor;
  Speaker speaker;
};

class FullConsole : public ConsoleBase {
 public:
  // How much of a frame is simulated. The game is the same with each.
  enum class Detail {
    Step,     // the system clock, until the game has stepped
    Staging,  // and on until the game's clock rests, so that draw() shows this frame
    Sound,    // all of the frame's system clocks: samples() is valid
    Picture,  // both clocks, as on a board: picture() is valid too
  };

  FullConsole(std::unique_ptr<Chip> chip, PowerUp power_up);

  // For the frames from now on.
  void set_detail(Detail detail) { detail_ = detail; }
  // Sweeps one picture with the system clock stopped.
  const Picture& draw();
  // The flash keeps its power, and goes on with what it was doing.
  void reset();
  // The same with another seed or edition, as when a PC restarts a board.
  void reset(PowerUp power_up);
  void plug(std::size_t port, GenesisPad pad) { devices_.pads.at(port) = pad; }

  void run_frame_undrawn(const Pads& pads) override;
  void draw_last_frame() override;

  const Picture& picture() const override { return devices_.monitor.picture(); }
  std::span<const std::int16_t> samples() const override { return devices_.speaker.samples(); }
  signatures_t signatures() const override { return chip_->signatures(); }

 protected:
  enum class Clocks { System, Pixel, Both };

  void simulate_frame_period(const Pads& pads) override;
  StatusPort status() const override { return chip_->status(); }
  PiecesPort pieces_port() const override { return chip_->pieces(); }
  void save_the_rest(SavedConsole& saved, bool with_picture) override;
  void restore_the_rest(const SavedConsole& saved) override;

  Chip& chip() const { return *chip_; }
  // Hands over the buttons, and ticks the game unless the raster will.
  void start_frame(const Pads& pads, Clocks clocks);
  // Up to kSystemClocksPerBatch. Returns whether the game's clock is then awake.
  bool run_batch(int system_clocks, Clocks clocks);

 private:
  static constexpr int kSystemClocksPerBatch = 100;  // four lines, which stay in the L1 cache

  void run_picture(Clocks clocks);
  void run_step();
  void drive_chip();

  std::unique_ptr<Chip> chip_;
  PluggedDevices devices_;
  Detail detail_ = Detail::Picture;
  std::array<VgaPins, std::size_t{kSystemClocksPerBatch} * kPixelsPerSystemClock> video_{};
  std::vector<std::uint8_t> audio_;  // this frame's levels, one a system clock
};

}  // namespace mazerunner
