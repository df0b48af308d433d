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

// Centred, at the largest whole scale that fits, or shrunk if there is none.
SDL_Rect place_in(SDL_Point room, const Bitmap& picture) {
  double scale = std::min(1.0 * room.x / picture.width, 1.0 * room.y / picture.height);
  if (scale > 1) scale = std::floor(scale);
  const int width = static_cast<int>(picture.width * scale);
  const int height = static_cast<int>(picture.height * scale);
  return {(room.x - width) / 2, (room.y - height) / 2, width, height};
}

void fit_window(SDL_Window* window, const Bitmap& picture) {
  SDL_Rect desktop{};
  if (SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window), &desktop) != 0) return;
  const SDL_Rect place = place_in({desktop.w, desktop.h - kRoomForTitleBar}, picture);
  SDL_SetWindowSize(window, place.w, place.h);
  SDL_SetWindowPosition(window, desktop.x + place.x, desktop.y + place.y + kRoomForTitleBar);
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
      bench_->run_frame({.pads = pads_.take_frame(), .switches = settings_.inputs.switches});
      picture_ = bench_->picture();
      watch_for_black();
      audio_->push(bench_->samples());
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
  controllers_.handle(event);
  const bool had_r = keyboard_.rewind();
  const std::optional<Command> command = keyboard_.handle(event);
  must_start_ |= keyboard_.rewind() && !had_r && !(library_.empty() && simulated_.empty());
  if (event.type == SDL_KEYDOWN && event.key.repeat == 0) flip_switch(event.key.keysym.scancode);
  const Pads keys = keyboard_.pads();
  pads_.hold({keys[0] | controllers_.pads()[0], keys[1] | controllers_.pads()[1]});

  closed_ |= event.type == SDL_QUIT || command == Command::Quit || command == Command::Escape;
  if (command == Command::Fullscreen) screen_.toggle_fullscreen();
  if (command == Command::Freeze) frozen_ = !frozen_;
  if (command == Command::Step) step_ = std::exchange(frozen_, true);
  if (command == Command::Mute) audio_->set_muted(muted_ = !muted_);
}

// Each digit flips the switch of its number. SDL has them in the keyboard's order, with 0 last.
void ViewerWindow::flip_switch(SDL_Scancode key) {
  if (key < SDL_SCANCODE_1 || key > SDL_SCANCODE_0) return;
  settings_.inputs.switches ^= 1U << (key - SDL_SCANCODE_1 + 1) % 10;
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
  if (library_.empty()) notice_ = "starting GHDL's simulator, which is slow";
  bench_ = start_bench(
      library_.empty() ? simulated_design(simulated_) : fast_design(library_, &*check_), settings_);
  notice_.clear();
  black_frames_ = 0;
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

// The window takes a new size whenever the picture does.
void ViewerWindow::show() {
  const auto [width, height] = screen_.picture_size();
  if (picture_.width != width || picture_.height != height) fit_window(screen_.window(), picture_);
  const SDL_Point room = screen_.size_in_pixels();
  screen_.draw_picture(picture_.pixels, {picture_.width, picture_.height},
                       place_in(room, picture_));
  const int scale = std::max(1, room.x / Picture::kWidth);
  if (!notice_.empty()) draw_notices(screen_.renderer(), {0, 0, room.x, room.y}, scale, {notice_});
  screen_.present();
}

void ViewerWindow::update_title() {
  const std::chrono::duration<double> time = Pacer::Clock::now() - counted_since_;
  if (time < 1s) return;
  const double rate = std::exchange(frames_counted_, 0) / time.count();
  counted_since_ = Pacer::Clock::now();
  const char* const how = library_.empty() && bench_ ? " in GHDL's simulator" : "";
  screen_.set_title(frozen_ ? title_ + " - frozen (F5 resumes, F6 steps)"
                            : fmt::format("{} - {:.0f} frames/s{}", title_, rate, how));
}

}  // namespace mazerunner
