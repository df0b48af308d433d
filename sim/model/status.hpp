// Decodes the core's status and maze-write ports.
#pragma once

#include <cstdint>
#include <span>

#include "model/game_state.hpp"

namespace mazerunner {

// status_pkg::status_t as Verilator stores it: least significant word first.
inline constexpr int kStatusBits = 344;
inline constexpr std::size_t kStatusWords = (kStatusBits + 31) / 32;
using StatusPort = std::span<const std::uint32_t, kStatusWords>;

GameState decode_status(StatusPort port);

// The port's first field alone, for callers that look at every frame.
inline std::uint32_t decode_frames(StatusPort port) {
  const std::uint64_t top = std::uint64_t{port[kStatusWords - 1]} << 32 | port[kStatusWords - 2];
  return static_cast<std::uint32_t>(top >> (kStatusBits - 32 * (kStatusWords - 1)));
}

// Copies of the walls and chalk RAMs, kept by watching maze_pkg::maze_write_t at each system clock.
struct MazeMirror {
  Grid walls;
  Grid chalk;

  void follow(std::uint32_t write) {
    constexpr std::uint32_t kWriteWalls = 1 << 22;
    constexpr std::uint32_t kWriteChalk = 1 << 21;
    if ((write & (kWriteWalls | kWriteChalk)) == 0) return;
    const Cell at{static_cast<int>(write >> 14 & 0x7F), static_cast<int>(write >> 8 & 0x3F)};
    if ((write & kWriteWalls) != 0) walls.set(at, write >> 4 & 0xF);
    if ((write & kWriteChalk) != 0) chalk.set(at, write & 0xF);
  }
};

}  // namespace mazerunner
