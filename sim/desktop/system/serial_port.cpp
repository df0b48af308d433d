// A serial port of this machine, through Asio.
#include "desktop/system/serial_port.hpp"

#include <fmt/core.h>
#include <grp.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <termios.h>
#ifdef __linux__
#include <linux/serial.h>
#endif

#include <asio/io_context.hpp>
#include <asio/serial_port.hpp>
#include <asio/write.hpp>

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
  SerialPort(const std::string& path, const StopFlag& stop) : path_(path), stop_(stop) {
    using Base = asio::serial_port_base;
    try {
      port_.open(path);
      if (::flock(port_.native_handle(), LOCK_EX | LOCK_NB) != 0) {
        throw std::system_error(errno, std::generic_category());
      }
      port_.set_option(Base::baud_rate(kBaudRate));
      port_.set_option(Base::character_size(8));
      port_.set_option(Base::parity(Base::parity::none));
      port_.set_option(Base::stop_bits(Base::stop_bits::one));
      port_.set_option(Base::flow_control(Base::flow_control::none));
    } catch (const std::system_error& error) {
      throw std::runtime_error(why_not_open(path, error.code().value()));
    }
    ::ioctl(port_.native_handle(), TIOCEXCL);  // against programs that take no lock
    ask_for_low_latency(port_.native_handle());
    ::tcflush(port_.native_handle(), TCIFLUSH);
  }

  SerialPort(const SerialPort&) = delete;
  SerialPort& operator=(const SerialPort&) = delete;
  ~SerialPort() override { ::ioctl(port_.native_handle(), TIOCNXCL); }

  Bytes read(std::chrono::milliseconds longest) override {
    if (stop_) throw Interrupted();
    Bytes bytes(256);
    asio::error_code outcome;
    port_.async_read_some(asio::buffer(bytes), [&](asio::error_code error, std::size_t count) {
      outcome = error;
      bytes.resize(count);
    });
    context_.restart();
    context_.run_for(longest);
    if (!context_.stopped()) {  // the read is still under way
      port_.cancel();
      context_.run();
    }
    if (outcome && outcome != asio::error::operation_aborted) throw gone();
    return bytes;
  }

  void write(const Bytes& bytes) override {
    asio::error_code error;
    asio::write(port_, asio::buffer(bytes), error);
    if (error) throw gone();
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
  asio::io_context context_;
  asio::serial_port port_{context_};
};

}  // namespace

std::unique_ptr<Port> open_serial_port(const std::string& path, const StopFlag& stop) {
  return std::make_unique<SerialPort>(path, stop);
}

}  // namespace mazerunner
