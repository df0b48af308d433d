// Finds the ports on which a board may be.
#include "desktop/system/board_ports.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace mazerunner {
namespace {

bool may_be_a_board(const UsbPort& port) {
  constexpr std::string_view kBridges = MAZERUNNER_USB_BRIDGES;  // such as " 0403:6010:01 "
  return port.id.empty() || kBridges.find(' ' + port.id + ' ') != std::string_view::npos;
}

// Whether its first word is that of one of our boards.
bool is_known_name(const std::string& name) {
  constexpr std::array<std::string_view, 4> kNames{"Digilent", "iCEBreaker", "SIPEED", "ULX3S"};
  return std::ranges::count(kNames, name.substr(0, name.find(' '))) > 0;
}

}  // namespace

std::vector<std::string> board_ports(const std::vector<UsbPort>& ports) {
  std::vector<std::string> known;
  std::vector<std::string> others;
  for (const UsbPort& port : ports) {
    if (!may_be_a_board(port)) continue;
    (std::ranges::any_of(port.names, is_known_name) ? known : others).push_back(port.path);
  }
  std::ranges::sort(known);
  std::ranges::sort(others);
  known.insert(known.end(), others.begin(), others.end());
  return known;
}

}  // namespace mazerunner
