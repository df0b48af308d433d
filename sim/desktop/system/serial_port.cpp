// A serial port of this machine, through termios.
#include "desktop/system/serial_port.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <grp.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>
#ifdef __linux__
#include <linux/serial.h>
#endif

#include "formats/errors.hpp"

namespace mazerunner {
namespace {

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

std::string why_not_open(const std::string& path, int error) {
  switch (error) {
    case ENOENT: return "there is no port " + path + "; plug the board in, or name another port";
    case EACCES: return "no permission to use " + path + "; " + how_to_get_permission(path);
    case EBUSY:
    case EWOULDBLOCK:
      return path + " is busy; close the program that has it, or wait if it is newly plugged in";
    case ENOTTY:
    case EISDIR: return path + " is not a serial port; name one such as /dev/ttyUSB1";
    default: return fmt::format("cannot open {}: {}", path, std::generic_category().message(error));
  }
}

// Eight bits, no parity, one stop bit and no flow control, with every byte passed on as it is.
bool set_up_line(int descriptor) {
  static_assert(kBaudRate == 19'200);
  termios line{.c_cflag = CS8 | CREAD | CLOCAL | HUPCL};
  line.c_cc[VMIN] = 1;
  ::cfsetspeed(&line, B19200);
  return ::tcsetattr(descriptor, TCSANOW, &line) == 0;
}

// An FTDI bridge otherwise holds bytes back for 16 ms. Other ports refuse, and lose nothing by it.
void ask_for_low_latency([[maybe_unused]] int descriptor) {
#ifdef __linux__
  serial_struct settings{};
  if (::ioctl(descriptor, TIOCGSERIAL, &settings) != 0) return;
  settings.flags |= ASYNC_LOW_LATENCY;
  ::ioctl(descriptor, TIOCSSERIAL, &settings);
#endif
}

class SerialPort final : public Port {
 public:
  SerialPort(const std::string& path, const StopFlag& stop)
      : path_(path), stop_(stop), port_(::open(path.c_str(), O_RDWR | O_NOCTTY | O_NONBLOCK)) {
    if (!port_ || ::flock(port_.number(), LOCK_EX | LOCK_NB) != 0 || !set_up_line(port_.number())) {
      throw std::runtime_error(why_not_open(path, errno));
    }
    ::ioctl(port_.number(), TIOCEXCL);  // against programs that take no lock
    ask_for_low_latency(port_.number());
    ::tcflush(port_.number(), TCIFLUSH);
  }

  SerialPort(const SerialPort&) = delete;
  SerialPort& operator=(const SerialPort&) = delete;
  ~SerialPort() override { ::ioctl(port_.number(), TIOCNXCL); }

  Bytes read(std::chrono::milliseconds longest) override {
    if (stop_) throw Interrupted();
    if (!port_.readable_within(longest)) return {};
    Bytes bytes(256);
    const ssize_t count = ::read(port_.number(), bytes.data(), bytes.size());
    if (count == 0 || (count < 0 && errno != EAGAIN)) throw gone();
    bytes.resize(std::max<ssize_t>(count, 0));
    return bytes;
  }

  // What a full port does not take is lost, and the protocol makes up for it.
  void write(const Bytes& bytes) override {
    if (::write(port_.number(), bytes.data(), bytes.size()) < 0 && errno != EAGAIN) throw gone();
  }

  [[nodiscard]] std::chrono::nanoseconds now() const override {
    return std::chrono::steady_clock::now().time_since_epoch();
  }
  [[nodiscard]] std::string name() const override { return path_; }

 private:
  [[nodiscard]] std::runtime_error gone() const {
    return std::runtime_error("the port " + path_ + " has gone; plug the board in and start again");
  }

  std::string path_;
  const StopFlag& stop_;
  Descriptor port_;
};

}  // namespace

std::unique_ptr<Port> open_serial_port(const std::string& path, const StopFlag& stop) {
  return std::make_unique<SerialPort>(path, stop);
}

}  // namespace mazerunner
