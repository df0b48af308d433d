// A window that shows a picture of any size.
#include "desktop/window/screen.hpp"

#include <algorithm>
#include <stdexcept>

#include "formats/png.hpp"

namespace mazerunner {
namespace {

// SDL gives null for what it could not make.
template <typename Object>
Object* checked(Object* object) {
  if (object != nullptr) return object;
  throw std::runtime_error(std::string("cannot open a window: ") + SDL_GetError());
}

}  // namespace

Screen::Screen(const std::string& title, SDL_Point size, SDL_Point smallest, bool fullscreen) {
  const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                       (fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  window_.reset(checked(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED,
                                         SDL_WINDOWPOS_CENTERED, size.x, size.y, flags)));
  SDL_SetWindowMinimumSize(window(), smallest.x, smallest.y);
  // Without vsync: waiting for the monitor would hold up the key presses, which this thread reads.
  renderer_.reset(checked(SDL_CreateRenderer(window(), -1, 0)));
  show_cursor_if_useful();
}

void Screen::draw_picture(std::span<const Rgb12> pixels, SDL_Point size, const SDL_Rect& place) {
  if (size.x != picture_size_.x || size.y != picture_size_.y) {
    texture_.reset(checked(SDL_CreateTexture(renderer(), SDL_PIXELFORMAT_RGB888,
                                             SDL_TEXTUREACCESS_STREAMING, size.x, size.y)));
    SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeNearest);
    picture_size_ = size;
  }
  upload(pixels);
  SDL_SetRenderDrawColor(renderer(), 0, 0, 0, SDL_ALPHA_OPAQUE);
  SDL_RenderClear(renderer());
  SDL_RenderCopy(renderer(), texture_.get(), nullptr, &place);
}

void Screen::upload(std::span<const Rgb12> pixels) {
  void* rows = nullptr;
  int pitch = 0;
  if (SDL_LockTexture(texture_.get(), nullptr, &rows, &pitch) != 0) return;
  for (std::ptrdiff_t y = 0; y < picture_size_.y; ++y) {
    const Rgb12* from = pixels.data() + y * picture_size_.x;
    auto* to = reinterpret_cast<std::uint32_t*>(static_cast<char*>(rows) + y * pitch);
    std::transform(from, from + picture_size_.x, to, to_rgb24);
  }
  SDL_UnlockTexture(texture_.get());
}

void Screen::set_title(const std::string& title) {
  if (title != SDL_GetWindowTitle(window())) SDL_SetWindowTitle(window(), title.c_str());
}

void Screen::toggle_fullscreen() {
  SDL_SetWindowFullscreen(window(), is_fullscreen() ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
  show_cursor_if_useful();
}

void Screen::set_cursor_needed(bool needed) {
  cursor_needed_ = needed;
  show_cursor_if_useful();
}

void Screen::show_cursor_if_useful() const {
  SDL_ShowCursor(is_fullscreen() && !cursor_needed_ ? SDL_DISABLE : SDL_ENABLE);
}

bool Screen::is_fullscreen() const {
  return (SDL_GetWindowFlags(window()) & SDL_WINDOW_FULLSCREEN) != 0;
}

SDL_Point Screen::size_in_pixels() const {
  SDL_Point size{};
  SDL_GetRendererOutputSize(renderer(), &size.x, &size.y);
  return size;
}

}  // namespace mazerunner
