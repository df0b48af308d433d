// A serial port of this machine, and the ports on which a board may be.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "desktop/system/descriptor.hpp"
#include "link/port.hpp"

namespace mazerunner {

// Throws std::runtime_error, saying what to do, if the port is missing, forbidden or busy.
std::unique_ptr<Port> open_serial_port(const std::string& path, const StopFlag& stop);

// The ports of the USB bridges that the boards' descriptions name, as Linux lists them. Those
// that bear a known board's or maker's name come first: other devices have the same bridges, and
// opening a port raises DTR, which resets many of them.
std::vector<std::string> board_ports(const std::filesystem::path& ttys = "/sys/class/tty");

}  // namespace mazerunner
