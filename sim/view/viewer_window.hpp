// Shows designs in a window, with the board under the monitor, each new build in place of the last.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "desktop/system/descriptor.hpp"
#include "desktop/window/audio_device.hpp"
#include "desktop/window/screen.hpp"
#include "session/pacer.hpp"
#include "view/design_bench.hpp"
#include "view/panel.hpp"
#include "view/translation_check.hpp"
#include "view/viewer_input.hpp"

namespace mazerunner {

class ViewerWindow {
 public:
  ViewerWindow(std::string title, BenchSettings settings, const StopFlag& stop);
  ViewerWindow(const ViewerWindow&) = delete;
  ViewerWindow& operator=(const ViewerWindow&) = delete;
  ~ViewerWindow();

  // Runs the next frame when it is due, and returns null if there was none. Standard input brings
  // lines about the builds:
  //   /PATH   a library to run
  //   ~/PATH  likewise, but its VHDL runs in GHDL's simulator
  //   ?/PATH  such a library to check the last one with, and to run if they differ
  //   !WORDS  to throw as BadInput
  //   WORDS   to show
  const DesignBench* run_frame();
  [[nodiscard]] bool is_closed() const { return closed_; }

 private:
  static constexpr SDL_Point kSmallestWindow{256, 64};

  void attend();
  void attend_during_frame();
  void handle(const SDL_Event& event);
  void obey(ViewerCommand command);
  void point_at(int x, int y);
  void take_builds();
  void start_design();
  void go_on_checking();
  void watch_for_black();
  [[nodiscard]] int panel_height() const;
  void show();
  void show_panel(const SDL_Rect& place, int scale);
  void update_title();

  std::string title_;
  BenchSettings settings_;
  const StopFlag& stop_;

  Sdl sdl_;
  Screen screen_{title_, {Picture::kWidth, Picture::kHeight}, kSmallestWindow};
  std::shared_ptr<AudioBuffer> audio_ = std::make_shared<AudioBuffer>();
  AudioDevice audio_device_{audio_};
  ViewerInput input_;
  Pacer pacer_{Pacer::Clock::now()};

  Pacer::Clock::time_point attended_at_;
  std::string unread_;
  // Of the last good build. The simulated one runs if there is no other.
  std::string library_;
  std::string simulated_;
  std::optional<TranslationCheck> check_;
  std::unique_ptr<DesignBench> bench_;
  Bitmap picture_;
  bool has_picture_ = true;
  std::optional<Panel> panel_;
  SdlOwned<SDL_Texture, SDL_DestroyTexture> panel_texture_;
  SDL_Rect panel_place_{};          // in the window's pixels
  std::optional<Spot> pointer_;     // on the panel
  std::array<int, 3> fitted_to_{};  // the picture's size and the panel's height
  std::string notice_;
  std::string refusal_;
  int black_frames_ = 0;  // in a row
  bool must_start_ = false;
  bool closed_ = false;
  bool frozen_ = false;
  bool step_ = false;
  bool muted_ = false;
  bool hides_panel_ = false;

  Pacer::Clock::time_point counted_since_ = Pacer::Clock::now();
  int frames_counted_ = 0;
};

}  // namespace mazerunner
