// Compiled with each design, into a shared library. sim/view/builder/compiler.py defines these:
//   FAST_TRIGGERS  the bits of the clock's rising edge, or 0 for the plain engine
//   WIRING         the arguments of host::wiring_of()
//   MEMORY_FILES   pairs of a name that the design gives to $readmemh, and where that file is
//   OWN_FOLDER     where the files go that the design writes
//   REAL_NAMES     pairs of a plain name and the user's file that it is lent to
//   HAS_HOST_CALLS whether either of the next two is used
//   LATE_WARNINGS  what view_warn() may say
//   SIMULATIONS    the libraries of its entities, if GHDL's simulator runs them
#include <verilated.h>
#ifdef WITH_TRACE
#include <verilated_fst_c.h>
#endif

#include "view/design.hpp"
#include "view/host.hpp"
#if HAS_HOST_CALLS
#include <cstring>
#include <vector>

#include "view/vhdl_simulation.hpp"
#endif

namespace {

namespace host = mazerunner::host;

[[gnu::constructor]] void tell_places() { host::set_places(OWN_FOLDER, {REAL_NAMES}); }

[[maybe_unused]] std::string place_of(const std::string& name, const std::string& mode) {
  std::string own = host::place_of_file(name, mode);
  const std::initializer_list<std::pair<const char*, const char*>> places{MEMORY_FILES};
  for (const auto& [given, found] : places) {
    if (own == name && name == given) return found;
  }
  return own;
}

std::uint32_t turns_of_loops = 0;  // in this clock

[[maybe_unused]] inline bool count_turn() {
  if (++turns_of_loops % host::kTurnsBetweenChecks == 0) host::check_loop(turns_of_loops);
  return true;
}

bool is_past_reset = false;

}  // namespace

#if HAS_HOST_CALLS
// For host_calls.svh. Before its reset a design may be in any state.
extern "C" void view_warn(int number) {
  static std::vector<const char*> untold{LATE_WARNINGS};
  if (is_past_reset && untold.at(number) != nullptr) {
    host::tell_once(std::exchange(untold[number], nullptr));
  }
}

extern "C" int view_simulate(int entity, int simulator, const std::uint32_t* inputs,
                             std::uint32_t* value, std::uint32_t* known) {
  host::PortBits bits;
  std::memcpy(bits.data(), inputs, sizeof bits);
  if (simulator < 0) {
    simulator = host::start_simulation(std::vector<const char*>{SIMULATIONS}.at(entity), bits);
  }
  const host::Outputs& outputs = host::simulate(simulator, bits);
  std::memcpy(value, outputs.value.data(), sizeof bits);
  std::memcpy(known, outputs.known.data(), sizeof bits);
  return simulator;
}
#endif

// The model calls these functions of the runtime's for $readmemh, $writememh, $fopen and the like.
#define VL_READMEM_N(hex, bits, depth, lowest, name, ...) \
  host::read_memory(place_of(name, "r"), {hex, bits, depth, lowest, __VA_ARGS__})
#define VL_WRITEMEM_N(hex, bits, depth, lowest, name, ...) \
  VL_WRITEMEM_N(hex, bits, depth, lowest, place_of(name, "w"), __VA_ARGS__)
#define VL_FOPEN_NN(name, mode) VL_FOPEN_NN(place_of(name, mode), mode)
#define VL_FOPEN_MCD_N(name) VL_FOPEN_MCD_N(place_of(name, "w"))
// Each loop of the design's that Verilator does not unroll becomes a `while`.
// clang-format off
#define while(...) while ((__VA_ARGS__) && count_turn())  // NOLINT(clang-diagnostic-keyword-macro)
// clang-format on
#include "Vdesign__all.cpp"
#undef while

#if FAST_TRIGGERS
#include "Vdesign__triggers.h"
#include "model/direct_edge.hpp"
MAZERUNNER_DIRECT_EDGES(Vdesign);
#endif

namespace mazerunner {
namespace {

class VerilatedDesign final : public Design {
 public:
  VerilatedDesign() {
    model_.view_clk = 1;  // as it is between runs with either engine
    model_.view_power_up = 0;
    is_past_reset = false;
  }

  [[nodiscard]] Wiring wiring() const override { return host::wiring_of(WIRING); }

  void drive(const Inputs& inputs) override {
    model_.view_rst = inputs.reset;
    model_.view_rst_n = !inputs.reset;
    model_.view_buttons = bits(inputs.pads[0]) | bits(inputs.pads[1]) << 8U;
    model_.view_switches = inputs.switches;
    model_.view_pmod = inputs.pmod;
    settle();
    if (std::exchange(is_on_, true)) return;
    for (const bool level : {true, false}) {  // for resets that are active from the start
      model_.view_power_up = level;
      settle();
    }
  }

  void run(std::span<VgaPins> clocks) override {
    is_past_reset = model_.view_rst == 0;
#if FAST_TRIGGERS
    using Edges = DirectEdges<Vdesign>;
    Edges::with_locals(
        Edges::ports(model_), [clocks](auto edge, const auto& ports)
                                  __attribute__((always_inline)) {
                                    for (VgaPins& pins : clocks) {
                                      turns_of_loops = 0;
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
  [[gnu::noinline]] void settle() {
    turns_of_loops = 0;
    model_.eval();
  }

  void set_clock(bool level) {
    model_.view_clk = level;
    turns_of_loops = 0;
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

  bool is_on_ = false;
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
