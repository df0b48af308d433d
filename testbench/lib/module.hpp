// One verilated module, ready to be driven through its ports.
#pragma once

#include <cstdint>

#include "model/game_state.hpp"
#include "model/verilated_chip.hpp"

namespace mazerunner {

template <typename Model>
class Module {
 public:
  Model* operator->() { return &model_; }
  const Model* operator->() const { return &model_; }

  // Lets the inputs settle, then makes rising edges of `clk_i`, or of another port.
  void clock(int edges = 1) { clock(model_.clk_i, edges); }

  void clock(CData& port, int edges) {
    for (int i = 0; i < edges; ++i) {
      port = 0;
      model_.eval();
      port = 1;
      model_.eval();
    }
  }

  // Raises an input for so many clocks.
  void pulse(CData& input, int clocks = 1) {
    input = 1;
    clock(clocks);
    input = 0;
  }

 private:
  SingleThreadContext context_;
  Model model_{&context_};
};

}  // namespace mazerunner
