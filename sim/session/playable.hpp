// What a front end runs, a frame at a time.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "model/console.hpp"

namespace mazerunner {

enum class Raster { Draw, Skip };

class Playable {
 public:
  virtual ~Playable() = default;

  // `live` is what the user holds. Returns false, having run nothing, once the run is over.
  virtual bool run_frame(const Pads& live, Raster raster) = 0;
  [[nodiscard]] virtual const Console& console() const = 0;
  // Warnings for the player that have come up since the last call. Called between frames, on the
  // thread that runs them.
  virtual std::vector<std::string> take_notices() { return {}; }

  // Goes back a step, if it can. The console then shows that frame, and the next follows it.
  virtual void rewind() {}

  // The front end cannot go on. Keeps what can be kept, and reports the cause.
  virtual void abandon(const std::string& /*cause*/) {}

  // A board cannot be held up or hurried: run_frame() waits for it.
  [[nodiscard]] virtual bool is_on_board() const { return false; }
  // During that wait, `live` is asked for newer buttons.
  virtual void keep_asking(const std::function<Pads()>& /*live*/) {}
  // How the board compares with the simulation. Called as take_notices() is.
  [[nodiscard]] virtual std::string board_summary() const { return {}; }
};

}  // namespace mazerunner
