// The little about serial ports that Asio leaves to each system, through POSIX.
#include "desktop/system/port_access.hpp"

#include <fmt/format.h>
#include <grp.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <termios.h>
#ifdef __linux__
#include <linux/serial.h>
#endif

#include "desktop/system/posix/error.hpp"

namespace mazerunner {
namespace {

// An FTDI bridge otherwise holds bytes back for 16 ms. Other ports refuse, and lose nothing by it.
void ask_for_low_latency([[maybe_unused]] int descriptor) {
#ifdef __linux__
  serial_struct settings{};
  if (::ioctl(descriptor, TIOCGSERIAL, &settings) != 0) return;
  settings.flags |= ASYNC_LOW_LATENCY;
  ::ioctl(descriptor, TIOCSSERIAL, &settings);
#endif
}

}  // namespace

void claim_port(asio::serial_port& port) {
  const int descriptor = port.native_handle();
  checked(::flock(descriptor, LOCK_EX | LOCK_NB));
  ::ioctl(descriptor, TIOCEXCL);  // against programs that take no lock
  ask_for_low_latency(descriptor);
  ::tcflush(descriptor, TCIFLUSH);
}

void release_port(asio::serial_port& port) { ::ioctl(port.native_handle(), TIOCNXCL); }

PortFault port_fault(const std::error_code& error) {
  switch (error.value()) {
    case ENOENT: return PortFault::Missing;
    case EACCES: return PortFault::Forbidden;
    case EBUSY:
    case EWOULDBLOCK: return PortFault::Busy;
    case ENOTTY:
    case EISDIR: return PortFault::NotAPort;
    default: return PortFault::Other;
  }
}

std::string example_port() {
#ifdef __APPLE__
  return "/dev/cu.usbserial-1";
#else
  return "/dev/ttyUSB1";
#endif
}

// The group is dialout on Debian, but plugdev once openFPGALoader's udev rules are installed.
std::string how_to_get_permission(const std::string& path) {
  constexpr mode_t kGroupMayUse = S_IRGRP | S_IWGRP;
  struct stat port {};
  if (::stat(path.c_str(), &port) != 0) return "a folder on the way to it is closed to you";
  const group* owners = ::getgrgid(port.st_gid);
  if (owners == nullptr || port.st_gid == 0 || (port.st_mode & kGroupMayUse) != kGroupMayUse) {
    return "no group that you could join may use it, so ask its owner";
  }
  return fmt::format("run 'sudo usermod -aG {} $USER', then log in again", owners->gr_name);
}

}  // namespace mazerunner
