// How the program speaks: one line at a time, on standard error.
#pragma once

#include <algorithm>
#include <string>

#include "desktop/system/terminal.hpp"

namespace mazerunner {

inline void tell(std::string message) {
  // A file name may hold anything.
  std::ranges::replace_if(
      message, [](unsigned char c) { return c < ' '; }, '?');
  write_to_user("mazerunner: " + message + '\n');
}

}  // namespace mazerunner
