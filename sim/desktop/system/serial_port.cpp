// A serial port of this machine, through Asio.
//
// Asio's reads and writes with a time limit are those that finish later: each is started, and its
// handler runs inside a later call of the io_context, on this same thread.
#include "desktop/system/serial_port.hpp"

#include <fmt/format.h>

#include <array>
#include <asio/io_context.hpp>
#include <utility>

#include "desktop/system/port_access.hpp"
#include "formats/errors.hpp"

namespace mazerunner {
namespace {

std::string why_not_open(const std::string& path, const std::error_code& error) {
  switch (port_fault(error)) {
    case PortFault::Missing:
      return "there is no port " + path + "; plug the board in, or name another port";
    case PortFault::Forbidden:
      return "no permission to use " + path + "; " + how_to_get_permission(path);
    case PortFault::Busy:
      return path + " is busy; close the program that has it, or wait if it is newly plugged in";
    case PortFault::NotAPort:
      return path + " is not a serial port; name one such as " + example_port();
    default: return fmt::format("cannot open {}: {}", path, error.message());
  }
}

// Eight bits, no parity, one stop bit and no flow control.
void set_up_line(asio::serial_port& port) {
  using Line = asio::serial_port;
  port.set_option(Line::baud_rate(kBaudRate));
  port.set_option(Line::character_size(8));
  port.set_option(Line::parity(Line::parity::none));
  port.set_option(Line::stop_bits(Line::stop_bits::one));
  port.set_option(Line::flow_control(Line::flow_control::none));
}

class SerialPort final : public Port {
 public:
  SerialPort(const std::string& path, const StopFlag& stop) : path_(path), stop_(stop) {
    try {
      port_.open(path);
      claim_port(port_);
      set_up_line(port_);
    } catch (const std::system_error& error) {
      throw std::runtime_error(why_not_open(path, error.code()));
    }
    keep_reading();
  }

  SerialPort(const SerialPort&) = delete;
  SerialPort& operator=(const SerialPort&) = delete;
  ~SerialPort() override {
    // Closing would cancel a last command that is still on its way.
    const auto deadline = Clock::now() + std::chrono::milliseconds(200);
    while (writes_under_way_ > 0 && context_.run_one_until(deadline) > 0) continue;
    release_port(port_);
  }

  Bytes read(std::chrono::milliseconds longest) override {
    if (stop_) throw Interrupted();
    const auto deadline = Clock::now() + longest;
    while (received_.empty() && !gone_ && context_.run_one_until(deadline) > 0) continue;
    context_.poll();  // takes in all else that has come
    if (received_.empty()) check_not_gone();
    return std::exchange(received_, {});
  }

  // What a full port does not take is lost, and the protocol makes up for it.
  void write(const Bytes& bytes) override {
    if (!bytes.empty() && writes_under_way_ < kMostWritesUnderWay) {
      ++writes_under_way_;
      const auto copy = std::make_shared<Bytes>(bytes);  // it lives until the handler has run
      port_.async_write_some(asio::buffer(*copy), [this, copy](std::error_code error, std::size_t) {
        --writes_under_way_;
        if (error) gone_ = true;
      });
    }
    context_.poll();
    check_not_gone();
  }

  [[nodiscard]] std::chrono::nanoseconds now() const override {
    return Clock::now().time_since_epoch();
  }
  [[nodiscard]] std::string name() const override { return path_; }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr int kMostWritesUnderWay = 64;

  // A byte at a time, because on Windows a longer read may wait until it is full. The line brings
  // at most two bytes a millisecond.
  void keep_reading() {
    port_.async_read_some(asio::buffer(next_byte_), [this](std::error_code error, std::size_t) {
      if (error) {
        gone_ = true;
        return;
      }
      received_.push_back(next_byte_[0]);
      keep_reading();
    });
  }

  void check_not_gone() const {
    if (!gone_) return;
    throw std::runtime_error("the port " + path_ + " has gone; plug the board in and start again");
  }

  std::string path_;
  const StopFlag& stop_;
  std::array<std::uint8_t, 1> next_byte_{};
  Bytes received_;
  int writes_under_way_ = 0;
  bool gone_ = false;
  // These come last, so that the port is closed while what its handlers use still exists.
  asio::io_context context_;
  asio::serial_port port_{context_};
};

}  // namespace

std::unique_ptr<Port> open_serial_port(const std::string& path, const StopFlag& stop) {
  return std::make_unique<SerialPort>(path, stop);
}

}  // namespace mazerunner
