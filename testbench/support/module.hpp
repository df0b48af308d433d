// One verilated module with a `clk_i` port, ready to be driven through its ports.
#pragma once

#include <cstdint>

#include "model/game_state.hpp"
#include "model/verilated_chip.hpp"

namespace mazerunner {

template <typename Model>
class Module {
 public:
  Model* operator->() { return &model_; }

  // Lets the inputs settle, then makes rising edges.
  void clock(int edges = 1) {
    for (int i = 0; i < edges; ++i) {
      model_.clk_i = 0;
      model_.eval();
      model_.clk_i = 1;
      model_.eval();
    }
  }

  // Raises an input for one clock.
  void pulse(CData& input) {
    input = 1;
    clock();
    input = 0;
  }

 private:
  SingleThreadContext context_;
  Model model_{&context_};
};

// maze_pkg::cell_t on a port.
constexpr std::uint16_t pack(Cell cell) { return static_cast<std::uint16_t>(cell.x << 6 | cell.y); }
constexpr Cell unpack(std::uint16_t bits) { return {bits >> 6, bits & 0x3F}; }

}  // namespace mazerunner
