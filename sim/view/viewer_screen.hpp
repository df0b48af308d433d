// A window for a picture of any size, with a notice at its foot.
#pragma once

#include <string>

#include "desktop/window/sdl.hpp"
#include "view/bitmap.hpp"

namespace mazerunner {

class ViewerScreen {
 public:
  // Throws std::runtime_error if no window can be opened.
  explicit ViewerScreen(const std::string& title);

  // The window takes a new size whenever the picture does.
  void show(const Bitmap& picture, const std::string& notice);
  void set_title(const std::string& title);
  void toggle_fullscreen();

 private:
  void fit_to(const Bitmap& picture);
  void upload(const Bitmap& picture);
  void draw_notice(const std::string& notice, SDL_Point room);

  SdlOwned<SDL_Window, SDL_DestroyWindow> window_;
  SdlOwned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
  SdlOwned<SDL_Texture, SDL_DestroyTexture> texture_;
  SDL_Point texture_size_{};
};

}  // namespace mazerunner
