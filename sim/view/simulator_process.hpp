// A design whose VHDL runs in GHDL's simulator. It has a process of its own, since that simulator
// cannot be interrupted or started again, and ends its process at an error.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>

#include "desktop/system/descriptor.hpp"
#include "view/design.hpp"

namespace mazerunner {

// One call of a Design's functions.
struct DesignCall {
  enum class Kind : std::uint8_t { Drive, Run, Look, Trace };

  Kind kind = Kind::Drive;
  Design::Inputs inputs;
  std::uint32_t count = 0;  // of clocks, or of the bytes in the name of the trace, which follow
};

// It has the cause, with the user's file and line if GHDL knows them.
class SimulatorStopped : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

class SimulatorProcess {
 public:
  // A check gives way to other programs, and does not repeat what the design's Verilog prints.
  SimulatorProcess(MakeDesign* make, bool is_check);
  SimulatorProcess(const SimulatorProcess&) = delete;
  SimulatorProcess& operator=(const SimulatorProcess&) = delete;
  ~SimulatorProcess();

  // Calls may be sent ahead of their answers, a few hundred at most.
  void send(const DesignCall& call, const std::string& name = {});
  [[nodiscard]] bool has_answer_within(std::chrono::milliseconds time);
  // What the oldest Run or Look gives. It throws SimulatorStopped.
  void receive(std::span<std::byte> answer);

 private:
  bool take_messages();
  void take_line(const std::string& line);

  bool is_check_;
  bool is_tracing_ = false;
  pid_t child_ = -1;
  Descriptor calls_;     // and their answers
  Descriptor messages_;  // all that the child prints
  std::string unread_;
  std::string error_;
};

std::unique_ptr<Design> make_simulated(MakeDesign* make);

}  // namespace mazerunner
