// Which of a system's USB serial ports are tried for a board, and in what order.
#include "desktop/system/board_ports.hpp"

#include <gmock/gmock.h>

namespace mazerunner {
namespace {

TEST(BoardPortChoice, TakesTheBoardsBridgesAndKnownNamesFirst) {
  const std::vector<UsbPort> ports{{"COM3", "0403:6010:00", {"iCEBreaker V1.0e"}},
                                   {"COM4", "0403:6010:01", {"Dual RS232-HS"}},
                                   {"COM5", "2341:0043:00", {"Arduino Uno"}},
                                   {"COM6", "0403:6015:00", {"", "ULX3S FPGA 85K"}}};
  EXPECT_THAT(board_ports(ports), testing::ElementsAre("COM6", "COM4"));
}

}  // namespace
}  // namespace mazerunner
