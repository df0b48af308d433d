// A monitor's input stage: recovers the pixel clock from a socket's pins, and the pixels with it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "boards/board_facts.hpp"
#include "boards/hdmi_receiver.hpp"
#include "devices/vga_monitor.hpp"

namespace mazerunner {

class VideoReceiver {
 public:
  explicit VideoReceiver(VideoSocket socket) : socket_(socket) {}

  // Takes each change of the pins. Throws std::runtime_error if they break the socket's rules.
  void watch(const BoardPins& probes);

  const VgaMonitor& monitor() const { return monitor_; }
  const HdmiReceiver& hdmi() const { return hdmi_; }
  // Measured over the last period of the socket's clock, or of hsync.
  double pixel_mhz() const;

 private:
  bool starts_period(std::uint16_t pins) const;
  void sample_period(int count);
  void receive_vga_line();
  void receive_tmds_symbols();
  void show(VgaPins pixel);

  VideoSocket socket_;
  HdmiReceiver hdmi_;
  VgaMonitor monitor_;
  std::vector<VgaPins> unshown_;

  std::uint16_t pins_ = 0;
  std::vector<BoardPins> changes_;  // since the period began
  Femtoseconds period_{};
  std::vector<std::uint16_t> samples_;

  int line_ = 0;  // VGA: counted from vsync, to supply the data enable that the socket lacks
  bool vsync_n_ = false;

  std::array<unsigned, 3> lane_bits_{};  // TMDS: the last twenty, the oldest in bit 0
  std::array<int, 10> tokens_seen_{};    // in a row, at each offset in lane_bits_
  std::optional<int> symbol_offset_;
  VgaPins syncs_ = kVgaHsyncN | kVgaVsyncN;
};

}  // namespace mazerunner
