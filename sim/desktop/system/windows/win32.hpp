// What the files of this folder share: Windows' header, its handles, its errors and its text.
#pragma once

#include <io.h>
#include <windows.h>

#include <filesystem>
#include <memory>
#include <string>
#include <system_error>

namespace mazerunner {

struct HandleCloser {
  void operator()(HANDLE handle) const { ::CloseHandle(handle); }
};
using OwnedHandle = std::unique_ptr<void, HandleCloser>;

// Null for a descriptor that is closed, and for a standard stream that the program was not given.
inline HANDLE handle_of(int descriptor) {
  const std::intptr_t handle = ::_get_osfhandle(descriptor);
  return handle == -1 || handle == -2 ? nullptr : reinterpret_cast<HANDLE>(handle);
}

[[noreturn]] inline void throw_error(DWORD error) {
  throw std::system_error(static_cast<int>(error), std::system_category());
}

// For the result of a call that returns zero and sets the last error when it fails.
inline void check(BOOL succeeded) {
  if (succeeded == 0) throw_error(::GetLastError());
}

inline constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

// Null after a failure, which the last error then names.
inline OwnedHandle open_handle(const std::filesystem::path& path, DWORD access, DWORD sharing,
                               DWORD disposition, DWORD flags = FILE_ATTRIBUTE_NORMAL) {
  HANDLE handle =
      ::CreateFileW(path.c_str(), access, sharing, nullptr, disposition, flags, nullptr);
  return OwnedHandle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

// Windows refuses many things while another program has the file open, as a virus scanner or a
// second copy of the game does for a moment. So this repeats a refused attempt for about a second.
template <typename Attempt>
auto retry_while_in_use(Attempt attempt) {
  for (int tries_left = 100;; --tries_left) {
    auto result = attempt();
    const DWORD error = ::GetLastError();
    const bool in_use = error == ERROR_ACCESS_DENIED || error == ERROR_SHARING_VIOLATION;
    if (result || !in_use || tries_left == 0) return result;
    ::Sleep(10);
  }
}

// The program's own text is UTF-8, and Windows' is UTF-16.
inline std::wstring to_utf16(std::string_view text) {
  std::wstring wide(text.size(), L'\0');  // UTF-16 never needs more units than UTF-8
  const int size = static_cast<int>(text.size());
  wide.resize(::MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
  return wide;
}

inline std::string to_utf8(std::wstring_view wide) {
  std::string text(3 * wide.size(), '\0');  // nor UTF-8 more than three bytes for a unit
  text.resize(::WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()),
                                    text.data(), static_cast<int>(text.size()), nullptr, nullptr));
  return text;
}

}  // namespace mazerunner
