// Plays a game in a window: events go to the pads and commands, frames go to the screen.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "desktop/window/audio_device.hpp"
#include "desktop/window/controllers.hpp"
#include "desktop/window/keyboard.hpp"
#include "desktop/window/notices.hpp"
#include "desktop/window/simulation.hpp"
#include "desktop/window/title.hpp"
#include "desktop/window/window.hpp"
#include "session/frame_counts.hpp"

namespace mazerunner {

class Desktop {
 public:
  // Throws std::runtime_error if there is no display.
  Desktop(std::optional<int> scale, bool fullscreen, bool muted);

  // Until the game is over, the user quits or `stop` is set. Throws whatever the game throws.
  // Either way, no frame is running any more.
  FrameCounts play(Playable& game, StopFlag& stop);

 private:
  void handle(const SDL_Event& event, Simulation& simulation);
  void obey(Command command, Simulation& simulation);
  void escape(PauseRequest& pause);
  void save_screenshot();
  void gather_notices(Simulation& simulation);
  void present(Simulation& simulation);
  void update_title(const std::string& board);
  [[nodiscard]] Pads held() const;
  [[nodiscard]] Speed speed() const;

  Sdl sdl_;
  Window window_;
  std::shared_ptr<AudioBuffer> audio_ = std::make_shared<AudioBuffer>();
  AudioDevice audio_device_{audio_};
  Keyboard keyboard_;
  Controllers controllers_;

  std::unique_ptr<Snapshot> frame_ = std::make_unique<Snapshot>();
  bool muted_;
  bool had_sound_ = true;
  bool frozen_ = false;
  bool on_board_ = false;
  bool quit_ = false;
  bool must_redraw_ = false;

  Pacer::Clock::time_point start_;
  FrameCounts counts_;
  FrameCounts counts_when_judged_;
  std::string warning_;
  Notices notices_;
  std::vector<std::string> notices_shown_;
};

}  // namespace mazerunner
