// The little about serial ports that Asio leaves to each system.
#pragma once

#include <asio/serial_port.hpp>
#include <string>

namespace mazerunner {

// Keeps other programs off an open port, and drops what it received before. Throws
// std::system_error if another program has it.
void claim_port(asio::serial_port& port);
// Before the port is closed.
void release_port(asio::serial_port& port);

enum class PortFault { Missing, Forbidden, Busy, NotAPort, Other };
// `error` is from opening or claiming a port.
PortFault port_fault(const std::error_code& error);

// For messages.
std::string example_port();
std::string how_to_get_permission(const std::string& path);

}  // namespace mazerunner
