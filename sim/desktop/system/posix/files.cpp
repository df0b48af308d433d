// What the program asks of the file system, through POSIX.
#include "desktop/system/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cctype>
#include <cstdio>
#include <string>

#include "desktop/system/posix/error.hpp"

namespace mazerunner {
namespace {

namespace fs = std::filesystem;

FileIdentity identity_from(const struct stat& facts) {
  return {.device = static_cast<std::uint64_t>(facts.st_dev),
          .inode = static_cast<std::uint64_t>(facts.st_ino),
          .future_path = {},
          .is_device = S_ISCHR(facts.st_mode)};
}

// A Mac's disk usually does, and only macOS can be asked.
bool ignores_letter_case([[maybe_unused]] const fs::path& folder) {
#ifdef _PC_CASE_SENSITIVE
  return ::pathconf(folder.c_str(), _PC_CASE_SENSITIVE) == 0;
#else
  return false;
#endif
}

}  // namespace

FileKind kind_of(const fs::path& path) {
  struct stat facts {};
  const int result = ::stat(path.c_str(), &facts);
  if (result != 0 && errno == ENOENT) return FileKind::Missing;
  checked(result);
  return S_ISREG(facts.st_mode) ? FileKind::Regular : FileKind::Other;
}

FileIdentity FileIdentity::of_path(const fs::path& path) {
  struct stat facts {};
  if (::stat(path.c_str(), &facts) == 0) return identity_from(facts);
  std::string future = follow_links(path);
  if (ignores_letter_case(fs::path(future).parent_path())) {
    for (char& c : future) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  }
  return {.future_path = future};
}

std::optional<FileIdentity> FileIdentity::of_stream(StandardStream stream) {
  struct stat facts {};
  if (::fstat(stream, &facts) != 0) return std::nullopt;
  return identity_from(facts);
}

fs::path follow_links(fs::path path) {
  constexpr int kMostLinks = 40;
  std::error_code error;
  for (int links = 0; links < kMostLinks && fs::is_symlink(path, error); ++links) {
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  const fs::path resolved = fs::weakly_canonical(fs::absolute(path, error), error);
  return error ? path : resolved;
}

void check_writable(const fs::path& path) { checked(::access(path.c_str(), W_OK)); }

void copy_permissions(const fs::path& from, const Descriptor& to) {
  struct stat facts {};
  if (::stat(from.c_str(), &facts) == 0) ::fchmod(to.number(), facts.st_mode & 0777U);
}

void replace_file(const fs::path& draft, const fs::path& target) {
  checked(std::rename(draft.c_str(), target.c_str()));
}

bool means_full_disk(int error_number) {
  return error_number == ENOSPC || error_number == EFBIG || error_number == EDQUOT;
}

struct FolderLock::Held {
  Descriptor folder;
};

FolderLock::FolderLock(const fs::path& folder) : held_(std::make_unique<Held>()) {
  held_->folder = Descriptor(::open(folder.c_str(), O_RDONLY));
  ::flock(held_->folder.number(), LOCK_EX);
}

FolderLock::~FolderLock() = default;

void FolderLock::flush_to_disk() const { ::fsync(held_->folder.number()); }

}  // namespace mazerunner
