// Takes the place of Verilator's set of triggers in the viewer's copy of a model's code. It is one
// word, which stays in a register. Each Verilator has its own type for that, with some of these
// functions; in 5.006 it is an array of bools.
#pragma once

#include <cstdint>

namespace mazerunner {

struct TriggerBits {
  struct Bit {
    // NOLINTNEXTLINE(misc-unconventional-assign-operator)
    void operator=(bool value) const { all.set(index, value); }
    // NOLINTNEXTLINE(google-explicit-constructor): Verilator's code takes it for a bool
    explicit(false) operator bool() const { return (all.bits >> index & 1U) != 0; }

    TriggerBits& all;
    unsigned index;
  };

  // Each bit is set once at most.
  void set(unsigned index, bool value) { bits |= std::uint64_t{value} << index; }
  void setBit(unsigned index, bool value) { set(index, value); }  // NOLINT(readability-*-naming)
  Bit at(unsigned index) { return {*this, index}; }
  [[nodiscard]] std::uint64_t word(unsigned /*index*/) const { return bits; }
  std::uint64_t& operator[](unsigned /*index*/) { return bits; }

  std::uint64_t bits = 0;
};

}  // namespace mazerunner
