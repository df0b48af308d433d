// Makes Ctrl-C and a closed console into things that the program can deal with in good order.
#include "desktop/system/signals.hpp"

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <iostream>

#include "desktop/system/files.hpp"
#include "desktop/system/terminal.hpp"
#include "desktop/system/windows/win32.hpp"

namespace mazerunner {
namespace {

StopFlag stop;
std::atomic<bool> signalled;

// Windows calls this on a thread of its own.
BOOL WINAPI on_console_event(DWORD event) {
  signalled = true;
  stop = true;
  // When the console is closed, Windows ends the program as soon as this returns, or else after
  // five seconds. The main thread completes the files in that time, and exits.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) ::Sleep(INFINITE);
  return TRUE;
}

}  // namespace

StopFlag& catch_signals() {
  ::SetConsoleCtrlHandler(on_console_event, TRUE);
  return stop;
}

void clear_stop_unless_signalled() {
  stop = false;
  if (signalled) stop = true;
}

// On Windows the writer maps no files, so it can only abort.
void explain_trace_crashes() {
  std::signal(SIGABRT, [](int) {
    if (!means_full_disk(errno)) return;
    write_to_user(kTraceFilledTheDisk);
    std::_Exit(1);
  });
  // Before it aborts, the writer prints the line of its source that failed. Nothing of ours uses
  // this stream.
  std::cerr.setstate(std::ios::failbit);
}

}  // namespace mazerunner
