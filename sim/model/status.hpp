// Decodes the core's status and maze-write ports.
#pragma once

#include <cstdint>

#include "model/game_state.hpp"
#include "model/packed.hpp"

namespace mazerunner {

using StatusPort = PortOf<rtl::full_status_t>;
using PiecesPort = PortOf<Pieces>;

GameState decode_status(StatusPort port);
// One field alone, for callers that look at every frame.
std::uint32_t decode_frames(StatusPort port);

// Copies of the walls and chalk RAMs, kept by watching their write port at each system clock.
struct MazeMirror {
  Grid walls;
  Grid chalk;

  static constexpr bool is_write(std::uint32_t port) {
    return (port & pack(rtl::maze_write_t{.write_walls = true, .write_chalk = true})) != 0;
  }

  void follow(std::uint32_t port) {
    if (!is_write(port)) return;
    const auto write = unpack<rtl::maze_write_t>(port);
    if (write.write_walls) walls.set(write.at, static_cast<Sides>(write.walls));
    if (write.write_chalk) chalk.set(write.at, static_cast<Sides>(write.chalk));
  }
};

}  // namespace mazerunner
