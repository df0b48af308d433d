// Finds the ports on which a board may be.
#pragma once

#include <string>
#include <vector>

namespace mazerunner {

// A serial port on a USB bridge.
struct UsbPort {
  std::string path;
  // The bridge's vendor and product, and the port's interface, as "0403:6010:01". It is empty where
  // the system does not say.
  std::string id;
  std::vector<std::string> names;  // the bridge's own words for its product and maker
};

// Each system has its own way to list them.
std::vector<UsbPort> usb_serial_ports();

// The paths of those whose bridge is, or may be, one that the boards' descriptions name. Those that
// bear a known board's or maker's name come first: other devices have the same bridges, and opening
// a port raises DTR, which resets many of them.
std::vector<std::string> board_ports(const std::vector<UsbPort>& ports);

}  // namespace mazerunner
