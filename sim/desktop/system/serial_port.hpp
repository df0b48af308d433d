// A serial port of this machine.
#pragma once

#include <memory>
#include <string>

#include "desktop/system/descriptor.hpp"
#include "link/port.hpp"

namespace mazerunner {

// Throws std::runtime_error, saying what to do, if the port is missing, forbidden or busy.
std::unique_ptr<Port> open_serial_port(const std::string& path, const StopFlag& stop);

}  // namespace mazerunner
