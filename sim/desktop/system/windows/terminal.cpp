// The standard streams and the console on Windows.
//
// The game is a console program, because only for those does a command prompt wait and take the
// exit status. A double click therefore opens a console too, which the game closes at once. Its
// messages are then kept, for a message box if it fails.
#include "desktop/system/terminal.hpp"

#include <fcntl.h>

#include <mutex>
#include <optional>
#include <string>

#include "desktop/system/descriptor.hpp"
#include "desktop/system/windows/win32.hpp"

namespace mazerunner {
namespace {

std::mutex unseen_mutex;
std::optional<std::string> unseen;  // has a value if messages have nowhere to go

// Whether it leads to a file or to another program. If one does, a person may not be watching.
bool is_redirected(StandardStream stream) {
  const DWORD type = ::GetFileType(handle_of(stream));
  return type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE;
}

// A command prompt or a script that started the game would share its console.
bool was_started_from_the_desktop() {
  DWORD process = 0;
  const DWORD users_of_console = ::GetConsoleProcessList(&process, 1);
  const bool nobody_reads = handle_of(kStandardError) == nullptr ||
                            (users_of_console == 1 && is_terminal(kStandardError));
  return nobody_reads && !is_redirected(kStandardInput) && !is_redirected(kStandardOutput);
}

}  // namespace

void set_up_standard_streams() {
  if (!was_started_from_the_desktop()) return;
  unseen.emplace();
  // The streams lead to the console, so they go first. Each is then plugged, or the first file
  // opened would take its number. The plugs are opened the wrong way round, so that using one still
  // fails.
  for (const int stream : {kStandardInput, kStandardOutput, kStandardError}) ::_close(stream);
  ::FreeConsole();
  for (const int access : {_O_WRONLY, _O_RDONLY, _O_RDONLY}) ::_open("NUL", access);
}

void write_to_user(std::string_view text) {
  HANDLE stream = handle_of(kStandardError);
  DWORD count = 0;
  if (unseen) {
    const std::lock_guard lock(unseen_mutex);
    *unseen += text;
  } else if (is_terminal(kStandardError)) {
    // A console would read bytes in its own code page, which is seldom UTF-8.
    const std::wstring wide = to_utf16(text);
    ::WriteConsoleW(stream, wide.data(), static_cast<DWORD>(wide.size()), &count, nullptr);
  } else {
    ::WriteFile(stream, text.data(), static_cast<DWORD>(text.size()), &count, nullptr);
  }
}

void show_unseen_messages() {
  const std::lock_guard lock(unseen_mutex);
  if (!unseen || unseen->empty()) return;
  ::MessageBoxW(nullptr, to_utf16(*unseen).c_str(), L"MazeRunner",
                MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
}

}  // namespace mazerunner
