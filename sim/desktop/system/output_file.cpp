// An output that takes the place of an existing file only once it is complete.
#include "desktop/system/output_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <cstdio>

#include "desktop/system/wait.hpp"
#include "formats/errors.hpp"

namespace mazerunner {
namespace {

constexpr std::size_t kBufferBytes = 1 << 16;

// /dev/stdout may lead to a file that the shell opened for appending, which must not be replaced.
int standard_stream_behind(const std::string& path) {
  if (path == "-") return STDOUT_FILENO;
  const FileIdentity identity = FileIdentity::of_path(path);
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    if (!identity.is_device && identity == FileIdentity::of_descriptor(stream)) return stream;
  }
  return -1;
}

}  // namespace

OutputFile::OutputFile(const std::string& path, const StopFlag* stop)
    : name_(path == "-" ? "standard output" : path), stop_(stop) {
  struct stat facts {};
  const bool exists = ::stat(path.c_str(), &facts) == 0;
  if (!exists && errno != ENOENT && path != "-") fail();

  if (const int stream = standard_stream_behind(path); stream >= 0) {
    descriptor_ = Descriptor(::dup(stream));
  } else if (exists && !S_ISREG(facts.st_mode)) {
    // A device or a named pipe. Opening a pipe waits for its other end, or for a signal.
    descriptor_ = Descriptor(::open(path.c_str(), O_WRONLY));
  } else {
    if (exists && ::access(path.c_str(), W_OK) != 0) fail();
    target_ = follow_links(path);
    open_draft();
    if (exists) ::fchmod(descriptor_.number(), facts.st_mode & 0777U);
  }
  if (!descriptor_) fail();
  can_block_ = !descriptor_.is_regular_file();
}

void OutputFile::open_draft() {
  for (int number = 1; !descriptor_; ++number) {
    draft_ = draft_name(target_, number);
    const int opened = ::open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (opened < 0 && errno != EEXIST) fail();
    descriptor_ = Descriptor(opened);
  }
}

void OutputFile::write(std::string_view bytes) {
  buffer_ += bytes;
  size_ += bytes.size();
  if (buffer_.size() >= kBufferBytes) flush();
}

void OutputFile::flush() {
  const std::size_t most = can_block_ ? PIPE_BUF : buffer_.size();  // fits a pipe that has room
  while (!buffer_.empty()) {
    if (can_block_) wait_for_room();
    const ssize_t count =
        ::write(descriptor_.number(), buffer_.data(), std::min(most, buffer_.size()));
    if (count < 0 && errno != EINTR && errno != EAGAIN) fail();
    if (count > 0) buffer_.erase(0, static_cast<std::size_t>(count));
  }
}

void OutputFile::cut_to(std::uint64_t size) {
  flush();
  const auto end = static_cast<off_t>(size_ = size);
  const int file = descriptor_.number();
  if (::ftruncate(file, end) != 0 || ::lseek(file, end, SEEK_SET) != end) fail();
}

void OutputFile::wait_for_room() const {
  Wait wait("a program to read " + name_);
  while (!descriptor_.writable_within(Wait::kStep)) {
    if (wait.is_given_up(told_to_stop())) {
      throw std::runtime_error("cannot write " + name_ + ": nobody is reading it");
    }
  }
}

// A short write sets no error number, but the next one does.
void OutputFile::write_at(std::uint64_t offset, std::string_view bytes) {
  flush();
  if (draft_.empty()) return;
  while (!bytes.empty()) {
    const ssize_t count =
        ::pwrite(descriptor_.number(), bytes.data(), bytes.size(), static_cast<off_t>(offset));
    if (count < 0) fail();
    bytes.remove_prefix(static_cast<std::size_t>(count));
    offset += count;
  }
}

void OutputFile::finish() {
  flush();
  // EINVAL: a file system with nothing to synchronise.
  if (!draft_.empty() && ::fsync(descriptor_.number()) != 0 && errno != EINVAL) fail();
}

void OutputFile::commit() {
  finish();
  if (!draft_.empty() && std::rename(draft_.c_str(), target_.c_str()) != 0) fail();
  draft_.clear();
}

std::filesystem::path OutputFile::keep_draft() {
  std::error_code error;
  if (std::filesystem::file_size(draft_, error) == 0 || error) discard_draft();
  return std::exchange(draft_, {});
}

void OutputFile::discard_draft() {
  if (!draft_.empty()) ::unlink(draft_.c_str());
  draft_.clear();
}

void OutputFile::fail() const {
  if (errno == EINTR) throw Interrupted();
  throw std::runtime_error("cannot write " + name_ + ": " + last_system_error());
}

void write_file(const std::string& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  file.commit();
}

std::filesystem::path draft_name(const std::filesystem::path& target, int number) {
  constexpr int kLongest = 200;  // leaves room for the rest in any file system
  const std::string name = target.filename().string().substr(0, kLongest);
  return target.parent_path() / fmt::format("{}.{}.part", name, number);
}

std::string unused_file_name(std::string_view stem, std::string_view extension) {
  for (int number = 1;; ++number) {
    std::string name = fmt::format("{}-{:03}.{}", stem, number, extension);
    std::error_code error;
    if (!std::filesystem::exists(std::filesystem::symlink_status(name, error))) return name;
  }
}

}  // namespace mazerunner
