// ./run virtual BOARD --design PATH: runs the board with its serial line on a pseudo-terminal, and
// its monitor in a window, until that is closed.
#include <cstdio>

#include "boards/design/design_board.hpp"
#include "boards/virtual/pseudo_terminal.hpp"
#include "desktop/window/screen.hpp"

int main() try {
  using namespace mazerunner;
  constexpr SDL_Point kSize{Picture::kWidth, Picture::kHeight};
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  const Sdl sdl;
  Screen screen("The virtual board's monitor", kSize, kSize);
  const PseudoTerminal terminal;
  const std::unique_ptr<DesignBoard> board = make_design_board();
  while (SDL_QuitRequested() == SDL_FALSE) {
    SDL_FlushEvents(SDL_KEYDOWN, SDL_LASTEVENT);
    for (int clocks = 0; !board->run(); ++clocks) {
      if (clocks % (10 * kClocksPerBit) == 0) terminal.exchange(board->line());
    }
    const SDL_Point room = screen.size_in_pixels();
    screen.draw_picture(board->picture().pixels, kSize, {0, 0, room.x, room.y});
    screen.present();
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "virtual board: %s\n", error.what());
  return 1;
}
