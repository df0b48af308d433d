// The window: the picture at a whole multiple of its size, the inspector, keys and notices.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "desktop/window/screen.hpp"
#include "session/inspector.hpp"
#include "session/snapshot.hpp"

namespace mazerunner {

inline constexpr int kInspectorWidth = 208;  // in the picture's pixels

struct Layout {
  int scale = 1;
  SDL_Rect picture{};
  SDL_Rect inspector{};  // of no width when it is closed
};

// The largest whole scale that fits, centred. With no room beside the picture even at scale 1, the
// inspector covers its right edge.
Layout lay_out(int width, int height, bool with_inspector);

// The window made wider by `extra` and moved left, as far as the screen needs and allows.
SDL_Rect widen(SDL_Rect window, int extra, const SDL_Rect& screen);

class Window : public Screen {
 public:
  // With no scale, one that suits the screen. Throws std::runtime_error.
  Window(std::optional<int> scale, bool fullscreen);

  void show(const Snapshot& frame, const std::vector<std::string>& notices);

  void toggle_inspector();
  void toggle_help() { help_ = !help_; }
  // In the window's coordinates, as SDL's events give them; empty when the mouse is elsewhere.
  void point_at(std::optional<SDL_Point> mouse) { mouse_ = mouse; }

  [[nodiscard]] bool has_inspector() const { return inspector_; }
  [[nodiscard]] bool has_help() const { return help_; }

 private:
  [[nodiscard]] std::optional<PicturePoint> mouse_in_picture(const Layout& places) const;

  bool inspector_ = false;
  // What opening the inspector did to the window, for closing it to undo.
  int widened_by_ = 0;
  int moved_by_ = 0;
  bool help_ = false;
  std::optional<SDL_Point> mouse_;
};

}  // namespace mazerunner
