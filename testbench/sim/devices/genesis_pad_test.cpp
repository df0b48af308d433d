// The pad model against the Genesis pin tables.
#include "devices/genesis_pad.hpp"

#include <gtest/gtest.h>

#include <string>

namespace mazerunner {
namespace {

using namespace std::chrono_literals;
using Kind = GenesisPad::Kind;

// The DB9 pins that are low, such as "349".
std::string low_pins(const GenesisPad& pad) {
  std::string low;
  for (int bit = 0; bit < 6; ++bit) {
    if ((pad.pins() >> bit & 1) == 0) low += "123469"[bit];
  }
  return low;
}

// One pulse of SELECT: the low pins during it, a slash, and those after it.
std::string pulse(GenesisPad& pad) {
  pad.set_select(false);
  const std::string during = low_pins(pad);
  pad.set_select(true);
  return during + "/" + low_pins(pad);
}

TEST(GenesisPad, PutsEachButtonOnItsPin) {
  const std::pair<Buttons, const char*> table[] = {
      {Buttons::None, "34/"},  {Buttons::Up, "134/1"},   {Buttons::Down, "234/2"},
      {Buttons::Left, "34/3"}, {Buttons::Right, "34/4"}, {Buttons::A, "346/"},
      {Buttons::B, "34/6"},    {Buttons::C, "34/9"},     {Buttons::Start, "349/"}};
  for (const Kind kind : {Kind::ThreeButton, Kind::SixButton}) {
    for (const auto& [button, expected] : table) {
      GenesisPad pad(kind);
      pad.hold(button);
      EXPECT_EQ(pulse(pad), expected);
    }
  }
}

TEST(GenesisPad, AnEmptyPortIsAllOnes) {
  GenesisPad pad(Kind::Absent);
  pad.hold(~Buttons::None);
  EXPECT_EQ(pulse(pad), "/");
}

TEST(GenesisPad, AThreeButtonPadDoesNotCountPulses) {
  GenesisPad pad;
  pad.hold(Buttons::Up);
  for (int i = 0; i < 8; ++i) EXPECT_EQ(pulse(pad), "134/1");
}

TEST(GenesisPad, ASixButtonPadShowsItsExtrasAfterTheThirdPulse) {
  const std::pair<GenesisPad::Extras, std::string> table[] = {
      {{.z = true}, "1"}, {{.y = true}, "2"}, {{.x = true}, "3"}, {{.mode = true}, "4"}};
  for (const auto& [extras, pin] : table) {
    GenesisPad pad(Kind::SixButton);
    pad.hold(Buttons::Down | Buttons::A);
    pad.hold_extras(extras);
    EXPECT_EQ(pulse(pad), "2346/2");
    EXPECT_EQ(pulse(pad), "2346/2");
    EXPECT_EQ(pulse(pad), "12346/" + pin);
    EXPECT_EQ(pulse(pad), "6/2");
  }
}

TEST(GenesisPad, ASixButtonPadStartsAgainAfterItsTimeout) {
  for (const auto& [gap, third] : {std::pair{1400us, "1234/"}, std::pair{1600us, "34/"}}) {
    GenesisPad pad(Kind::SixButton);
    for (int i = 0; i < 2; ++i) {
      EXPECT_EQ(pulse(pad), "34/");
      pad.advance(gap);
    }
    EXPECT_EQ(pulse(pad), third);
  }
}

}  // namespace
}  // namespace mazerunner
