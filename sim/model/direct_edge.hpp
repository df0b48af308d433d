// Makes one clock edge of a verilated model without eval(), through the functions that
// cmake/DirectEdges.cmake adds to it. docs/performance.md explains how, under "The two engines".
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

template <unsigned Count, typename Flags>
std::uint64_t get_triggers(Flags flags) {
  if constexpr (requires { flags[0] = 0; }) {
    return flags[0];
  } else if constexpr (requires { flags.at(0) = true; }) {
    std::uint64_t bits = 0;
#pragma GCC unroll 64
    for (unsigned i = 0; i < Count; ++i) bits |= std::uint64_t{flags.at(i)} << i;
    return bits;
  } else {
    return flags.word(0);
  }
}

template <typename Model>
struct DirectEdges;

}  // namespace mazerunner

// ports() is the struct behind the model's references: one indirection fewer on every access.
// with_locals() calls loop(edge, ports). In it, edge(kTriggers<Bits>) makes an edge, and the ports
// of up to 64 bits can be read from `ports` alone. A model that was made with LATER_EVENTS passes a
// third argument, events(), which returns the triggers that have been set since its last call.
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
