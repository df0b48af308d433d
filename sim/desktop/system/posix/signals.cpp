// Makes POSIX signals into things that the program can deal with in good order.
#include "desktop/system/signals.hpp"

#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <iostream>

#include "desktop/system/files.hpp"

namespace mazerunner {
namespace {

StopFlag stop;
std::atomic<bool> signalled;
static_assert(StopFlag::is_always_lock_free);

[[noreturn]] void end_for_full_disk() {
  [[maybe_unused]] const ssize_t count =
      ::write(STDERR_FILENO, kTraceFilledTheDisk.data(), kTraceFilledTheDisk.size());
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
    if (means_full_disk(errno)) end_for_full_disk();
  });
  // Before it aborts, the writer prints the line of its source that failed. Nothing of ours uses
  // this stream.
  std::cerr.setstate(std::ios::failbit);
}

}  // namespace mazerunner
