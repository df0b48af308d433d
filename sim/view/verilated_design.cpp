// Compiled with each design, into a shared library. sim/view/builder/compiler.py defines these:
//   FAST_TRIGGERS  the bits of the clock's rising edge, or 0 for the plain engine
//   WIRING         the fields of a Wiring
//   MEMORY_FILES   pairs of a name that the design gives to $readmemh, and where that file is
#include <verilated.h>

#include "view/design.hpp"

namespace {

[[maybe_unused]] std::string memory_file(const std::string& name) {
  const std::map<std::string, std::string> places{MEMORY_FILES};
  const auto place = places.find(name);
  return place != places.end() ? place->second : name;
}

}  // namespace

// The model calls this function of the runtime's for $readmemh and $readmemb.
#define VL_READMEM_N(hex, bits, depth, lowest, name, ...) \
  VL_READMEM_N(hex, bits, depth, lowest, memory_file(name), __VA_ARGS__)
#include "Vdesign__all.cpp"

#if FAST_TRIGGERS
#include "Vdesign__triggers.h"
#include "model/direct_edge.hpp"
MAZERUNNER_DIRECT_EDGES(Vdesign);
#endif
#ifdef WITH_TRACE
#include <verilated_fst_c.h>
#endif

namespace mazerunner {
namespace {

class VerilatedDesign final : public Design {
 public:
  VerilatedDesign() {
    model_.view_clk = 1;  // as it is between runs with either engine
  }

  [[nodiscard]] Wiring wiring() const override { return {WIRING}; }

  void drive(const Inputs& inputs) override {
    model_.view_rst = inputs.reset;
    model_.view_rst_n = !inputs.reset;
    model_.view_buttons = bits(inputs.pads[0]) | bits(inputs.pads[1]) << 8U;
    model_.view_switches = inputs.switches;
    model_.view_pmod = inputs.pmod;
    model_.eval();
  }

  void run(std::span<VgaPins> clocks) override {
#if FAST_TRIGGERS
    using Edges = DirectEdges<Vdesign>;
    Edges::with_locals(
        Edges::ports(model_), [clocks](auto edge, const auto& ports)
                                  __attribute__((always_inline)) {
                                    for (VgaPins& pins : clocks) {
                                      edge(Edges::kTriggers<FAST_TRIGGERS>);
                                      pins = ports.view_pins;
                                    }
                                  });
#else
    for (VgaPins& pins : clocks) {
      set_clock(false);
      set_clock(true);
      pins = model_.view_pins;
    }
#endif
  }

  void trace_to([[maybe_unused]] const std::string& path) override {
#ifdef WITH_TRACE
    constexpr int kAllLevels = 99;
    model_.trace(&waves_, kAllLevels);
    waves_.open(path.c_str());
#endif
  }

 private:
  void set_clock(bool level) {
    model_.view_clk = level;
    model_.eval();
#ifdef WITH_TRACE
    constexpr int kHalfClockPicoseconds = 19'841;  // 25.2 MHz
    if (!waves_.isOpen()) return;
    context_.timeInc(kHalfClockPicoseconds);
    waves_.dump(context_.time());
#endif
  }

  struct Context : VerilatedContext {
    Context() {
      threads(1);
      traceEverOn(true);
    }
  };

  Context context_;
  Vdesign model_{&context_, ""};
#ifdef WITH_TRACE
  VerilatedFstC waves_;
#endif
};

}  // namespace
}  // namespace mazerunner

extern "C" [[gnu::visibility("default")]] mazerunner::Design* make_design() {
  return new mazerunner::VerilatedDesign();
}
