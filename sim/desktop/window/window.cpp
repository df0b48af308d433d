// The window: the picture at a whole multiple of its size, the inspector, keys and notices.
#include "desktop/window/window.hpp"

#include <algorithm>
#include <utility>

#include "desktop/window/key_list.hpp"
#include "desktop/window/text.hpp"

namespace mazerunner {
namespace {

constexpr int kWidth = Picture::kWidth;
constexpr int kHeight = Picture::kHeight;

SDL_Point first_size(std::optional<int> scale) {
  SDL_Rect screen{};
  SDL_GetDisplayUsableBounds(0, &screen);
  const int factor = scale.value_or(lay_out(screen.w, screen.h - kRoomForTitleBar, false).scale);
  return {kWidth * factor, kHeight * factor};
}

}  // namespace

Layout lay_out(int width, int height, bool with_inspector) {
  const int panel = with_inspector ? kInspectorWidth : 0;
  const int scale = std::max(1, std::min(width / (kWidth + panel), height / kHeight));
  const int x = std::max(0, (width - (kWidth + panel) * scale) / 2);
  const int y = std::max(0, (height - kHeight * scale) / 2);
  return {.scale = scale,
          .picture = {x, y, kWidth * scale, kHeight * scale},
          .inspector = {std::min(x + kWidth * scale, width - panel * scale), y, panel * scale,
                        kHeight * scale}};
}

SDL_Rect widen(SDL_Rect window, int extra, const SDL_Rect& screen) {
  window.w = std::max(window.w, std::min(window.w + extra, screen.w));
  window.x = std::min(window.x, std::max(screen.x, screen.x + screen.w - window.w));
  return window;
}

Window::Window(std::optional<int> scale, bool fullscreen)
    : Screen("MazeRunner", first_size(scale), {kWidth, kHeight}, fullscreen) {}

void Window::show(const Snapshot& frame, const std::vector<std::string>& notices) {
  const SDL_Point room = size_in_pixels();
  const Layout places = lay_out(room.x, room.y, inspector_);
  draw_picture(frame.picture.pixels, {kWidth, kHeight}, places.picture);
  if (inspector_) {
    constexpr int kLabelWidth = 68;
    draw_table(renderer(), places.inspector, places.scale, kLabelWidth,
               inspect(frame, mouse_in_picture(places)));
  }
  if (help_) {
    draw_large_table(renderer(), places.picture, places.scale, key_list(SDL_GetKeyFromScancode));
  }
  if (!notices.empty()) draw_notices(renderer(), places.picture, places.scale, notices);
  present();
}

// The window grows by the panel, so that the picture keeps its size where the screen has room.
void Window::toggle_inspector() {
  SDL_Rect screen{};
  SDL_Rect now{};
  SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window()), &screen);
  SDL_GetWindowPosition(window(), &now.x, &now.y);
  SDL_GetWindowSize(window(), &now.w, &now.h);
  inspector_ = !inspector_;
  const int least = widen({0, 0, kWidth, kHeight}, inspector_ ? kInspectorWidth : 0, screen).w;
  SDL_SetWindowMinimumSize(window(), least, kHeight);

  SDL_Rect next = now;
  next.x -= std::exchange(moved_by_, 0);
  next.w -= std::exchange(widened_by_, 0);
  if (!is_fullscreen() && (SDL_GetWindowFlags(window()) & SDL_WINDOW_MAXIMIZED) == 0) {
    if (inspector_) {
      next = widen(now, kInspectorWidth * lay_out(now.w, now.h, false).scale, screen);
      moved_by_ = next.x - now.x;
      widened_by_ = next.w - now.w;
    }
    SDL_SetWindowSize(window(), next.w, next.h);
    if (next.x != now.x) SDL_SetWindowPosition(window(), next.x, next.y);
  }
  set_cursor_needed(inspector_);
}

std::optional<PicturePoint> Window::mouse_in_picture(const Layout& places) const {
  if (!mouse_) return std::nullopt;
  int points = 1;  // fewer than the pixels on a high-density screen
  SDL_GetWindowSize(window(), &points, nullptr);
  const int pixels = size_in_pixels().x;
  return PicturePoint{.x = (mouse_->x * pixels / points - places.picture.x) / places.scale,
                      .y = (mouse_->y * pixels / points - places.picture.y) / places.scale};
}

}  // namespace mazerunner
