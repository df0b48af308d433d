// One of the course's designs, with buttons on its inputs and a monitor on its outputs.
#pragma once

#include <memory>

#include "devices/picture.hpp"
#include "lib/maze.hpp"

namespace mazerunner::course {

struct Held {
  Sides arrows = 0;  // a bit for each, as for a cell's sides
  bool start = false;
};

class Design {
 public:
  virtual ~Design() = default;

  // Holds the buttons through a vertical blank, and returns the picture that follows it.
  // Throws if a sync is out of place, or a blank is not black.
  virtual const Picture& frame(Held held) = 0;
};

enum class Top { Walls, Carving, Walking, MazeGame };

// The design just after a reset. `seed` chooses what its registers and RAMs held before that.
std::unique_ptr<Design> power_up(Top top, int seed);

}  // namespace mazerunner::course
