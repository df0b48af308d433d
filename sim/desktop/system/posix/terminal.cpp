// The standard streams, through POSIX.
#include "desktop/system/terminal.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <initializer_list>

namespace mazerunner {

// Plugs the closed ones, or the first file opened would take a closed stream's number, and get its
// text.
void set_up_standard_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    // Opened the wrong way round, so that using it still fails.
    if (::fcntl(stream, F_GETFD) < 0) {
      ::open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
    }
  }
}

void write_to_user(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

// A desktop that starts a program keeps its standard error, in the session's log.
void show_unseen_messages() {}

}  // namespace mazerunner
