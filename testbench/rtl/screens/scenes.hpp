// Every screen and some moments of play: how to get there, and what it should say.
#pragma once

#include <map>
#include <ostream>
#include <string>
#include <vector>

#include "lib/game.hpp"

namespace mazerunner {

// The digits of fields_pkg's fields, by their names.
using Fields = std::map<std::string, std::string>;

struct Scene {
  std::string name;
  std::string conditions;          // script_pkg's `when`s that hold, between spaces
  std::vector<std::string> words;  // what a player must be able to read, whatever the script says
  std::function<void(Game& game)> reach;
  Fields fields;  // those that the status port does not tell
  PowerUp power_up = 1;

  friend std::ostream& operator<<(std::ostream& out, const Scene& scene) {
    return out << scene.name;
  }
};

const std::vector<Scene>& scenes();

}  // namespace mazerunner
