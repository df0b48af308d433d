// The list of boards, and the one place that sees their verilated models.
#include "boards/board_facts.hpp"

#include <Vbasys3_rig.h>
#include <Vicebreaker_dvi_rig.h>
#include <Vicebreaker_rig.h>
#include <Vtangnano9k_rig.h>
#include <Vulx3s_rig.h>

#include <array>

#include "boards/verilated_rig.hpp"

namespace mazerunner {

std::span<const BoardFacts> all_boards() {
  static constexpr std::array kBoards{
      BoardFacts{.name = "icebreaker",
                 .make_rig = make_rig<Vicebreaker_rig>,
                 .socket = VideoSocket::Vga,
                 .pixel_mhz = 25.125,
                 .colour_bits = 0xCCC,
                 .has_snap_off = true},
      BoardFacts{.name = "icebreaker_dvi",
                 .make_rig = make_rig<Vicebreaker_dvi_rig>,
                 .socket = VideoSocket::ParallelDvi,
                 .pixel_mhz = 25.125,
                 .pad_ports = 1,
                 .has_snap_off = true},
      BoardFacts{.name = "ulx3s",
                 .make_rig = make_rig<Vulx3s_rig>,
                 .socket = VideoSocket::Tmds,
                 .pixel_mhz = 25.2,
                 .has_buttons = true},
      BoardFacts{.name = "tangnano9k",
                 .make_rig = make_rig<Vtangnano9k_rig>,
                 .socket = VideoSocket::Tmds,
                 .pixel_mhz = 25.2},
      BoardFacts{.name = "basys3",
                 .make_rig = make_rig<Vbasys3_rig>,
                 .socket = VideoSocket::Vga,
                 .pixel_mhz = 25.185,
                 .has_buttons = true},
  };
  return kBoards;
}

}  // namespace mazerunner
