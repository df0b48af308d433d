// Short runs that show what a design's ports are for, whatever their names.
// sim/view/builder/trial.py makes a wiring of what they find.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "view/wiring.hpp"

namespace mazerunner {

// Both are bits of the controls.
struct FoundResets {
  std::uint64_t inverted = 0;  // there is a picture only if these rest the other way
  std::uint64_t stopping = 0;  // each of these stops it
};

// Nothing if hsync does not pulse, whatever the controls.
std::optional<FoundResets> find_resets(const DesignMaker& maker);

// Outputs are numbered through all the banks.
struct FoundVideo {
  int hsync = 0;
  int vsync = 0;
  std::vector<int> dark;    // low during both syncs, as a colour is
  std::vector<int> moving;  // not always at one level
};

// For a wrapper that has every unknown output in one of its banks.
std::optional<FoundVideo> find_video(const DesignMaker& maker);

}  // namespace mazerunner
