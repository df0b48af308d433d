// A window for a picture of any size, with a notice at its foot.
#include "view/viewer_screen.hpp"

#include <algorithm>
#include <cmath>

#include "desktop/window/text.hpp"
#include "formats/png.hpp"

namespace mazerunner {
namespace {

// Centred, at the largest whole scale that fits, or shrunk if there is none.
SDL_Rect place_in(SDL_Point room, const Bitmap& picture) {
  double scale = std::min(1.0 * room.x / picture.width, 1.0 * room.y / picture.height);
  if (scale > 1) scale = std::floor(scale);
  const int width = static_cast<int>(picture.width * scale);
  const int height = static_cast<int>(picture.height * scale);
  return {(room.x - width) / 2, (room.y - height) / 2, width, height};
}

}  // namespace

ViewerScreen::ViewerScreen(const std::string& title)
    : window_(checked(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED,
                                       SDL_WINDOWPOS_CENTERED, Picture::kWidth, Picture::kHeight,
                                       SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI))),
      renderer_(checked(SDL_CreateRenderer(window_.get(), -1, 0))) {
  constexpr SDL_Point kSmallest{256, 240};
  SDL_SetWindowMinimumSize(window_.get(), kSmallest.x, kSmallest.y);
}

void ViewerScreen::show(const Bitmap& picture, const std::string& notice) {
  if (picture.width != texture_size_.x || picture.height != texture_size_.y) fit_to(picture);
  upload(picture);
  SDL_Point room{};
  SDL_GetRendererOutputSize(renderer_.get(), &room.x, &room.y);
  const SDL_Rect place = place_in(room, picture);
  SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, SDL_ALPHA_OPAQUE);
  SDL_RenderClear(renderer_.get());
  SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, &place);
  if (!notice.empty()) draw_notice(notice, room);
  SDL_RenderPresent(renderer_.get());
}

void ViewerScreen::set_title(const std::string& title) {
  SDL_SetWindowTitle(window_.get(), title.c_str());
}

void ViewerScreen::toggle_fullscreen() {
  const bool was_full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
  SDL_SetWindowFullscreen(window_.get(), was_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
  SDL_ShowCursor(was_full ? SDL_ENABLE : SDL_DISABLE);
}

void ViewerScreen::fit_to(const Bitmap& picture) {
  texture_.reset(
      checked(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888,
                                SDL_TEXTUREACCESS_STREAMING, picture.width, picture.height)));
  SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeNearest);
  texture_size_ = {picture.width, picture.height};

  constexpr int kRoomForTitleBar = 40;
  const int display = SDL_GetWindowDisplayIndex(window_.get());
  SDL_Rect desktop{};
  if (SDL_GetDisplayUsableBounds(display, &desktop) != 0) return;
  const SDL_Rect place = place_in({desktop.w, desktop.h - kRoomForTitleBar}, picture);
  SDL_SetWindowSize(window_.get(), place.w, place.h);
  SDL_SetWindowPosition(window_.get(), desktop.x + place.x, desktop.y + place.y + kRoomForTitleBar);
}

void ViewerScreen::upload(const Bitmap& picture) {
  void* pixels = nullptr;
  int pitch = 0;
  if (SDL_LockTexture(texture_.get(), nullptr, &pixels, &pitch) != 0) return;
  for (std::ptrdiff_t y = 0; y < picture.height; ++y) {
    const Rgb12* from = picture.pixels.data() + y * picture.width;
    auto* to = reinterpret_cast<std::uint32_t*>(static_cast<char*>(pixels) + y * pitch);
    std::transform(from, from + picture.width, to, to_rgb24);
  }
  SDL_UnlockTexture(texture_.get());
}

void ViewerScreen::draw_notice(const std::string& notice, SDL_Point room) {
  const int scale = std::max(1, room.x / Picture::kWidth);
  TextTable lines;
  for (const std::string& line : wrap(notice, room.x / scale - 2 * kTextMargin)) {
    lines.push_back({"", line});  // no label
  }
  const int height = (static_cast<int>(lines.size()) * kTextRowHeight + 4) * scale;
  draw_table(renderer_.get(), {0, room.y - height, room.x, height}, scale, 0, lines);
}

}  // namespace mazerunner
