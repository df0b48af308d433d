// Shows designs in a window.
#include "view/viewer_window.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <thread>
#include <utility>

#include "desktop/system/descriptor.hpp"
#include "desktop/window/text.hpp"
#include "formats/errors.hpp"
#include "view/loaded_design.hpp"
#include "view/stay_responsive.hpp"

namespace mazerunner {
namespace {

using namespace std::chrono_literals;

// Unwinds a design that is no longer wanted.
class Abandoned : public std::exception {};

// Where the monitor and the panel go.
struct Layout {
  SDL_Rect picture;
  SDL_Rect panel;
  int panel_scale;  // in pixels to a unit. It is drawn at this scale, and shrunk if it must be.
};

// Both are centred, at the largest whole scale that fits, or shrunk if there is none.
Layout lay_out(SDL_Point room, SDL_Point picture, int panel_height) {
  const auto scale_for = [](SDL_Point space, int width, int height) {
    const double scale = std::min(1.0 * space.x / width, 1.0 * space.y / std::max(height, 1));
    return scale > 1 ? std::floor(scale) : std::max(scale, 0.0);
  };
  // The panel grows as it would under a picture of 640 x 480.
  const int above = picture.y > 0 ? Picture::kHeight : 0;
  const double unit = scale_for(room, Panel::kWidth, above + panel_height);
  const SDL_Point panel{static_cast<int>(Panel::kWidth * unit),
                        static_cast<int>(panel_height * unit)};
  const double scale = scale_for({room.x, room.y - panel.y}, picture.x, picture.y);
  const SDL_Point size{static_cast<int>(picture.x * scale), static_cast<int>(picture.y * scale)};
  const int top = (room.y - size.y - panel.y) / 2;
  return {{(room.x - size.x) / 2, top, size.x, size.y},
          {(room.x - panel.x) / 2, top + size.y, panel.x, panel.y},
          std::max(1, static_cast<int>(unit))};
}

void fit_window(SDL_Window* window, SDL_Point picture, int panel_height) {
  SDL_Rect desktop{};
  if (SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window), &desktop) != 0) return;
  const Layout layout = lay_out({desktop.w, desktop.h - kRoomForTitleBar}, picture, panel_height);
  SDL_Rect both{};
  SDL_UnionRect(&layout.picture, &layout.panel, &both);
  SDL_SetWindowSize(window, both.w, both.h);
  SDL_SetWindowPosition(window, desktop.x + both.x, desktop.y + both.y + kRoomForTitleBar);
}

}  // namespace

ViewerWindow::ViewerWindow(std::string title, BenchSettings settings, const StopFlag& stop)
    : title_(std::move(title)), settings_(std::move(settings)), stop_(stop) {
  while_design_runs = [this] { attend_during_frame(); };
}

ViewerWindow::~ViewerWindow() { while_design_runs = nullptr; }

const DesignBench* ViewerWindow::run_frame() {
  std::this_thread::sleep_until(pacer_.due());
  pacer_.begin_frame(Pacer::Clock::now());
  attend();

  const DesignBench* ran = nullptr;
  try {
    if (std::exchange(must_start_, false)) start_design();
    go_on_checking();
    if (bench_ && (std::exchange(step_, false) || !frozen_)) {
      bench_->run_frame(input_.take_frame());
      picture_ = bench_->picture();
      panel_->take(bench_->board());
      input_.set_has_mouse(bench_->board().has_mouse);
      if (has_picture_) watch_for_black();
      audio_->push(bench_->board().samples);
      must_start_ |= bench_->has_begun_its_video();
      ++frames_counted_;
      ran = bench_.get();
    }
  } catch (const Abandoned&) {
    bench_.reset();
  } catch (const std::bad_alloc&) {
    notice_ = "the design is too large for this computer's memory";
    tell(notice_);
  } catch (const std::runtime_error& error) {  // the next build may mend it
    tell(error.what());
    notice_ = error.what();
    bench_.reset();
  }
  refuse_if(!refusal_.empty(), refusal_);
  show();
  update_title();
  return ran;
}

void ViewerWindow::attend() {
  attended_at_ = Pacer::Clock::now();
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
  const SDL_bool hides_pointer = input_.gives_mouse() ? SDL_TRUE : SDL_FALSE;
  if (SDL_GetRelativeMouseMode() != hides_pointer) SDL_SetRelativeMouseMode(hides_pointer);
  take_builds();
}

