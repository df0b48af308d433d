// The window: the picture at a whole multiple of its size, the inspector, keys and notices.
#include "desktop/window/window.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "desktop/window/key_list.hpp"
#include "desktop/window/text.hpp"
#include "formats/png.hpp"

namespace mazerunner {
namespace {

constexpr int kWidth = Picture::kWidth;
constexpr int kHeight = Picture::kHeight;

int scale_for_screen() {
  constexpr int kRoomForTitleBar = 40;
  SDL_Rect screen{};
  SDL_GetDisplayUsableBounds(0, &screen);
  return lay_out(screen.w, screen.h - kRoomForTitleBar, false).scale;
}

void draw_help(SDL_Renderer* renderer, const Layout& places) {
  const TextTable keys = key_list(SDL_GetKeyFromScancode);
  constexpr int kColumnWidth = 88;
  const int width = (4 * kColumnWidth + 2 * kTextMargin) * places.scale;
  const int height =
      (static_cast<int>(keys.size()) * kTextRowHeight + 2 * kTextMargin) * places.scale;
  const SDL_Rect& area = places.picture;
  draw_table(renderer,
             {area.x + (area.w - width) / 2, area.y + (area.h - height) / 2, width, height},
             places.scale, kColumnWidth, keys);
}

void draw_notices(SDL_Renderer* renderer, const Layout& places,
                  const std::vector<std::string>& notices) {
  TextTable lines;
  for (const std::string& notice : notices) {
    for (const std::string& line : wrap(notice, kWidth - 2 * kTextMargin)) {
      lines.push_back({"", line});  // no label
    }
  }
  const int height = (static_cast<int>(lines.size()) * kTextRowHeight + 4) * places.scale;
  const SDL_Rect& area = places.picture;
  draw_table(renderer, {area.x, area.y + area.h - height, area.w, height}, places.scale, 0, lines);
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

Window::Window(std::optional<int> scale, bool fullscreen) {
  const int factor = scale ? *scale : scale_for_screen();
  const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                       (fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  window_.reset(
      checked(SDL_CreateWindow("MazeRunner", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                               kWidth * factor, kHeight * factor, flags)));
  SDL_SetWindowMinimumSize(window_.get(), kWidth, kHeight);
  create_renderer();
  show_cursor_if_useful();
}

// Without vsync: waiting for the monitor would hold up the key presses, which this thread reads.
void Window::create_renderer() {
  renderer_.reset(checked(SDL_CreateRenderer(window_.get(), -1, 0)));
  texture_.reset(checked(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888,
                                           SDL_TEXTUREACCESS_STREAMING, kWidth, kHeight)));
  SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeNearest);
}

void Window::show(const Snapshot& frame, const std::vector<std::string>& notices) {
  SDL_Renderer* renderer = renderer_.get();
  const Layout places = layout();
  upload(frame.picture);
  SDL_SetRenderDrawColor(renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
  SDL_RenderClear(renderer);
  SDL_RenderCopy(renderer, texture_.get(), nullptr, &places.picture);
  if (inspector_) {
    constexpr int kLabelWidth = 68;
    draw_table(renderer, places.inspector, places.scale, kLabelWidth,
               inspect(frame, mouse_in_picture(places)));
  }
  if (help_) draw_help(renderer, places);
  if (!notices.empty()) draw_notices(renderer, places, notices);
  SDL_RenderPresent(renderer);
}

void Window::upload(const Picture& picture) {
  void* pixels = nullptr;
  int pitch = 0;
  if (SDL_LockTexture(texture_.get(), nullptr, &pixels, &pitch) != 0) return;
  for (std::ptrdiff_t y = 0; y < kHeight; ++y) {
    const Rgb12* from = picture.pixels.data() + y * kWidth;
    auto* to = reinterpret_cast<std::uint32_t*>(static_cast<char*>(pixels) + y * pitch);
    for (int x = 0; x < kWidth; ++x) to[x] = to_rgb24(from[x]);
  }
  SDL_UnlockTexture(texture_.get());
}

void Window::set_title(const std::string& title) {
  if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Window::toggle_fullscreen() {
  SDL_SetWindowFullscreen(window_.get(), is_fullscreen() ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
  show_cursor_if_useful();
}

// The window grows by the panel, so that the picture keeps its size where the screen has room.
void Window::toggle_inspector() {
  SDL_Window* window = window_.get();
  SDL_Rect screen{};
  SDL_Rect now{};
  SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window), &screen);
  SDL_GetWindowPosition(window, &now.x, &now.y);
  SDL_GetWindowSize(window, &now.w, &now.h);
  inspector_ = !inspector_;
  const int least = widen({0, 0, kWidth, kHeight}, inspector_ ? kInspectorWidth : 0, screen).w;
  SDL_SetWindowMinimumSize(window, least, kHeight);

  SDL_Rect next = now;
  next.x -= std::exchange(moved_by_, 0);
  next.w -= std::exchange(widened_by_, 0);
  if (!is_fullscreen() && (SDL_GetWindowFlags(window) & SDL_WINDOW_MAXIMIZED) == 0) {
    if (inspector_) {
      next = widen(now, kInspectorWidth * lay_out(now.w, now.h, false).scale, screen);
      moved_by_ = next.x - now.x;
      widened_by_ = next.w - now.w;
    }
    SDL_SetWindowSize(window, next.w, next.h);
    if (next.x != now.x) SDL_SetWindowPosition(window, next.x, next.y);
  }
  show_cursor_if_useful();
}

void Window::show_cursor_if_useful() {
  SDL_ShowCursor(is_fullscreen() && !inspector_ ? SDL_DISABLE : SDL_ENABLE);
}

bool Window::is_fullscreen() const {
  return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
}

Layout Window::layout() const {
  SDL_Point size{};
  SDL_GetRendererOutputSize(renderer_.get(), &size.x, &size.y);
  return lay_out(size.x, size.y, inspector_);
}

std::optional<PicturePoint> Window::mouse_in_picture(const Layout& places) const {
  if (!mouse_) return std::nullopt;
  int points = 1;  // fewer than the pixels on a high-density screen
  int pixels = 1;
  SDL_GetWindowSize(window_.get(), &points, nullptr);
  SDL_GetRendererOutputSize(renderer_.get(), &pixels, nullptr);
  return PicturePoint{.x = (mouse_->x * pixels / points - places.picture.x) / places.scale,
                      .y = (mouse_->y * pixels / points - places.picture.y) / places.scale};
}

}  // namespace mazerunner
