// A verilated board with a flash chip, two pads and the far end of its serial line.
#pragma once

#include <array>

#include "boards/board_rig.hpp"
#include "devices/genesis_pad.hpp"
#include "lib/serial_line.hpp"
#include "model/verilated_chip.hpp"

namespace mazerunner {

// Its registers and RAMs start with random contents, as a chip's may.
template <typename Model>
class VirtualBoard {
 public:
  SerialLine line;
  SpiFlash flash;
  std::array<GenesisPad, 2> pads;

  VirtualBoard() {
    model_.load_i = 0;
    model_.clk_i = 0;
    model_.eval();
  }

  Model* operator->() { return &model_; }

  void run_system_clock() {
    run_system_clock([] {});
  }

  // It calls `each_pixel` after each rise of the pixel clock.
  void run_system_clock(auto each_pixel) {
    model_.stimulus_i = stimulus_.packed();
    for (int i = 0; i < 2 * kPixelsPerSystemClock; ++i) {
      model_.clk_i = i % 2;
      model_.load_i = i == 0;
      model_.eval();
      if (i % 2 != 0) each_pixel();
    }
    if (++clocks_ < kSettleClocks) return;

    const BoardPins probes{.packed = model_.probes_o};
    stimulus_.uart_rx = line.clock(probes.uart_tx());
    flash.set_pins(probes.flash_cs_n(), probes.flash_sck(), probes.flash_mosi());
    flash.advance(kSystemClockPeriod);
    stimulus_.flash_miso = flash.miso();
    for (const int port : {0, 1}) {
      pads.at(port).advance(kSystemClockPeriod);
      pads.at(port).set_select(probes.pad_select(port));
      stimulus_.pad_pins.at(port) = pads.at(port).pins();
    }
  }

 private:
  static constexpr int kSettleClocks = 16;  // until reset has reached the pins

  SingleThreadContext context_{{.bits = InitialValues::Bits::Random}};
  Model model_{&context_};
  Stimulus stimulus_;
  std::int64_t clocks_ = 0;
};

}  // namespace mazerunner
