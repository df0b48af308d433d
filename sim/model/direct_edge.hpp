// Makes one clock edge of a verilated model without eval(), through the functions that
// cmake/DirectEdges.cmake adds to it.
//
// Take probe/probe.sv, which has two clocks. With shorter names, Verilator writes this for it:
//
//   void eval_nba(Root* self) {
//     if (self->triggered[1]) self->next_b = self->b + self->a + 1;     // posedge clk_b
//     if (self->triggered[0]) self->a = self->a + self->b + self->step; // posedge clk_a
//     if (self->triggered[1]) self->b = self->next_b;
//     if (self->triggered[0] | self->triggered[1]) self->mix = self->a ^ self->b ^ self->step;
//   }
//
// DirectEdges.cmake adds a copy of that text, in which the triggers are an argument and the signals
// are local variables:
//
//   void with_locals(Root* self, auto loop) {
//     auto a = self->a, b = self->b, next_b = self->next_b, step = self->step, mix = self->mix;
//     loop([&](auto triggered) {
//       if (triggered[1]) next_b = b + a + 1;
//       if (triggered[0]) a = a + b + step;
//       if (triggered[1]) b = next_b;
//       if (triggered[0] | triggered[1]) mix = a ^ b ^ step;
//     });
//     self->a = a, self->b = b, self->mix = mix;
//   }
//
// The loop passes constant triggers. So for an edge of `clk_a` the compiler keeps
// `a = a + b + step`, in registers, and works out `mix` only where the loop reads it.
//
// Include the model's NAME__all.cpp and NAME__triggers.h, then say MAZERUNNER_DIRECT_EDGES(NAME).
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace mazerunner {

struct Trigger {
  unsigned index;
  std::string_view event;  // such as "posedge clk_i"
};

// The trigger bit of an event, or 0 if the model has no such trigger.
constexpr std::uint64_t trigger_bit(std::initializer_list<Trigger> triggers,
                                    std::string_view event) {
  for (const Trigger& trigger : triggers) {
    if (trigger.event == event) return std::uint64_t{1} << trigger.index;
  }
  return 0;
}

template <unsigned Count, typename Flags>
void set_triggers(Flags& flags, std::uint64_t bits) {
  if constexpr (requires { flags[0] = bits; }) {  // an array of words, as in 5.052
    flags[0] = bits;
  } else if constexpr (requires { flags.at(0) = true; }) {  // an array of bools, as in 5.006
#pragma GCC unroll 64
    for (unsigned i = 0; i < Count; ++i) flags.at(i) = (bits >> i & 1) != 0;
  } else if constexpr (requires { flags.setWord(0, bits); }) {
    flags.setWord(0, bits);
  } else {
#pragma GCC unroll 64
    for (unsigned i = 0; i < Count; ++i) flags.set(i, (bits >> i & 1) != 0);
  }
}

template <typename Model>
struct DirectEdges;

}  // namespace mazerunner

// ports() is the struct behind the model's references: one indirection fewer on every access.
// with_locals() calls loop(edge, ports). In it, edge(kTriggers<Bits>) makes an edge, and the ports
// of up to 64 bits can be read from `ports` alone. A model that was made with LATER_EVENTS passes a
// third argument, events(), which returns the TriggerBits that have been set since its last call.
#define MAZERUNNER_DIRECT_EDGES(Model)                                                         \
  template <>                                                                                  \
  struct mazerunner::DirectEdges<Model> {                                                      \
    static constexpr unsigned kCount = std::initializer_list<Trigger> Model##_TRIGGERS.size(); \
    static constexpr std::uint64_t bit(std::string_view event) {                               \
      return trigger_bit(Model##_TRIGGERS, event);                                             \
    }                                                                                          \
    static Model##___024root& ports(Model& model) { return *model.rootp; }                     \
    template <std::uint64_t Bits>                                                              \
    static constexpr auto kTriggers = [] {                                                     \
      decltype(Model##___024root::__VnbaTriggered) triggers{};                                 \
      set_triggers<kCount>(triggers, Bits);                                                    \
      return triggers;                                                                         \
    };                                                                                         \
    template <std::uint64_t Bits>                                                              \
    static void fire(Model##___024root& root) {                                                \
      Model##___024root___fire(&root, kTriggers<Bits>());                                      \
    }                                                                                          \
    [[gnu::always_inline]] static void with_locals(Model##___024root& root, auto loop) {       \
      Model##___024root___with_locals(&root, loop);                                            \
    }                                                                                          \
  }
