// An entity in GHDL's simulator, in the bench that sim/view/builder/vhdl/simulation.py writes.
// GHDL ends the process at an error, so this is for the child of a SimulatorProcess alone.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <string>

namespace mazerunner::host {

// All of an entity's inputs, or all its outputs, as host_calls.svh has them.
using PortBits = std::array<std::uint32_t, 32>;

struct Outputs {
  PortBits value{};
  PortBits known{};  // 0 for a U, an X or a Z, whose value is 0
};

// Returns the number of a new instance, which has these inputs from its start.
int start_simulation(const std::string& library, const PortBits& inputs);
// Both throw std::runtime_error if the simulation ends.
const Outputs& simulate(int instance, const PortBits& inputs);

// It counts up as long as the simulator is not stuck.
inline std::atomic<std::uint32_t> simulators_progress = 0;

}  // namespace mazerunner::host
