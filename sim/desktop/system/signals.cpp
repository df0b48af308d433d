// Makes signals and closed streams into things that the program can deal with in good order.
#include "desktop/system/signals.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <iostream>
#include <string_view>

namespace mazerunner {
namespace {

StopFlag stop;
std::atomic<bool> signalled;
static_assert(StopFlag::is_always_lock_free);

[[noreturn]] void end_for_full_disk() {
  constexpr std::string_view kText =
      "mazerunner: cannot write the whole trace; is the disk full? The outputs so far are in "
      "their drafts, NAME.1.part\n";
  [[maybe_unused]] const ssize_t count = ::write(STDERR_FILENO, kText.data(), kText.size());
  ::_exit(1);
}

}  // namespace

StopFlag& catch_signals() {
  // Without SA_RESTART, and repeated each second, so that no later call can block for good either,
  // such as a message to a full pipe.
  struct sigaction action {};
  action.sa_handler = [](int) {
    signalled = true;
    stop = true;
    ::alarm(1);
  };
  for (const int number : {SIGINT, SIGTERM, SIGALRM}) ::sigaction(number, &action, nullptr);
  const bool under_nohup = std::signal(SIGHUP, SIG_IGN) == SIG_IGN;
  if (!under_nohup) ::sigaction(SIGHUP, &action, nullptr);
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  return stop;
}

void clear_stop_unless_signalled() {
  stop = false;
  if (signalled) stop = true;
}

void explain_trace_crashes() {
  std::signal(SIGBUS, [](int) { end_for_full_disk(); });
  std::signal(SIGABRT, [](int) {
    if (errno == ENOSPC || errno == EFBIG || errno == EDQUOT) end_for_full_disk();
  });
  // Before it aborts, the writer prints the line of its source that failed. Nothing of ours uses
  // this stream.
  std::cerr.setstate(std::ios::failbit);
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
