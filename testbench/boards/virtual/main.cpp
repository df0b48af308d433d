// ./run virtual BOARD: runs a verilated board until it is stopped, with its serial line on a
// pseudo-terminal whose path is the first line of standard output.
#include <fcntl.h>
#include <pty.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdio>

#include MODEL_CODE
#include "boards/virtual/virtual_board.hpp"

int main() {
  using namespace mazerunner;
  termios raw{};
  ::cfmakeraw(&raw);
  int near = -1;
  int far = -1;  // stays open, so that programs can come and go
  if (::openpty(&near, &far, nullptr, &raw, nullptr) != 0 ||
      ::fcntl(near, F_SETFL, O_NONBLOCK) != 0) {
    std::perror("virtual board: cannot make a pseudo-terminal");
    return 1;
  }
  std::puts(::ttyname(far));
  std::fflush(stdout);

  const auto board = std::make_unique<VirtualBoard<MODEL>>();
  while (true) {
    // A real port forgets a claim to it when its program dies. This one is never closed, so a
    // killed program's claim would last. The programs' lock still keeps a second one out.
    ::ioctl(far, TIOCNXCL);
    std::array<std::uint8_t, 64> bytes{};
    const ssize_t count = ::read(near, bytes.data(), bytes.size());
    if (count > 0) board->line.send({bytes.begin(), bytes.begin() + count});
    for (int i = 0; i < 10 * kClocksPerBit; ++i) board->run_system_clock();
    // As on a real port, what nobody reads is lost in the end.
    const std::vector<std::uint8_t> received = board->line.take_received();
    if (::write(near, received.data(), received.size()) < 0 && errno != EAGAIN) {
      std::perror("virtual board: cannot write to the pseudo-terminal");
      return 1;
    }
  }
}
