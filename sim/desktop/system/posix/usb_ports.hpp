// How Linux and macOS list their USB serial ports. Both only read folders, so either can be tested
// on the other.
#pragma once

#include <filesystem>

#include "desktop/system/board_ports.hpp"

namespace mazerunner {

// `ttys` is /sys/class/tty.
std::vector<UsbPort> linux_usb_ports(const std::filesystem::path& ttys);
// `devices` is /dev.
std::vector<UsbPort> macos_usb_ports(const std::filesystem::path& devices);

}  // namespace mazerunner
