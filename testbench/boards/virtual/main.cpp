// ./run virtual BOARD: runs a verilated board until it is stopped, with its serial line on a
// pseudo-terminal whose path is the first line of standard output.
#include <cstdio>

#include MODEL_CODE
#include "boards/virtual/pseudo_terminal.hpp"
#include "boards/virtual/virtual_board.hpp"

int main() try {
  using namespace mazerunner;
  const PseudoTerminal terminal;
  const auto board = std::make_unique<VirtualBoard<MODEL>>();
  while (true) {
    for (int i = 0; i < 10 * kClocksPerBit; ++i) board->run_system_clock();
    terminal.exchange(board->line);
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "virtual board: %s\n", error.what());
  return 1;
}
