// Checks the Verilog that was made of a design's VHDL. It notes what is done to that design and
// what comes out, and has GHDL's simulator do the same at its own pace.
#pragma once

#include <chrono>
#include <deque>
#include <memory>
#include <optional>

#include "view/design.hpp"
#include "view/simulator_process.hpp"

namespace mazerunner {

class TranslationCheck {
 public:
  // Starts afresh with this design, and returns it with a recorder on its pins.
  std::unique_ptr<Design> record(std::unique_ptr<Design> translated);
  // The simulator's library may come later than the design.
  void compare_with(MakeDesign* simulated) { simulated_ = simulated; }

  // Compares what the simulator has done, and gives it more to do. It tells of any verdict.
  void go_on(std::chrono::milliseconds wait = {});
  [[nodiscard]] bool is_behind() const { return !has_ended_ && !steps_.empty(); }
  [[nodiscard]] bool has_ended() const { return has_ended_; }
  [[nodiscard]] bool has_found_a_difference() const { return differs_; }
  [[nodiscard]] std::uint64_t clocks_compared() const { return clocks_compared_; }

 private:
  class Recorder;

  struct Step {
    DesignCall call;
    std::size_t hash_of_pins = 0;
  };

  void note(const Step& step);
  void end(const std::string& words);

  MakeDesign* simulated_ = nullptr;
  std::optional<SimulatorProcess> process_;
  std::deque<Step> steps_;  // that are not yet compared
  std::size_t steps_sent_ = 0;
  std::uint64_t clocks_compared_ = 0;
  bool is_full_ = false;
  bool has_ended_ = false;
  bool differs_ = false;
};

}  // namespace mazerunner
