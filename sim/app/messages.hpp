// How the program speaks: one line at a time, on standard error.
#pragma once

#include <algorithm>
#include <cstdio>
#include <exception>
#include <string>

namespace mazerunner {

inline void tell(std::string message) {
  // A file name may hold anything.
  std::ranges::replace_if(
      message, [](unsigned char c) { return c < ' '; }, '?');
  std::fprintf(stderr, "mazerunner: %s\n", message.c_str());
}

// For tidying up when there is already a failure to report. Returns whether the action worked.
template <typename Action>
bool despite_failure(Action action) noexcept {
  try {
    action();
    return true;
  } catch (const std::exception&) {
    return false;
  }
}

}  // namespace mazerunner
