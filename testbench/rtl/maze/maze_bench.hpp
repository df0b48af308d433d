// Drives maze_bench.sv frame by frame, as the game drives the same modules.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "lib/maze.hpp"
#include "model/status.hpp"

namespace mazerunner {

struct Effort {
  int frames = 0;
  int clocks = 0;  // in the longest of them
};

// Throws std::runtime_error if a job never ends, or if chalk is ever drawn across a wall.
class MazeBench {
 public:
  MazeBench();
  ~MazeBench();

  Effort carve(Size size, std::uint16_t code);
  Effort place_game();
  Effort place_puzzle();
  Effort solve();
  Cell open_exit();
  Cell respawn();

  const Grid& walls() const { return maze_.walls; }
  const Grid& chalk() const { return maze_.chalk; }
  Cell key(int index) const { return piece(PieceKind::Key, index); }
  Cell monster(int index) const { return piece(PieceKind::Monster, index); }
  Cell player(int index) const { return piece(PieceKind::Player, index); }

  // Called just before each write to the walls RAM.
  std::function<void(Cell, Sides)> on_walls_write;

 private:
  struct Rtl;

  Cell piece(PieceKind kind, int index) const;
  int pulse(std::uint8_t& input);
  Effort run_job(std::uint8_t& input);
  void clock();

  std::unique_ptr<Rtl> rtl_;
  MazeMirror maze_;
};

}  // namespace mazerunner
