// A pseudo-terminal that stands for a virtual board's serial port.
#pragma once

#include <fcntl.h>
#include <pty.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <system_error>

#include "lib/serial_line.hpp"

namespace mazerunner {

// Both throw std::system_error. It stays open for as long as the program runs.
class PseudoTerminal {
 public:
  // Prints its path as a line of standard output.
  PseudoTerminal() {
    termios raw{};
    ::cfmakeraw(&raw);
    if (::openpty(&near_, &far_, nullptr, &raw, nullptr) != 0 ||
        ::fcntl(near_, F_SETFL, O_NONBLOCK) != 0) {
      throw std::system_error(errno, std::generic_category(), "cannot make a pseudo-terminal");
    }
    std::puts(::ttyname(far_));
    std::fflush(stdout);
  }

  // Passes on what has come from either side.
  void exchange(SerialLine& line) const {
    // A real port forgets a claim to it when its program dies. This one is never closed, so a
    // killed program's claim would last. The programs' lock still keeps a second one out.
    ::ioctl(far_, TIOCNXCL);
    std::array<std::uint8_t, 64> bytes{};
    const ssize_t count = ::read(near_, bytes.data(), bytes.size());
    if (count > 0) line.send({bytes.begin(), bytes.begin() + count});
    // As on a real port, what nobody reads is lost in the end.
    const std::vector<std::uint8_t> received = line.take_received();
    if (::write(near_, received.data(), received.size()) < 0 && errno != EAGAIN) {
      throw std::system_error(errno, std::generic_category(), "cannot write the pseudo-terminal");
    }
  }

 private:
  int near_ = -1;
  int far_ = -1;  // stays open, so that programs can come and go
};

}  // namespace mazerunner
