// The registers that have the same values at every system clock once reset is over: the beam's
// pixel in its block, and the reset's synchronisers.
// Only this file knows names from inside the RTL.
#pragma once

#include <tuple>

#include "model/rtl_types.hpp"

#define MAZERUNNER_VIDEO(model, name) model.mazerunner_sim__DOT__u_core__DOT__u_video__DOT__##name
#define MAZERUNNER_USUAL_REGISTERS(model)                                   \
  std::tie(MAZERUNNER_VIDEO(model, u_raster__DOT__pixel_q),                 \
           MAZERUNNER_VIDEO(model, u_reset_synchronizer__DOT__settled_q),   \
           MAZERUNNER_VIDEO(model, u_reset_synchronizer__DOT__unsettled_q), \
           model.mazerunner_sim__DOT__u_reset__DOT__settled_q,              \
           model.mazerunner_sim__DOT__u_reset__DOT__unsettled_q, model.rst_i)

namespace mazerunner {

// Reset ends at a system clock's edge, and takes two pixel clocks to reach the raster.
inline constexpr std::tuple kUsualValues{kBlockPixels - 2, 0, 0, 0, 0, 0};

template <typename Model>
concept HasUsualRegisters = requires(Model& model) {
  MAZERUNNER_USUAL_REGISTERS(model);
};

bool is_in_usual_phase(HasUsualRegisters auto& model) {
  return MAZERUNNER_USUAL_REGISTERS(model) == kUsualValues;
}

// Stores what they hold already, which tells the compiler and changes nothing.
void assume_usual_phase(HasUsualRegisters auto& model) {
  MAZERUNNER_USUAL_REGISTERS(model) = kUsualValues;
}

// After a rename in the RTL the game still runs, but slower.
[[deprecated("the RTL lacks a register that sim/model/usual_phase.hpp names")]] bool
is_in_usual_phase(auto& /*model*/) {
  return false;
}
void assume_usual_phase(auto& /*model*/) {}

}  // namespace mazerunner
