// Makes a BoardRig of any verilated module with the ports of rig_pkg.
#pragma once

#include <verilated.h>

#include <memory>
#include <string>

#include "boards/board_rig.hpp"

namespace mazerunner {

template <typename Model>
class VerilatedRig final : public BoardRig {
 public:
  explicit VerilatedRig(std::chrono::microseconds pll_lock_time) {
    const std::string option = "+pll_lock_us=" + std::to_string(pll_lock_time.count());
    const char* argument = option.c_str();
    context_.commandArgs(1, &argument);
    context_.threads(1);
    context_.randReset(kRandomContents);
    context_.randSeed(1);
    Verilated::threadContextp(&context_);
    model_ = std::make_unique<Model>(&context_);
    model_->stimulus_i = Stimulus{}.packed();
    model_->eval();
  }

  // Verilator looks for a model's context through this pointer, and there may be several.
  ~VerilatedRig() override {
    Verilated::threadContextp(&context_);
    model_.reset();
    Verilated::threadContextp(Verilated::defaultContextp());
  }
  VerilatedRig(const VerilatedRig&) = delete;
  VerilatedRig& operator=(const VerilatedRig&) = delete;

  void drive(const Stimulus& stimulus) override { model_->stimulus_i = stimulus.packed(); }

  BoardPins next_change(Femtoseconds limit) override {
    Verilated::threadContextp(&context_);
    const std::uint32_t before = model_->probes_o;
    while (model_->probes_o == before && now() < limit) {
      context_.time(model_->eventsPending() ? model_->nextTimeSlot() : limit.count());
      model_->eval();
    }
    return {.time = now(), .packed = model_->probes_o};
  }

 private:
  static constexpr int kRandomContents = 2;

  Femtoseconds now() const { return Femtoseconds{context_.time()}; }

  VerilatedContext context_;
  std::unique_ptr<Model> model_;
};

template <typename Model>
std::unique_ptr<BoardRig> make_rig(std::chrono::microseconds pll_lock_time) {
  return std::make_unique<VerilatedRig<Model>>(pll_lock_time);
}

}  // namespace mazerunner
