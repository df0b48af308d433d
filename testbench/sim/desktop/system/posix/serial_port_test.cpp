// Finding a board's port, in a copy of the folders that Linux and macOS keep, and reading from one.
#include <fcntl.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <fstream>
#include <numeric>

#include "desktop/system/posix/usb_ports.hpp"
#include "desktop/system/serial_port.hpp"
#include "lib/scratch_folder.hpp"

namespace mazerunner {
namespace {

namespace fs = std::filesystem;

using BoardPorts = ScratchFolderTest;

TEST_F(BoardPorts, AreThoseOfTheBoardsBridges) {
  const fs::path ttys = folder_ / "tty";
  const auto plug = [&](const std::string& tty, const char* product, const char* interface) {
    const fs::path bridge = folder_ / product;
    fs::create_directories(bridge / interface / tty);
    std::ofstream(bridge / "idVendor") << "0403\n";
    std::ofstream(bridge / "idProduct") << product << '\n';
    std::ofstream(bridge / interface / "bInterfaceNumber") << interface << '\n';
    fs::create_directories(ttys / tty);
    fs::create_directory_symlink(bridge / interface / tty, ttys / tty / "device");
  };
  EXPECT_TRUE(board_ports(linux_usb_ports(ttys)).empty());
  plug("ttyUSB0", "6010", "00");  // an FT2232's JTAG side
  plug("ttyUSB1", "6010", "01");
  plug("ttyUSB2", "6001", "00");  // some other adapter
  plug("ttyUSB3", "6015", "00");
  fs::create_directories(ttys / "tty1");
  EXPECT_THAT(board_ports(linux_usb_ports(ttys)),
              testing::ElementsAre("/dev/ttyUSB1", "/dev/ttyUSB3"));

  std::ofstream(folder_ / "6010/product") << "Dual RS232-HS\n";
  std::ofstream(folder_ / "6015/product") << "ULX3S FPGA 85K v3.0.8\n";
  EXPECT_THAT(board_ports(linux_usb_ports(ttys)),
              testing::ElementsAre("/dev/ttyUSB3", "/dev/ttyUSB1"))
      << "a known name comes first";
  std::ofstream(folder_ / "6015/product") << "USB Debugger\n";
  std::ofstream(folder_ / "6015/manufacturer") << "SIPEED\n";
  EXPECT_THAT(board_ports(linux_usb_ports(ttys)),
              testing::ElementsAre("/dev/ttyUSB3", "/dev/ttyUSB1"));
}

TEST_F(BoardPorts, OnMacOsAreThoseOfEveryUsbSerialBridge) {
  for (const char* device : {"cu.usbserial-ib1", "tty.usbserial-ib1", "cu.usbserial-ib0",
                             "cu.Bluetooth-Incoming-Port", "disk0"}) {
    write(device, "");
  }
  EXPECT_THAT(board_ports(macos_usb_ports(folder_)),
              testing::ElementsAre(path("cu.usbserial-ib0"), path("cu.usbserial-ib1")));
}

TEST(SerialPort, ReadsABacklogWhole) {
  const int near = ::posix_openpt(O_RDWR | O_NOCTTY);
  ASSERT_EQ(::unlockpt(near), 0);
  const StopFlag stop = false;
  const auto port = open_serial_port(::ptsname(near), stop);
  Bytes sent(2000);
  std::iota(sent.begin(), sent.end(), 0);
  for (int round = 0; round < 20; ++round) {
    ASSERT_TRUE(port->read(std::chrono::milliseconds(round % 2)).empty());
    ASSERT_EQ(::write(near, sent.data(), sent.size()), sent.size());
    Bytes received;
    while (received.size() < sent.size()) {
      const Bytes part = port->read(std::chrono::milliseconds(round % 3));
      received.insert(received.end(), part.begin(), part.end());
    }
    ASSERT_EQ(received, sent);
  }
  ::close(near);
}

}  // namespace
}  // namespace mazerunner
