// Starts another program on Windows, and ends it with its owner.
#pragma once

#include <array>
#include <filesystem>
#include <string>

#include "desktop/system/windows/win32.hpp"

namespace mazerunner {

// The limit only keeps a failure from hanging.
bool comes_true(const auto& condition) {
  for (int i = 0; i < 60'000 && !condition(); ++i) ::Sleep(1);
  return condition();
}

class Process {
 public:
  // `flags` are CreateProcess's, and say what console it gets.
  Process(const std::filesystem::path& program, const std::string& arguments, DWORD flags) {
    std::wstring command = L'"' + program.native() + L"\" " + to_utf16(arguments);
    STARTUPINFOW start{.cb = sizeof(STARTUPINFOW)};
    PROCESS_INFORMATION started{};
    check(::CreateProcessW(nullptr, command.data(), nullptr, nullptr, FALSE, flags, nullptr,
                           nullptr, &start, &started));
    ::CloseHandle(started.hThread);
    handle_.reset(started.hProcess);
  }
  Process(Process&&) = default;
  ~Process() {
    if (handle_) kill();
  }

  static std::filesystem::path own_program() {
    std::array<wchar_t, 4096> name{};
    ::GetModuleFileNameW(nullptr, name.data(), name.size());
    return name.data();
  }

  [[nodiscard]] DWORD id() const { return ::GetProcessId(handle_.get()); }

  // STILL_ACTIVE if it has not ended within a minute.
  [[nodiscard]] DWORD exit_status() const {
    ::WaitForSingleObject(handle_.get(), 60'000);
    DWORD status = 0;
    check(::GetExitCodeProcess(handle_.get(), &status));
    return status;
  }

  void kill() {
    ::TerminateProcess(handle_.get(), 9);
    ::WaitForSingleObject(handle_.get(), INFINITE);
  }

 private:
  OwnedHandle handle_;
};

}  // namespace mazerunner
