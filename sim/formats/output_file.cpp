// An output that takes the place of an existing file only once it is complete.
#include "formats/output_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <cstdio>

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

OutputFile::~OutputFile() {
  if (!draft_.empty()) ::unlink(draft_.c_str());
}

void OutputFile::open_draft() {
  constexpr std::size_t kLongestStem = 200;  // leaves room for the suffix in any file system
  const std::string stem = target_.filename().string().substr(0, kLongestStem);
  for (int number = 1; !descriptor_; ++number) {
    draft_ = target_.parent_path() / (stem + '.' + std::to_string(number) + ".part");
    const int opened = ::open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (opened < 0 && errno != EEXIST) fail();
    descriptor_ = Descriptor(opened);
  }
}

void OutputFile::write(std::string_view bytes) {
  buffer_ += bytes;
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

void OutputFile::wait_for_room() const {
  for (bool last_chance = false; !descriptor_.writable_within(std::chrono::seconds(1));) {
    if (last_chance) throw std::runtime_error("cannot write " + name_ + ": nobody is reading it");
    last_chance = stop_ != nullptr && *stop_;
  }
}

void OutputFile::rewrite_start(std::string_view bytes) {
  flush();
  if (draft_.empty()) return;
  if (::pwrite(descriptor_.number(), bytes.data(), bytes.size(), 0) != std::ssize(bytes)) fail();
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

std::filesystem::path OutputFile::keep_draft() { return std::exchange(draft_, {}); }

void OutputFile::fail() const {
  if (errno == EINTR) throw Interrupted();
  throw std::runtime_error("cannot write " + name_ + ": " + last_system_error());
}

}  // namespace mazerunner
