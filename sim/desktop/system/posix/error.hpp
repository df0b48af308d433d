// Turns a failed POSIX call into an exception.
#pragma once

#include <cerrno>
#include <system_error>

namespace mazerunner {

// Passes on the result of a call that returns -1 and sets errno when it fails.
template <typename Result>
Result checked(Result result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
  return result;
}

}  // namespace mazerunner
