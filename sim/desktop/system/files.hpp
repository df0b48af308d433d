// What the program asks of the file system, by path. A failure is a std::system_error.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "desktop/system/descriptor.hpp"

namespace mazerunner {

// The program's text is UTF-8. On Windows, a path made straight from a std::string may take it for
// another encoding, so a name that a user gave must come through here.
inline std::filesystem::path to_path(std::string_view name) {
  return std::u8string(name.begin(), name.end());
}

enum class FileKind { Missing, Regular, Other };  // the last is a folder, a device or a named pipe
FileKind kind_of(const std::filesystem::path& path);

// Equal for two names of one file, whether through links or spelling, and for two names of a file
// that does not exist yet. Neither function throws.
struct FileIdentity {
  std::uint64_t device = 0;
  std::uint64_t inode = 0;
  std::filesystem::path future_path;
  bool is_device = false;  // a terminal or /dev/null, which several options may share

  static FileIdentity of_path(const std::filesystem::path& path);
  static std::optional<FileIdentity> of_stream(StandardStream stream);
  bool operator==(const FileIdentity&) const = default;
};

// Where `path` leads once symbolic links are followed, even if nothing is there yet.
std::filesystem::path follow_links(std::filesystem::path path);

// Throws unless this user may write the existing file.
void check_writable(const std::filesystem::path& path);
// Does what it can, and never throws.
void copy_permissions(const std::filesystem::path& from, const Descriptor& to);
// In one step, so that `target` is always the old file or the new one. `draft` must be closed.
void replace_file(const std::filesystem::path& draft, const std::filesystem::path& target);

// Whether a value of errno means that a file could not grow.
bool means_full_disk(int error_number);

// Waits until no other thread or program holds the folder's lock. The system frees the lock of a
// program that is killed. Where there are no locks, this does nothing.
class FolderLock {
 public:
  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

  // Gets the folder's new names onto the disk.
  void flush_to_disk() const;

 private:
  struct Held;
  std::unique_ptr<Held> held_;
};

}  // namespace mazerunner
