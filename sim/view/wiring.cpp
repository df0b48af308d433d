// Each line of the file is a key and its values.
#include "view/wiring.hpp"

#include <map>
#include <sstream>
#include <stdexcept>

namespace mazerunner {
namespace {

std::string rest_of(std::istream& words) {
  std::string rest;
  std::getline(words >> std::ws, rest);
  return rest;
}

Control control_in(std::istream& words) {
  Control control;
  words >> control.bit;
  control.port = rest_of(words);
  return control;
}

int number_in(std::istream& words) {
  int number = 0;
  words >> number;
  return number;
}

void read_line(const std::string& key, std::istream& words, Wiring& wiring) {
  static const std::map<std::string, bool Wiring::*> kFlags{
      {"has_clock", &Wiring::has_clock},
      {"knows_rates", &Wiring::knows_rates},
      {"has_pll", &Wiring::has_pll},
      {"has_video", &Wiring::has_video},
      {"has_own_syncs", &Wiring::has_own_syncs},
      {"is_translated", &Wiring::is_translated},
      {"has_multiplexed_digits", &Wiring::has_multiplexed_digits},
      {"knows_segments", &Wiring::knows_segments},
      {"has_pmod", &Wiring::has_pmod},
      {"has_ps2", &Wiring::has_ps2},
      {"may_have_mouse", &Wiring::may_have_mouse},
      {"has_serial_in", &Wiring::has_serial_in},
      {"has_serial_out", &Wiring::has_serial_out},
  };
  if (const auto flag = kFlags.find(key); flag != kFlags.end()) {
    wiring.*(flag->second) = number_in(words) != 0;
  } else if (key == "board") {
    wiring.board = rest_of(words);
  } else if (key == "advice") {
    wiring.advice = rest_of(words);
  } else if (key == "clock") {
    wiring.clocks.push_back({.number = static_cast<std::uint8_t>(number_in(words))});
    words >> wiring.clocks.back().hertz;
  } else if (key == "button") {
    const int place = number_in(words);
    wiring.buttons.at(place) = control_in(words);
  } else if (key == "reset") {
    wiring.resets.push_back(control_in(words));
  } else if (key == "switch") {
    wiring.switches.push_back(control_in(words));
  } else if (key == "active_low") {
    words >> wiring.active_low;
  } else if (key == "led") {
    wiring.leds.push_back(rest_of(words));
  } else if (key == "digits") {
    words >> wiring.digits;
  } else if (key == "may_be_resets") {
    words >> wiring.may_be_resets;
  } else if (key == "banks") {
    words >> wiring.banks;
  } else {
    throw std::runtime_error("the viewer does not know the builder's word " + key);
  }
}

}  // namespace

std::uint64_t Wiring::levels_for(const Controls& user) const {
  const unsigned pressed = difference(user.pads, {});
  std::uint64_t active = 0;
  for (std::size_t i = 0; i < buttons.size(); ++i) active |= (pressed >> i & 1U) * buttons[i].bit;
  for (std::size_t i = 0; i < switches.size(); ++i) {
    active |= (user.switches >> i & 1U) * switches[i].bit;
  }
  for (const Control& reset : resets) active |= user.reset ? reset.bit : 0;
  return active ^ active_low;
}

Wiring read_wiring(std::istream& lines) {
  Wiring wiring;
  for (std::string key; lines >> key;) {
    std::string rest;
    std::getline(lines, rest);
    std::istringstream words(rest);
    read_line(key, words, wiring);
  }
  return wiring;
}

}  // namespace mazerunner
