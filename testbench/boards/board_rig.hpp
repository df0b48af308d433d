// A board's top on its circuit board, simulated in real time, with Verilator out of sight.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <memory>
#include <ratio>

#include "devices/buttons.hpp"

namespace mazerunner {

using Femtoseconds = std::chrono::duration<std::int64_t, std::femto>;

// rig_pkg::stimulus_t
struct Stimulus {
  std::array<std::uint8_t, 2> pad_pins{0x3F, 0x3F};
  Buttons buttons = Buttons::None;
  bool test_pattern = false;
  bool flash_miso = true;
  bool snap_off_attached = false;
  bool uart_rx = true;
  std::uint8_t gamepad_pmod = 0b111;  // pulled up

  std::uint32_t packed() const {
    return pad_pins[0] | pad_pins[1] << 6 | bits(buttons) << 12 | (test_pattern ? 1 << 20 : 0) |
           (flash_miso ? 1 << 21 : 0) | (snap_off_attached ? 1 << 22 : 0) |
           (uart_rx ? 1 << 23 : 0) | gamepad_pmod << 24;
  }
};

// rig_pkg::probes_t, from the moment at which it took this value.
struct BoardPins {
  Femtoseconds time{};
  std::uint32_t packed = 0;

  std::uint16_t video() const { return packed & 0xFFFF; }
  std::uint32_t all_but_video() const { return packed >> 16; }
  bool pad_select(int port) const { return bit(16 + port); }
  bool flash_mosi() const { return bit(18); }
  bool flash_sck() const { return bit(19); }
  bool flash_cs_n() const { return bit(20); }
  bool audio() const { return bit(21); }
  bool led() const { return bit(22); }
  bool uart_tx() const { return bit(23); }
  unsigned i2s() const { return packed >> 24 & 0b111; }

  bool bit(int index) const { return (packed >> index & 1) != 0; }
  bool operator==(const BoardPins&) const = default;
};

// Registers without an initial value, and all RAM without one, start with random contents.
class BoardRig {
 public:
  virtual ~BoardRig() = default;
  virtual void drive(const Stimulus& stimulus) = 0;
  // Runs until a probe changes, or at most a little beyond `limit`.
  virtual BoardPins next_change(Femtoseconds limit) = 0;
};

using RigFactory = std::unique_ptr<BoardRig> (*)(std::chrono::microseconds pll_lock_time);

}  // namespace mazerunner
