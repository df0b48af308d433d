// Plays a game in a window: events go to the pads and commands, frames go to the screen.
#include "frontend/desktop.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <utility>

#include "formats/png.hpp"

namespace mazerunner {
namespace {

using namespace std::chrono_literals;

void wake_event_loop() {
  SDL_Event event{};
  event.type = SDL_USEREVENT;
  SDL_PushEvent(&event);
}

std::string unused_screenshot_name() {
  for (int number = 1;; ++number) {
    std::string name = fmt::format("mazerunner-{:03}.png", number);
    std::error_code error;
    if (!std::filesystem::exists(std::filesystem::symlink_status(name, error))) return name;
  }
}

}  // namespace

Desktop::Desktop(std::optional<int> scale, bool fullscreen, bool muted)
    : window_(scale, fullscreen), muted_(muted) {
  audio_.set_muted(muted_);
  if (!audio_device_.is_open() && !muted_) {
    notice_ = "no sound device";
    notice_ends_ = 3s;
  }
}

FrameCounts Desktop::play(Game& game, StopFlag& stop) {
  constexpr int kLongestWaitMs = 100;  // a signal sets `stop` without sending an event
  window_.show(*frame_);               // the first time is slow, so do it before the clock starts
  const auto start = Pacer::Clock::now();
  Simulation simulation(game, pads_, audio_, stop, wake_event_loop);
  for (bool last_turn = false; !last_turn && !quit_;) {
    SDL_Event event;
    for (int got = SDL_WaitEventTimeout(&event, kLongestWaitMs); got != 0;
         got = SDL_PollEvent(&event)) {
      handle(event, simulation);
    }
    last_turn = stop || simulation.ended();
    const bool fresh = simulation.take_frame(frame_);
    counts_ = {.time = Pacer::Clock::now() - start,
               .run = simulation.frames_run(),
               .drawn = simulation.frames_drawn(),
               .shown = counts_.shown + (fresh ? 1 : 0)};
    if (std::exchange(must_redraw_, false) || fresh) window_.show(*frame_);
    update_title();
  }
  simulation.finish();
  return counts_;
}

void Desktop::handle(const SDL_Event& event, Simulation& simulation) {
  controllers_.handle(event);
  if (const std::optional<Command> command = keyboard_.handle(event)) obey(*command, simulation);
  const Pads keys = keyboard_.pads();
  const Pads controllers = controllers_.pads();
  pads_.hold({keys[0] | controllers[0], keys[1] | controllers[1]});
  simulation.set_speed(speed());

  if (event.type == SDL_QUIT) {
    quit_ = true;
  } else if (event.type == SDL_MOUSEMOTION) {
    window_.point_at(SDL_Point{event.motion.x, event.motion.y});
    must_redraw_ |= frozen_ && window_.has_inspector();
  } else if (event.type == SDL_WINDOWEVENT) {
    if (event.window.event == SDL_WINDOWEVENT_LEAVE) window_.point_at(std::nullopt);
    must_redraw_ = true;
  }
}

void Desktop::obey(Command command, Simulation& simulation) {
  switch (command) {
    case Command::Quit: quit_ = true; break;
    case Command::Help: window_.toggle_help(); break;
    case Command::Inspector: window_.toggle_inspector(); break;
    case Command::Fullscreen: window_.toggle_fullscreen(); break;
    case Command::Screenshot: save_screenshot(); break;
    case Command::Freeze: frozen_ = !frozen_; break;
    case Command::Step:
      if (std::exchange(frozen_, true)) simulation.step();
      break;
    case Command::Mute:
      muted_ = !muted_;
      audio_.set_muted(muted_);
      break;
  }
  must_redraw_ = true;
}

// A screenshot that cannot be written is no reason to end someone's game.
void Desktop::save_screenshot() {
  try {
    const std::string name = unused_screenshot_name();
    OutputFile file(name);
    write_png(file, frame_->picture);
    file.commit();
    notice_ = "saved " + name;
  } catch (const std::runtime_error& error) {
    notice_ = error.what();
  }
  notice_ends_ = counts_.time + 3s;
  std::fprintf(stderr, "mazerunner: %s\n", notice_.c_str());
}

void Desktop::update_title() {
  const FrameCounts recent = counts_ - counts_when_judged_;
  if (speed() != Speed::Normal || recent.time >= 1s) {
    warning_ = speed() == Speed::Normal ? slow_host_warning(recent) : "";
    counts_when_judged_ = counts_;
  }
  const std::string& note = counts_.time < notice_ends_ ? notice_ : warning_;
  window_.set_title(window_title(speed(), muted_, note));
}

Speed Desktop::speed() const {
  if (keyboard_.fast_forward()) return Speed::Fast;
  return frozen_ ? Speed::Frozen : Speed::Normal;
}

}  // namespace mazerunner
