// What the program asks of the file system, on Windows.
#include "desktop/system/files.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <string>

#include "desktop/system/windows/win32.hpp"

namespace mazerunner {
namespace {

namespace fs = std::filesystem;

// Absolute, and spelt as Windows takes it: with backslashes, no dot at the end, and NUL as \\.\NUL.
std::wstring full_name(const fs::path& path) {
  std::wstring name(::GetFullPathNameW(path.c_str(), 0, nullptr, nullptr), L'\0');
  const auto room = static_cast<DWORD>(name.size());
  name.resize(::GetFullPathNameW(path.c_str(), room, name.data(), nullptr));
  return name.empty() ? path.native() : name;
}

// These are told by name, because opening a pipe to ask about it would use up its one connection.
// \\.\C:\file is an ordinary file.
bool is_device_or_pipe(const std::wstring& name) {
  return name.starts_with(LR"(\\.\)") && name.substr(5, 1) != L":";
}

// To ask about a file or folder. This needs no permission, and is in no other program's way.
OwnedHandle open_to_ask(const fs::path& path) {
  return open_handle(path, 0, kShareAll, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
}

std::optional<FileIdentity> identity_of(HANDLE file) {
  BY_HANDLE_FILE_INFORMATION facts{};
  if (::GetFileInformationByHandle(file, &facts) == 0) return std::nullopt;
  const std::uint64_t index = std::uint64_t{facts.nFileIndexHigh} << 32 | facts.nFileIndexLow;
  if (index == 0) return std::nullopt;  // some network drives do not number their files
  return FileIdentity{.device = facts.dwVolumeSerialNumber, .inode = index};
}

// The name of an existing file or folder, after every link. Empty if there is none.
fs::path final_name(const fs::path& path) {
  const OwnedHandle file = open_to_ask(path);
  if (!file) return {};
  std::wstring name(::GetFinalPathNameByHandleW(file.get(), nullptr, 0, 0) + 1, L'\0');
  const auto room = static_cast<DWORD>(name.size());
  name.resize(::GetFinalPathNameByHandleW(file.get(), name.data(), room, 0));
  // It comes as \\?\C:\file or \\?\UNC\server\file, which is not how a message should give it.
  if (name.starts_with(LR"(\\?\UNC\)")) return LR"(\\)" + name.substr(8);
  return name.starts_with(LR"(\\?\)") ? name.substr(4) : name;
}

}  // namespace

FileKind kind_of(const fs::path& path) {
  if (is_device_or_pipe(full_name(path))) return FileKind::Other;
  WIN32_FILE_ATTRIBUTE_DATA facts{};
  const bool exists = retry_while_in_use(
      [&] { return ::GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &facts) != 0; });
  if (!exists) {
    const DWORD error = ::GetLastError();
    if (error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND) return FileKind::Missing;
    throw_error(error);
  }
  const bool is_directory = (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
  return is_directory ? FileKind::Other : FileKind::Regular;
}

FileIdentity FileIdentity::of_path(const fs::path& path) {
  const bool is_special = is_device_or_pipe(full_name(path));
  if (const OwnedHandle file = is_special ? nullptr : open_to_ask(path)) {
    if (const std::optional<FileIdentity> identity = identity_of(file.get())) return *identity;
  }
  std::wstring name = follow_links(path).native();
  ::CharUpperW(name.data());  // letter case makes no difference to Windows
  return {.future_path = name, .is_device = is_special && !name.starts_with(LR"(\\.\PIPE\)")};
}

std::optional<FileIdentity> FileIdentity::of_stream(StandardStream stream) {
  HANDLE handle = handle_of(stream);
  return ::GetFileType(handle) == FILE_TYPE_DISK ? identity_of(handle) : std::nullopt;
}

fs::path follow_links(fs::path path) {
  path = full_name(path);
  if (is_device_or_pipe(path.native())) return path;
  if (fs::path existing = final_name(path); !existing.empty()) return existing;
  const fs::path folder = final_name(path.parent_path());
  return folder.empty() ? path : folder / path.filename();
}

void check_writable(const fs::path& path) { Descriptor::open_to_write(path); }

// A new file takes its permissions from its folder, as the one that it replaces did.
void copy_permissions(const fs::path& /*from*/, const Descriptor& /*to*/) {}

void replace_file(const fs::path& draft, const fs::path& target) {
  constexpr DWORD kHow = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
  check(retry_while_in_use([&] { return ::MoveFileExW(draft.c_str(), target.c_str(), kHow); }));
}

bool means_full_disk(int error_number) { return error_number == ENOSPC || error_number == EFBIG; }

struct FolderLock::Held {
  OwnedHandle mutex;
};

// Windows cannot lock a folder, so the lock is a mutex that is named after it.
FolderLock::FolderLock(const fs::path& folder) : held_(std::make_unique<Held>()) {
  const FileIdentity identity = FileIdentity::of_path(folder);
  const std::string name =
      fmt::format(R"(Global\MazeRunner-{:x}-{:x})", identity.device, identity.inode);
  held_->mutex.reset(::CreateMutexA(nullptr, FALSE, name.c_str()));
  if (held_->mutex) ::WaitForSingleObject(held_->mutex.get(), INFINITE);
}

FolderLock::~FolderLock() {
  if (held_->mutex) ::ReleaseMutex(held_->mutex.get());
}

// replace_file() has waited for the disk already.
void FolderLock::flush_to_disk() const {}

}  // namespace mazerunner
