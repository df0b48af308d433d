// How Linux and macOS list their USB serial ports.
#include "desktop/system/posix/usb_ports.hpp"

#include <fstream>

namespace mazerunner {
namespace {

namespace fs = std::filesystem;

std::string word_in(const fs::path& file) {
  std::string word;
  std::ifstream(file) >> word;
  return word;
}

}  // namespace

std::vector<UsbPort> linux_usb_ports(const fs::path& ttys) {
  std::vector<UsbPort> ports;
  std::error_code error;
  for (const fs::directory_entry& tty : fs::directory_iterator(ttys, error)) {
    // A port's device is its USB interface or inside it, and that is inside the bridge.
    fs::path interface = fs::canonical(tty.path() / "device", error);
    if (error) continue;
    if (!fs::exists(interface / "bInterfaceNumber", error)) interface = interface.parent_path();
    if (!fs::exists(interface / "bInterfaceNumber", error)) continue;
    const fs::path bridge = interface.parent_path();
    ports.push_back({.path = "/dev/" + tty.path().filename().string(),
                     .id = word_in(bridge / "idVendor") + ':' + word_in(bridge / "idProduct") +
                           ':' + word_in(interface / "bInterfaceNumber"),
                     .names = {word_in(bridge / "product"), word_in(bridge / "manufacturer")}});
  }
  return ports;
}

// macOS names the port of an FTDI bridge, as every board has, cu.usbserial-SERIALNUMBER. Its twin
// tty.usbserial-SERIALNUMBER is for a modem that is called.
std::vector<UsbPort> macos_usb_ports(const fs::path& devices) {
  std::vector<UsbPort> ports;
  std::error_code error;
  for (const fs::directory_entry& device : fs::directory_iterator(devices, error)) {
    if (device.path().filename().string().starts_with("cu.usbserial")) {
      ports.push_back({.path = device.path()});
    }
  }
  return ports;
}

std::vector<UsbPort> usb_serial_ports() {
#ifdef __APPLE__
  return macos_usb_ports("/dev");
#else
  return linux_usb_ports("/sys/class/tty");
#endif
}

}  // namespace mazerunner
