// The link's RTL between a serial line and a stand-in for the core, with the PC's end attached.
#pragma once

#include <Vserial_link.h>

#include <functional>
#include <string>
#include <vector>

#include "lib/cable.hpp"
#include "lib/module.hpp"
#include "lib/serial_line.hpp"
#include "link/board_link.hpp"

namespace mazerunner {

class LinkedCore {
 public:
  static constexpr std::uint64_t kBests = 0x12345'06789'24680;

  LinkedCore();
  void run_system_clock();
  void run_frames(int count);
  bool flash_connected() { return link_->flash_connected_o != 0; }
  Edition edition() { return static_cast<Edition>(link_->edition_o); }

  SerialLine line;
  Pads wired{};
  bool saving = false;
  std::int64_t reset_until = 0;  // the clock at which the reset button is let go
  // Each may invert its wire, and is asked on every clock with the wire's level.
  std::function<bool(bool)> flips_to_board;
  std::function<bool(bool)> flips_to_pc;

  std::vector<std::uint32_t> seeds;  // one for each reset
  std::vector<report_t> steps;       // since the last, each as it should be reported
  std::int64_t clocks = 0;
  std::int64_t stalled_clocks = 0;

 private:
  Module<Vserial_link> link_;
  Random random_{1};
  std::int64_t since_reset_ = 0;
  bool takes_pads_ = false;
};

struct LinkBench {
  explicit LinkBench(CableFaults faults = {}) : cable(core, faults) {}

  // About a millisecond of the PC's loop.
  void exchange();
  // These throw std::runtime_error if there is no answer.
  hello_t greet();
  hello_t restart(PowerUp power_up = 1, bool with_flash = true);

  LinkedCore core;
  Cable<LinkedCore> cable;
  BoardLink pc;
  std::vector<report_t> reports;

 private:
  int silent_for_ = 0;
};

// What `action` throws.
inline std::string failure_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return "no failure";
}

}  // namespace mazerunner