// Only a frame that takes long is interrupted, so a design that keeps up loses no time to this.
void ViewerWindow::attend_during_frame() {
  if (Pacer::Clock::now() - attended_at_ < 100ms) return;
  attend();
  if (closed_ || stop_ || must_start_) throw Abandoned();
  show();
}

void ViewerWindow::handle(const SDL_Event& event) {
  if (const std::optional<ViewerCommand> command = input_.handle(event)) obey(*command);
  if (input_.gives_mouse()) return;
  if (event.type == SDL_MOUSEMOTION) point_at(event.motion.x, event.motion.y);
  if (event.type == SDL_MOUSEBUTTONUP) input_.release();
  if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT) {
    point_at(event.button.x, event.button.y);
    const Panel::Part* const part = pointer_ ? panel_->part_at(*pointer_) : nullptr;
    part != nullptr ? input_.press(*part) : input_.give_mouse();
  }
}

void ViewerWindow::obey(ViewerCommand command) {
  switch (command) {
    case ViewerCommand::Quit: closed_ = true; break;
    case ViewerCommand::Restart: must_start_ |= !(library_.empty() && simulated_.empty()); break;
    case ViewerCommand::Freeze: frozen_ = !frozen_; break;
    case ViewerCommand::Step: step_ = std::exchange(frozen_, true); break;
    case ViewerCommand::Fullscreen: screen_.toggle_fullscreen(); break;
    case ViewerCommand::Mute: audio_->set_muted(muted_ = !muted_); break;
    case ViewerCommand::TogglePanel: hides_panel_ = !hides_panel_; break;
  }
}

// The mouse's place is in points, of which a dense display has fewer than pixels.
void ViewerWindow::point_at(int x, int y) {
  pointer_.reset();
  if (SDL_RectEmpty(&panel_place_) == SDL_TRUE) return;
  int points = 1;
  SDL_GetWindowSize(screen_.window(), &points, nullptr);
  const int pixels = screen_.size_in_pixels().x;
  const float units = static_cast<float>(Panel::kWidth) / static_cast<float>(panel_place_.w);
  const SDL_Point place{x * pixels / points - panel_place_.x, y * pixels / points - panel_place_.y};
  pointer_ = {units * static_cast<float>(place.x), units * static_cast<float>(place.y)};
}

void ViewerWindow::take_builds() {
  static const Descriptor kInput(::dup(STDIN_FILENO));
  if (kInput.readable_within(0ms)) {
    std::array<char, 4096> bytes{};
    const ssize_t count = ::read(kInput.number(), bytes.data(), bytes.size());
    closed_ |= count == 0;
    if (count > 0) unread_.append(bytes.data(), count);
  }
  const std::size_t end = unread_.find('\n');
  if (end == std::string::npos) return;
  const std::string line = unread_.substr(0, end);
  unread_.erase(0, end + 1);
  if (line.starts_with('/') || line.starts_with("~/")) {
    library_ = line.starts_with('/') ? line : "";
    simulated_ = line.starts_with('/') ? "" : line.substr(1);
    must_start_ = true;
  } else if (line.starts_with("?/")) {
    simulated_ = line.substr(1);
  } else if (line.starts_with('!')) {
    refusal_ = line.substr(1);
    closed_ = true;
  } else {
    notice_ = line;
  }
}

void ViewerWindow::start_design() {
  bench_.reset();
  check_.emplace();
  settings_.controls.switches = input_.switches();
  if (library_.empty()) notice_ = "starting GHDL's simulator, which is slow";
  bench_ = start_bench(
      library_.empty() ? simulated_design(simulated_) : fast_design(library_, &*check_), settings_);
  notice_.clear();
  black_frames_ = 0;
  has_picture_ = bench_->has_picture();
  input_.connect(bench_->wiring());
  panel_.emplace(bench_->wiring());
  screen_.set_cursor_needed(panel_->height() > 0);
}

// It goes on after the design has stopped, as the translation may be to blame for that.
void ViewerWindow::go_on_checking() {
  if (!check_ || simulated_.empty() || !check_->is_behind()) return;
  check_->compare_with(load_library(simulated_));
  check_->go_on();
  if (!check_->has_found_a_difference()) return;
  library_.clear();
  start_design();
}

