// A design may take any time over a frame. This lets the program answer the user meanwhile.
#pragma once

#include <functional>

namespace mazerunner {

// Whoever runs designs sets this. It must be quick, and may throw to abandon the design.
inline std::function<void()> while_design_runs;

// Called between short stretches of a design's clocks, and inside its long loops.
inline void stay_responsive() {
  if (while_design_runs) while_design_runs();
}

}  // namespace mazerunner
