// Makes signals and closed streams into things that the program can deal with in good order.
#include "app/signals.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <string_view>

namespace mazerunner {
namespace {

StopFlag stop;
static_assert(StopFlag::is_always_lock_free);

}  // namespace

StopFlag& catch_signals() {
  // Without SA_RESTART, so that opening a named pipe that has no other end can be interrupted.
  struct sigaction action {};
  action.sa_handler = [](int) { stop = true; };
  ::sigaction(SIGINT, &action, nullptr);
  ::sigaction(SIGTERM, &action, nullptr);
  const bool under_nohup = std::signal(SIGHUP, SIG_IGN) == SIG_IGN;
  if (!under_nohup) ::sigaction(SIGHUP, &action, nullptr);
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  return stop;
}

void explain_trace_bus_errors() {
  std::signal(SIGBUS, [](int) {
    constexpr std::string_view kMessage =
        "mazerunner: cannot write the trace; is the disk full? Unfinished .part files are left\n";
    [[maybe_unused]] const ssize_t written =
        ::write(STDERR_FILENO, kMessage.data(), kMessage.size());
    ::_exit(1);
  });
}

void plug_closed_standard_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    // Opened the wrong way round, so that using it still fails.
    if (::fcntl(stream, F_GETFD) < 0) {
      ::open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
    }
  }
}

}  // namespace mazerunner
