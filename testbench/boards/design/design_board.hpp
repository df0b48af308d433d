// A virtual board that holds a user's design, with a monitor, and Verilator out of sight.
#pragma once

#include <array>
#include <memory>
#include <span>

#include "devices/genesis_pad.hpp"
#include "devices/vga_monitor.hpp"
#include "lib/serial_line.hpp"
#include "model/packed.hpp"

namespace mazerunner {

class DesignBoard {
 public:
  virtual ~DesignBoard() = default;
  virtual SerialLine& line() = 0;
  virtual GenesisPad& pad(int port) = 0;

  // Runs one system clock. True if it has finished a picture.
  bool run() {
    std::array<VgaPins, kPixelsPerSystemClock> video{};
    run_system_clock(video);
    bool has_finished = false;
    // The raster is taken from the data enable alone, as a design's may be a little off.
    for (const VgaPins pins : video) {
      if ((pins & kVgaVsyncN) == 0) drawn_ = 0;
      if ((pins & kVgaVisible) == 0 || drawn_ == picture_.pixels.size()) continue;
      picture_.pixels[drawn_++] = pins & kVgaColour;
      has_finished = drawn_ == picture_.pixels.size();
    }
    return has_finished;
  }

  [[nodiscard]] const Picture& picture() const { return picture_; }

 private:
  virtual void run_system_clock(std::span<VgaPins> video) = 0;

  Picture picture_;
  std::size_t drawn_ = 0;
};

// CMakeLists.txt generates this for each board.
std::unique_ptr<DesignBoard> make_design_board();

}  // namespace mazerunner
