// Plays a game in a window: events go to the pads and commands, frames go to the screen.
#include "desktop/window/desktop.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <utility>

#include "desktop/system/output_file.hpp"
#include "desktop/system/tell.hpp"
#include "formats/png.hpp"

namespace mazerunner {
namespace {

using namespace std::chrono_literals;

constexpr const char* kEscapeAgain = "Esc again quits";
constexpr const char* kNoSound = "no sound device";

// Xlib calls exit() when it loses the display, so no destructor runs. This guard then has the game
// keep its files and its scores.
class ExitGuard {
 public:
  ExitGuard(Simulation& simulation, Playable& game) : simulation_(simulation), game_(game) {
    active = this;
    std::atexit([] {
      if (active == nullptr) return;
      active->simulation_.finish();
      active->game_.abandon("lost the display");
      std::_Exit(1);
    });
  }
  ExitGuard(const ExitGuard&) = delete;
  ExitGuard& operator=(const ExitGuard&) = delete;
  ~ExitGuard() { active = nullptr; }

 private:
  static inline const ExitGuard* active = nullptr;
  Simulation& simulation_;
  Playable& game_;
};

}  // namespace

Desktop::Desktop(std::optional<int> scale, bool fullscreen, bool muted)
    : window_(scale, fullscreen), muted_(muted) {
  audio_->set_muted(muted_);
}

// It polls. To wake SDL_WaitEvent, the simulation's thread would have to talk to the X server, and
// the loss of the display could then strike on that thread.
FrameCounts Desktop::play(Playable& game, StopFlag& stop) {
  constexpr auto kPollInterval = 4ms;
  window_.show(*frame_, {});  // the first time is slow, so do it before the clock starts
  start_ = Pacer::Clock::now();
  on_board_ = game.is_on_board();
  Simulation simulation(game, *audio_, stop);
  const ExitGuard guard(simulation, game);
  while (!quit_ && !stop && !simulation.ended()) {
    simulation.wait_for_frame(kPollInterval);
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event, simulation);
    present(simulation);
  }
  simulation.finish();
  present(simulation);  // the frame that was under way counts too
  return counts_;
}

void Desktop::present(Simulation& simulation) {
  const bool fresh = simulation.take_frame(frame_);
  counts_ = {.time = Pacer::Clock::now() - start_,
             .run = simulation.frames_run(),
             .drawn = simulation.frames_drawn(),
             .shown = counts_.shown + (fresh ? 1 : 0)};
  gather_notices(simulation);
  if (std::exchange(must_redraw_, false) || fresh) window_.show(*frame_, notices_shown_);
  update_title(simulation.board_summary());
}

void Desktop::gather_notices(Simulation& simulation) {
  for (const std::string& notice : simulation.take_notices()) notices_.add(notice, counts_.time);
  const bool has_sound = audio_device_.is_open();
  if (!muted_ && std::exchange(had_sound_, has_sound) != has_sound) {
    notices_.remove(kNoSound);
    notices_.add(has_sound ? "found a sound device" : kNoSound, counts_.time);
  }
  // Once the player has resumed, the next Esc pauses.
  if (simulation.pause_request().is_needed()) notices_.remove(kEscapeAgain);

  std::vector<std::string> showing = notices_.showing(counts_.time);
  must_redraw_ |= showing != notices_shown_;
  notices_shown_ = std::move(showing);
}

void Desktop::handle(const SDL_Event& event, Simulation& simulation) {
  const Controllers::Changes changes = controllers_.handle(event);
  for (const std::string& notice : changes.notices) notices_.add(notice, counts_.time);
  if (changes.pad_unplugged) simulation.pause_request().ask();
  if (const std::optional<Command> command = keyboard_.handle(event)) obey(*command, simulation);
  if (on_board_ && keyboard_.rewind()) notices_.add("a board cannot be rewound", counts_.time);
  simulation.hold(held());
  simulation.set_speed(speed());

  if (event.type == SDL_QUIT) {
    quit_ = true;
  } else if (event.type == SDL_MOUSEMOTION) {
    window_.point_at(SDL_Point{event.motion.x, event.motion.y});
    must_redraw_ |= speed() == Speed::Frozen && window_.has_inspector();
  } else if (event.type == SDL_WINDOWEVENT) {
    if (event.window.event == SDL_WINDOWEVENT_LEAVE) window_.point_at(std::nullopt);
    if (event.window.event == SDL_WINDOWEVENT_MINIMIZED) simulation.pause_request().ask();
    must_redraw_ = true;
  }
}

void Desktop::obey(Command command, Simulation& simulation) {
  if (on_board_ && (command == Command::Freeze || command == Command::Step)) {
    return notices_.add("a board cannot be frozen", counts_.time);
  }
  switch (command) {
    case Command::Quit: quit_ = true; break;
    case Command::Escape: escape(simulation.pause_request()); break;
    case Command::Pause:
      if (!window_.has_help()) simulation.pause_request().ask_or_resume();
      break;
    case Command::Help:
      window_.toggle_help();
      if (on_board_ && window_.has_help()) simulation.pause_request().ask();
      break;
    case Command::Inspector: window_.toggle_inspector(); break;
    case Command::Fullscreen: window_.toggle_fullscreen(); break;
    case Command::Screenshot: save_screenshot(); break;
    case Command::Freeze: frozen_ = !frozen_; break;
    case Command::Step:
      if (!window_.has_help() && std::exchange(frozen_, true)) simulation.step();
      break;
    case Command::Mute:
      muted_ = !muted_;
      audio_->set_muted(muted_);
      break;
  }
  must_redraw_ = true;
}

void Desktop::escape(PauseRequest& pause) {
  if (window_.has_help()) {
    window_.toggle_help();
  } else if (pause.is_needed()) {
    pause.ask();
    notices_.add(kEscapeAgain, counts_.time);
  } else {
    quit_ = true;
  }
}

// A screenshot that cannot be written is no reason to end someone's game.
void Desktop::save_screenshot() {
  std::string outcome;
  try {
    const std::string name = unused_file_name("mazerunner", "png");
    write_file(name, encode_png(frame_->picture));
    outcome = "saved " + name;
  } catch (const std::runtime_error& error) {
    outcome = error.what();
  }
  notices_.add(outcome, counts_.time);
  tell(outcome);
}

void Desktop::update_title(const std::string& board) {
  const FrameCounts recent = counts_ - counts_when_judged_;
  if (speed() != Speed::Normal || recent.time >= 1s) {
    warning_ = speed() == Speed::Normal && !on_board_ ? slow_host_warning(recent) : "";
    counts_when_judged_ = counts_;
  }
  const std::string& note = notices_shown_.empty() ? warning_ : notices_shown_.back();
  const bool stopped = window_.has_help() && !on_board_;
  window_.set_title(stopped ? "MazeRunner - stopped (F1 or Esc goes on)"
                            : window_title(speed(), muted_, note, board));
}

// What is tried out while the keys are listed must not be acted out afterwards.
Pads Desktop::held() const {
  if (window_.has_help()) return {};
  const Pads keys = keyboard_.pads();
  const Pads controllers = controllers_.pads();
  return {keys[0] | controllers[0], keys[1] | controllers[1]};
}

Speed Desktop::speed() const {
  if (on_board_) return Speed::Normal;
  if (window_.has_help()) return Speed::Frozen;
  if (keyboard_.rewind()) return Speed::Backwards;
  if (keyboard_.fast_forward()) return Speed::Fast;
  return frozen_ ? Speed::Frozen : Speed::Normal;
}

}  // namespace mazerunner
