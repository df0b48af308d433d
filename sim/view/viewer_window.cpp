// Shows designs in the game's window.
#include "view/viewer_window.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <thread>
#include <utility>

#include "desktop/system/descriptor.hpp"
#include "view/loaded_design.hpp"

namespace mazerunner {

using namespace std::chrono_literals;

ViewerWindow::ViewerWindow(std::string title) : title_(std::move(title)) {
  window_.set_title(title_);
}

const DesignBench* ViewerWindow::run_frame() {
  std::this_thread::sleep_until(pacer_.due());
  pacer_.begin_frame(Pacer::Clock::now());
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);

  const DesignBench* ran = nullptr;
  try {
    take_builds();
    if (bench_ && (std::exchange(step_, false) || !frozen_)) {
      bench_->run_frame(pads_.take_frame());
      frame_->picture = bench_->picture();
      audio_->push(bench_->samples());
      ++frames_counted_;
      ran = bench_.get();
    }
  } catch (const std::runtime_error& error) {  // the next build may mend it
    tell(error.what());
    notices_ = {error.what()};
    bench_.reset();
  }
  window_.show(*frame_, notices_);
  update_title();
  return ran;
}

void ViewerWindow::handle(const SDL_Event& event) {
  controllers_.handle(event);
  const std::optional<Command> command = keyboard_.handle(event);
  const Pads keys = keyboard_.pads();
  pads_.hold({keys[0] | controllers_.pads()[0], keys[1] | controllers_.pads()[1]});

  closed_ |= event.type == SDL_QUIT || command == Command::Quit || command == Command::Escape;
  if (command == Command::Fullscreen) window_.toggle_fullscreen();
  if (command == Command::Freeze) frozen_ = !frozen_;
  if (command == Command::Step) step_ = std::exchange(frozen_, true);
  if (command == Command::Mute) audio_->set_muted(muted_ = !muted_);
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
  notices_ = {line};
  if (!line.starts_with('/')) return;
  bench_.reset();
  bench_ = load_design(line);
  notices_.clear();
}

void ViewerWindow::update_title() {
  const std::chrono::duration<double> time = Pacer::Clock::now() - counted_since_;
  if (time < 1s) return;
  const double rate = std::exchange(frames_counted_, 0) / time.count();
  counted_since_ = Pacer::Clock::now();
  window_.set_title(frozen_ ? title_ + " - frozen (F5 resumes, F6 steps)"
                            : fmt::format("{} - {:.0f} frames/s", title_, rate));
}

}  // namespace mazerunner
