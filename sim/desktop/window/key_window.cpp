// A small window that passes keys and controllers on to a board that holds a user's own design.
#include "desktop/window/key_window.hpp"

#include <algorithm>

#include "desktop/window/controllers.hpp"
#include "desktop/window/keyboard.hpp"
#include "desktop/window/screen.hpp"
#include "desktop/window/text.hpp"
#include "formats/replay_syntax.hpp"

namespace mazerunner {
namespace {

void show_buttons(Screen& screen, const std::string& board, const Pads& pads) {
  const TextTable table{{"Board", board},
                        {"Picture", "on the board's monitor"},
                        {"Pad 1", button_names(pads[0])},
                        {"Pad 2", button_names(pads[1])},
                        {"R", "resets your design"},
                        {"Esc", "quits"}};
  const SDL_Point room = screen.size_in_pixels();
  SDL_SetRenderDrawColor(screen.renderer(), 0, 0, 0, SDL_ALPHA_OPAQUE);
  SDL_RenderClear(screen.renderer());
  constexpr int kLabelWidth = 60;
  constexpr int kTableWidth = 240;
  draw_table(screen.renderer(), {0, 0, room.x, room.y}, std::max(1, room.x / kTableWidth),
             kLabelWidth, table);
  screen.present();
}

}  // namespace

void send_keys(KeySender& sender, const std::string& board, const StopFlag& stop) {
  constexpr SDL_Point kSize{480, 220};
  const Sdl sdl;
  Screen screen("MazeRunner - keys for your design", kSize, kSize);
  Keyboard keyboard;
  Controllers controllers;
  std::optional<Pads> shown;
  while (!stop) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      const bool was_resetting = keyboard.rewind();
      const std::optional<Command> command = keyboard.handle(event);
      if (event.type == SDL_QUIT || command == Command::Escape || command == Command::Quit) return;
      if (keyboard.rewind() && !was_resetting) sender.restart();
      if (event.type == SDL_WINDOWEVENT) shown.reset();
      controllers.handle(event);
      const Pads keys = keyboard.pads();
      const Pads pads = controllers.pads();
      sender.hold({keys[0] | pads[0], keys[1] | pads[1]});
    }
    sender.exchange(std::chrono::milliseconds(2));
    if (std::exchange(shown, sender.last_sent()) != sender.last_sent()) {
      show_buttons(screen, board, sender.last_sent());
    }
  }
}

}  // namespace mazerunner
