// Finds the ports on which a board may be.
#include <algorithm>
#include <array>
#include <fstream>
#include <string_view>

#include "desktop/system/serial_port.hpp"

namespace mazerunner {
namespace {

namespace fs = std::filesystem;

std::string word_in(const fs::path& file) {
  std::string word;
  std::ifstream(file) >> word;
  return word;
}

// Whether the USB product or manufacturer string begins as one of our boards' does.
bool has_known_name(const fs::path& bridge) {
  constexpr std::array<std::string_view, 4> kNames{"Digilent", "iCEBreaker", "SIPEED", "ULX3S"};
  return std::ranges::count(kNames, word_in(bridge / "product")) > 0 ||
         std::ranges::count(kNames, word_in(bridge / "manufacturer")) > 0;
}

}  // namespace

std::vector<std::string> board_ports(const fs::path& ttys) {
  constexpr std::string_view kBridges = MAZERUNNER_USB_BRIDGES;  // such as " 0403:6010:01 "
  std::vector<std::string> known;
  std::vector<std::string> others;
  std::error_code error;
  for (const fs::directory_entry& tty : fs::directory_iterator(ttys, error)) {
    // A port's device is its USB interface or inside it, and that is inside the bridge.
    fs::path interface = fs::canonical(tty.path() / "device", error);
    if (error) continue;
    if (!fs::exists(interface / "bInterfaceNumber", error)) interface = interface.parent_path();
    const fs::path bridge = interface.parent_path();
    const std::string id = ' ' + word_in(bridge / "idVendor") + ':' +
                           word_in(bridge / "idProduct") + ':' +
                           word_in(interface / "bInterfaceNumber") + ' ';
    if (kBridges.find(id) != std::string_view::npos) {
      (has_known_name(bridge) ? known : others).push_back("/dev/" + tty.path().filename().string());
    }
  }
  std::ranges::sort(known);
  std::ranges::sort(others);
  known.insert(known.end(), others.begin(), others.end());
  return known;
}

}  // namespace mazerunner
