// The little about serial ports that Asio leaves to each system, on Windows.
#include "desktop/system/port_access.hpp"

#include "desktop/system/windows/win32.hpp"

namespace mazerunner {

// Windows gives a port to one program at a time, so opening it has claimed it.
void claim_port(asio::serial_port& port) { ::PurgeComm(port.native_handle(), PURGE_RXCLEAR); }

void release_port(asio::serial_port& /*port*/) {}

PortFault port_fault(const std::error_code& error) {
  switch (error.value()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: return PortFault::Missing;
    case ERROR_ACCESS_DENIED:  // which is how a port's driver says that it is in use
    case ERROR_SHARING_VIOLATION: return PortFault::Busy;
    case ERROR_PRIVILEGE_NOT_HELD: return PortFault::Forbidden;
    case ERROR_INVALID_FUNCTION:
    case ERROR_INVALID_NAME:
    case ERROR_INVALID_PARAMETER:
    case ERROR_NOT_SUPPORTED: return PortFault::NotAPort;
    default: return PortFault::Other;
  }
}

std::string example_port() { return "COM4"; }

std::string how_to_get_permission(const std::string& /*path*/) {
  return "ask this computer's administrator";
}

}  // namespace mazerunner
