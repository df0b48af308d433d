// Warnings and failures that do not end the run: told at once, and kept for the window's notices
// and the exit status.
#pragma once

#include <algorithm>
#include <exception>
#include <string>
#include <utility>
#include <vector>

#include "desktop/system/tell.hpp"
#include "formats/errors.hpp"

namespace mazerunner {

enum ExitStatus { kDone = 0, kFailed = 1, kBadInput = 2 };

inline ExitStatus status_of(const std::exception& error) {
  return dynamic_cast<const BadInput*>(&error) != nullptr ? kBadInput : kFailed;
}

class Messages {
 public:
  // For the window alone.
  void notify(const std::string& text) { notices_.push_back(text); }
  void warn(const std::string& text) {
    tell(text);
    notify(text);
  }
  void fail(const std::exception& error, const std::string& addition = {}) {
    warn(error.what() + addition);
    status_ = std::max(status_, status_of(error));
  }

  std::vector<std::string> take_notices() { return std::exchange(notices_, {}); }
  [[nodiscard]] ExitStatus status() const { return status_; }

 private:
  std::vector<std::string> notices_;
  ExitStatus status_ = kDone;
};

}  // namespace mazerunner
