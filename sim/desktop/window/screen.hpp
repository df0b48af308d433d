// A window that shows a picture of any size. The game and the viewer each have one.
#pragma once

#include <span>
#include <string>

#include "desktop/window/sdl.hpp"
#include "devices/picture.hpp"

namespace mazerunner {

inline constexpr int kRoomForTitleBar = 40;

class Screen {
 public:
  // Throws std::runtime_error if no window can be opened.
  Screen(const std::string& title, SDL_Point size, SDL_Point smallest, bool fullscreen = false);

  // Begins a frame: all is black but for the picture, which is stretched over `place`. More may be
  // drawn with renderer() until present().
  void draw_picture(std::span<const Rgb12> pixels, SDL_Point size, const SDL_Rect& place);
  void present() { SDL_RenderPresent(renderer()); }

  void set_title(const std::string& title);
  void toggle_fullscreen();
  // Otherwise full screen hides it.
  void set_cursor_needed(bool needed);

  [[nodiscard]] bool is_fullscreen() const;
  // On a high-density display this is more than the window's size, which is in points.
  [[nodiscard]] SDL_Point size_in_pixels() const;
  [[nodiscard]] SDL_Point picture_size() const { return picture_size_; }
  [[nodiscard]] SDL_Window* window() const { return window_.get(); }
  [[nodiscard]] SDL_Renderer* renderer() const { return renderer_.get(); }

 private:
  void upload(std::span<const Rgb12> pixels);
  void show_cursor_if_useful() const;

  SdlOwned<SDL_Window, SDL_DestroyWindow> window_;
  SdlOwned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
  SdlOwned<SDL_Texture, SDL_DestroyTexture> texture_;
  SDL_Point picture_size_{};
  bool cursor_needed_ = false;
};

}  // namespace mazerunner