// A design may fade in, so only a whole second of black is worth a word.
void ViewerWindow::watch_for_black() {
  constexpr int kSecond = 60;
  const bool was_remarked_on = black_frames_ >= kSecond;
  black_frames_ = picture_.is_black() ? black_frames_ + 1 : 0;
  if (black_frames_ == kSecond) {
    notice_ = bench_->black_remark();
    tell(notice_);
  }
  if (was_remarked_on && black_frames_ == 0 && notice_ == bench_->black_remark()) notice_.clear();
}

int ViewerWindow::panel_height() const {
  return panel_ && !(hides_panel_ && has_picture_) ? panel_->height() : 0;
}

// The window takes a new size whenever the picture or the panel does.
void ViewerWindow::show() {
  const SDL_Point size{picture_.width, has_picture_ ? picture_.height : 0};
  const std::array sizes{size.x, size.y, panel_height()};
  if (std::exchange(fitted_to_, sizes) != sizes) {
    fit_window(screen_.window(), size, panel_height());
  }
  const SDL_Point room = screen_.size_in_pixels();
  const Layout layout = lay_out(room, size, panel_height());
  screen_.draw_picture(picture_.pixels, {picture_.width, picture_.height}, layout.picture);
  panel_place_ = layout.panel;
  if (panel_height() > 0) show_panel(layout.panel, layout.panel_scale);
  if (!notice_.empty()) {
    const int foot = has_picture_ && panel_height() > 0 ? layout.panel.y : room.y;
    draw_notices(screen_.renderer(), {0, 0, room.x, foot}, std::max(1, room.x / Picture::kWidth),
                 {notice_});
  }
  screen_.present();
}

void ViewerWindow::show_panel(const SDL_Rect& place, int scale) {
  SDL_Renderer* const renderer = screen_.renderer();
  const Panel::Hand hand{input_.controls(), input_.is_typing(), input_.gives_mouse(), pointer_};
  const Canvas& canvas = panel_->draw(hand, scale);
  SDL_Point size{};
  if (panel_texture_) SDL_QueryTexture(panel_texture_.get(), nullptr, nullptr, &size.x, &size.y);
  if (size.x != canvas.width_in_pixels() || size.y != canvas.height_in_pixels()) {
    size = {canvas.width_in_pixels(), canvas.height_in_pixels()};
    panel_texture_.reset(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888,
                                           SDL_TEXTUREACCESS_STREAMING, size.x, size.y));
    SDL_SetTextureScaleMode(panel_texture_.get(), SDL_ScaleModeLinear);
  }
  SDL_UpdateTexture(panel_texture_.get(), nullptr, canvas.pixels().data(),
                    size.x * static_cast<int>(sizeof(Colour)));
  // The board reaches the window's sides.
  const SDL_Rect band{0, place.y, screen_.size_in_pixels().x, place.h};
  constexpr Colour kBoard = Panel::kBackground;
  SDL_SetRenderDrawColor(renderer, kBoard >> 16U, kBoard >> 8U & 0xFFU, kBoard & 0xFFU,
                         SDL_ALPHA_OPAQUE);
  SDL_RenderFillRect(renderer, &band);
  SDL_RenderCopy(renderer, panel_texture_.get(), nullptr, &place);
}

void ViewerWindow::update_title() {
  const std::chrono::duration<double> time = Pacer::Clock::now() - counted_since_;
  // A slow design may need longer for one frame.
  if (time < 1s || (frames_counted_ == 0 && bench_ && !frozen_)) return;
  const double rate = std::exchange(frames_counted_, 0) / time.count();
  counted_since_ = Pacer::Clock::now();
  std::string speed;
  if (frozen_) {
    speed = " - frozen (F5 resumes, F6 steps)";
  } else if (bench_) {
    const double slowness = 60 / rate;
    speed = fmt::format(" - {:.0f} frames/s, ", rate);
    speed +=
        slowness < 1.05 ? "real time" : fmt::format("{:.1f} times slower than real time", slowness);
    if (library_.empty()) speed += ", in GHDL's simulator";
  }
  screen_.set_title(title_ + speed);
}

}  // namespace mazerunner
