// A serial port, as far as the link needs one.
#pragma once

#include <chrono>
#include <string>

#include "link/packets.hpp"

namespace mazerunner {

// After so long a silence, the PC sends its last command again.
inline constexpr std::chrono::milliseconds kPromptInterval{250};

// Reading and writing throw std::runtime_error once the port is gone.
class Port {
 public:
  virtual ~Port() = default;

  // Returns as soon as there is anything, and empty after `longest`. It throws Interrupted if the
  // program is to stop.
  virtual Bytes read(std::chrono::milliseconds longest) = 0;
  virtual void write(const Bytes& bytes) = 0;
  // From any start.
  [[nodiscard]] virtual std::chrono::nanoseconds now() const = 0;
  [[nodiscard]] virtual std::string name() const = 0;
};

}  // namespace mazerunner
