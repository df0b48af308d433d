// An open file, pipe or device, through POSIX.
#include "desktop/system/descriptor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <climits>

#include "desktop/system/posix/error.hpp"

namespace mazerunner {
namespace {

bool ready_within(pollfd request, std::chrono::milliseconds time) {
  return ::poll(&request, 1, static_cast<int>(time.count())) > 0;
}

}  // namespace

bool is_terminal(StandardStream stream) { return ::isatty(stream) != 0; }

Descriptor::~Descriptor() {
  if (number_ >= 0) ::close(number_);
}

Descriptor Descriptor::copy_of(StandardStream stream) { return Descriptor(checked(::dup(stream))); }

Descriptor Descriptor::open_to_read(const std::filesystem::path& path) {
  return Descriptor(checked(::open(path.c_str(), O_RDONLY)));
}

Descriptor Descriptor::open_to_write(const std::filesystem::path& path) {
  return Descriptor(checked(::open(path.c_str(), O_WRONLY)));
}

Descriptor Descriptor::create(const std::filesystem::path& path) {
  const int opened = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL, 0666);
  return opened < 0 && errno == EEXIST ? Descriptor() : Descriptor(checked(opened));
}

bool Descriptor::is_regular_file() const {
  struct stat facts {};
  return ::fstat(number_, &facts) == 0 && S_ISREG(facts.st_mode);
}

bool Descriptor::readable_within(std::chrono::milliseconds time) const {
  return ready_within({.fd = number_, .events = POLLIN, .revents = 0}, time);
}

std::size_t Descriptor::read(std::span<char> bytes) const {
  return checked(::read(number_, bytes.data(), bytes.size()));
}

std::size_t Descriptor::write_within(std::string_view bytes, std::chrono::milliseconds time) const {
  if (!is_regular_file()) {
    if (!ready_within({.fd = number_, .events = POLLOUT, .revents = 0}, time)) return 0;
    bytes = bytes.substr(0, PIPE_BUF);  // this much fits a pipe that has room
  }
  const ssize_t count = ::write(number_, bytes.data(), bytes.size());
  return count < 0 && (errno == EINTR || errno == EAGAIN) ? 0 : checked(count);
}

void Descriptor::seek(std::uint64_t offset) const {
  checked(::lseek(number_, static_cast<off_t>(offset), SEEK_SET));
}

void Descriptor::cut_to(std::uint64_t size) const {
  checked(::ftruncate(number_, static_cast<off_t>(size)));
  seek(size);
}

void Descriptor::flush_to_disk() const {
  const int result = ::fsync(number_);
  // EINVAL: a file system with nothing to synchronise.
  if (result != 0 && errno != EINVAL) checked(result);
}

}  // namespace mazerunner
