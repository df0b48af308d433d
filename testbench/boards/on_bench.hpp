// A board, and the bare core to compare it with, each with a monitor, pads and a flash plugged in.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <memory>
#include <vector>

#include "boards/board_facts.hpp"
#include "boards/i2s_receiver.hpp"
#include "boards/video_receiver.hpp"
#include "devices/genesis_pad.hpp"
#include "devices/spi_flash.hpp"
#include "model/chip.hpp"

namespace mazerunner {

struct BoardInputs {
  Pads pads{};
  Pads pmod_pads{};  // a board with no pad port has `pads` on its Gamepad Pmod instead
  Buttons board_buttons = Buttons::None;
  bool test_pattern = false;
};

// A frame here ends about 60 lines after a picture does. So the pads are read once in each, near
// its end, and what they do shows in the next.
struct Frame {
  Picture picture;
  int audio_pulses = 0;           // since reset
  std::uint64_t flash_bytes = 0;  // since reset
  std::vector<int> samples;       // since reset, from a board's HDMI or I2S
  std::vector<bool> audio;        // since reset, from the bare core on each system clock
};

struct BenchSetup {
  std::chrono::microseconds pll_lock_time{0};
  bool snap_off_attached = false;
  std::chrono::microseconds plugged_in_after{0};  // the monitor and all else, from the PLL's lock
};

// Not blank, so that what the core reads next depends on what MISO has told it.
SpiFlash used_flash();

class BoardOnBench {
 public:
  // Until then the registers' random first contents may show on the pins.
  static constexpr std::chrono::microseconds kSettleTime{20};

  explicit BoardOnBench(const BoardFacts& board, BenchSetup setup = {});

  // Throws std::runtime_error if the video is wrong, or there is none.
  const Frame& run_frame(const BoardInputs& inputs);
  void run_for(Femtoseconds duration);

  // Every change of the pins during the last call of those two.
  const std::vector<BoardPins>& changes() const { return changes_; }
  const VideoReceiver& receiver() const { return receiver_; }

 private:
  void step(Femtoseconds limit);
  void run_until(Femtoseconds end);
  void report_from_pmod(const Pads& pads);
  void serve_devices(const BoardPins& probes);

  BoardFacts board_;
  std::unique_ptr<BoardRig> rig_;
  Femtoseconds settled_at_;
  Stimulus stimulus_;
  BoardPins probes_;
  std::vector<BoardPins> changes_;
  std::chrono::nanoseconds devices_time_{};

  VideoReceiver receiver_;
  I2sReceiver i2s_;
  std::array<GenesisPad, 2> pads_;
  SpiFlash flash_ = used_flash();
  Frame frame_;
};

class CoreOnBench {
 public:
  CoreOnBench();

  const Frame& run_frame(const BoardInputs& inputs);

  GameState state() const { return decode_status(chip_->status()); }

 private:
  void run_system_clock();

  std::unique_ptr<Chip> chip_ = make_chip();
  ChipInputs inputs_{.seed = 1, .edition = kNewestEdition};  // board_shell's
  bool audio_ = false;

  VgaMonitor monitor_;
  std::array<GenesisPad, 2> pads_;
  SpiFlash flash_ = used_flash();
  Frame frame_;
};

}  // namespace mazerunner
