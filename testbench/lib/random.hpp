// Seeded chance that is the same with every standard library.
#pragma once

#include <cstdint>
#include <random>

namespace mazerunner {

class Random {
 public:
  explicit Random(std::uint32_t seed) : engine_(seed) {}

  std::uint32_t word() { return static_cast<std::uint32_t>(engine_()); }
  int below(std::uint64_t bound) { return static_cast<int>(word() * bound >> 32); }
  bool one_in(int odds) { return below(odds) == 0; }

 private:
  std::mt19937 engine_;
};

}  // namespace mazerunner
