// Compiled with each design, into a shared library. sim/view/builder/compiler.py defines these:
//   CLOCKS         a ScheduledClock for each that the design uses
//   PICOSECONDS    in the unit of their periods
//   IS_FAST        whether the engine is
//   LATER_TRIGGERS a bit for each event that its own signals set, such as a divided clock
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

#include "view/clock_schedule.hpp"
#include "view/design.hpp"
#include "view/host.hpp"
#include "view/trigger_bits.hpp"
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

#if IS_FAST
#include "Vdesign__triggers.h"
#include "model/direct_edge.hpp"
MAZERUNNER_DIRECT_EDGES(Vdesign);
#endif

namespace mazerunner {
namespace {

constexpr auto kClocks = std::to_array<ScheduledClock>({CLOCKS});

class VerilatedDesign final : public Design {
 public:
  VerilatedDesign() {
    set_clocks(~0U, true);  // the fast engine leaves them so
    model_.view_power_up = 0;
    model_.view_look = 0;
    is_past_reset = false;
  }

  void drive(const Inputs& inputs) override {
    counted_clock_ = 1U << inputs.clock;
    model_.view_locked = !inputs.is_starting;
    model_.view_controls = inputs.controls;
    model_.view_pmod = inputs.pmod;
    model_.view_ps2 = inputs.ps2;
    model_.view_serial = inputs.serial;
    model_.view_bank = inputs.bank;
    settle();
    if (std::exchange(is_on_, true)) return;
    for (const bool level : {true, false}) {  // for resets that are active from the start
      model_.view_power_up = level;
      settle();
    }
  }

  void run(std::span<VgaPins> clocks) override {
    is_past_reset = model_.view_locked != 0;
    run_engine(clocks);
  }

  SlowOutputs look() override {
    model_.view_look = !model_.view_look;
    settle();
    return {{model_.view_segments, model_.view_leds, model_.view_selected},
            model_.view_levels,
            model_.view_ps2_lines};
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

  void set_clocks(unsigned which, bool level) {
    for (auto* pin : {&model_.view_clk0, &model_.view_clk1, &model_.view_clk2, &model_.view_clk3,
                      &model_.view_clk4, &model_.view_clk5, &model_.view_clk6, &model_.view_clk7}) {
      if ((which & 1U) != 0) *pin = level;
      which >>= 1U;
    }
  }

#if IS_FAST
  void run_engine(std::span<VgaPins> clocks) {
    using Edges = DirectEdges<Vdesign>;
    const auto loop = [&](auto edge, const auto& ports, auto events)
        __attribute__((always_inline)) {
      const auto run_logic = [&](std::uint64_t triggers) __attribute__((always_inline)) {
        edge([&] { return TriggerBits{triggers}; });
      };
      // Runs the logic of these triggers, and then of any that it sets in its turn.
      const auto fire = [&](std::uint64_t triggers) __attribute__((always_inline)) {
        // This finds nothing. But it shows the compiler that each signal was last seen as it is
        // now, so that only those which the edge can change are looked at after it.
        if constexpr (LATER_TRIGGERS != 0 && Vdesign___024root___has_locals) events();
        run_logic(triggers);
        for (int round = 0; LATER_TRIGGERS != 0; ++round) {
          const std::uint64_t later = events().bits & LATER_TRIGGERS;
          if (later == 0) break;
          if (round == host::kMostRounds) host::refuse_oscillation();
          run_logic(later);
        }
      };
      auto schedule = schedule_;
      const unsigned counted = counted_clock_;
      for (VgaPins& pins : clocks) {
        turns_of_loops = 0;
        if constexpr (kClocks.size() == 1 && kClocks[0].on_fall == 0) {
          fire(kClocks[0].on_rise);
        } else {
          for (unsigned risen = 0; (risen & counted) == 0;) {
            const auto step = schedule.next();
            fire(step.triggers);
            risen = step.risen;
          }
        }
        pins = ports.view_pins;
      }
      schedule_ = schedule;
    };
    Edges::with_locals(Edges::ports(model_), loop);
  }
#else
  void run_engine(std::span<VgaPins> clocks) {
    for (VgaPins& pins : clocks) {
      for (unsigned risen = 0; (risen & counted_clock_) == 0;) {
        const auto step = schedule_.next();
        set_clocks(step.fallen, false);
        set_clocks(step.risen, true);
        settle();
        trace(step.time);
        risen = step.risen;
      }
      pins = model_.view_pins;
    }
  }

  void trace([[maybe_unused]] std::uint64_t time) {
#ifdef WITH_TRACE
    if (!waves_.isOpen()) return;
    picoseconds_ += static_cast<double>(time) * PICOSECONDS;
    context_.time(std::max(context_.time() + 1, static_cast<std::uint64_t>(picoseconds_)));
    waves_.dump(context_.time());
#endif
  }
#endif

  struct Context : VerilatedContext {
    Context() {
      threads(1);
      traceEverOn(true);
    }
  };

  bool is_on_ = false;
  ClockSchedule<kClocks, IS_FAST> schedule_;
  unsigned counted_clock_ = 1;
  Context context_;
  Vdesign model_{&context_, ""};
#ifdef WITH_TRACE
  VerilatedFstC waves_;
  [[maybe_unused]] double picoseconds_ = 0;
#endif
};

}  // namespace
}  // namespace mazerunner

extern "C" [[gnu::visibility("default")]] mazerunner::Design* make_design() {
  return new mazerunner::VerilatedDesign();
}
