// What each board's description promises, and how to simulate it.
#pragma once

#include <ostream>
#include <span>
#include <string_view>

#include "boards/board_rig.hpp"
#include "devices/picture.hpp"

namespace mazerunner {

enum class VideoSocket { Vga, ParallelDvi, Tmds, Hdmi };

struct BoardFacts {
  std::string_view name;
  RigFactory make_rig;
  VideoSocket socket;
  double pixel_mhz;
  Rgb12 colour_bits = 0xFFF;
  int pad_ports = 2;
  bool has_buttons = false;
  bool has_gamepad_pmod = false;
  bool has_i2s = false;
  bool has_snap_off = false;
};

inline std::ostream& operator<<(std::ostream& out, const BoardFacts& board) {
  return out << board.name;
}

std::span<const BoardFacts> all_boards();
std::span<const BoardFacts> hdmi_boards();  // some of those again, as --hdmi builds them

}  // namespace mazerunner
