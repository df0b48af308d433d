// A file, a pipe or standard input as a stream buffer that can be told to stop waiting.
#include "desktop/system/input_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include "desktop/system/wait.hpp"
#include "formats/errors.hpp"

namespace mazerunner {

// Opening a named pipe waits for its other end, or for a signal.
InputFile::InputFile(const std::string& path, const StopFlag& stop)
    : name_(path == "-" ? "standard input" : path),
      stop_(stop),
      descriptor_(path == "-" ? ::dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY)) {
  if (!descriptor_) fail();
  can_rewind_ = path != "-" && descriptor_.is_regular_file();
}

void InputFile::rewind() {
  if (::lseek(descriptor_.number(), 0, SEEK_SET) < 0) fail();
  setg(nullptr, nullptr, nullptr);
}

bool InputFile::has_input_within(std::chrono::milliseconds time) const {
  return gptr() != egptr() || descriptor_.readable_within(time);
}

InputFile::int_type InputFile::underflow() {
  Wait wait("a replay on " + name_);
  // `stop_` is looked at even when there is input, which may never end.
  while (!stop_) {
    if (!descriptor_.readable_within(Wait::kStep)) {
      if (eback() == nullptr) wait.go_on();  // once a bot has begun, it may take its time
      continue;
    }
    const ssize_t count = ::read(descriptor_.number(), buffer_.data(), buffer_.size());
    if (count < 0) fail();
    if (count == 0) return traits_type::eof();
    setg(buffer_.data(), buffer_.data(), buffer_.data() + count);
    return traits_type::to_int_type(buffer_.front());
  }
  throw Interrupted();
}

void InputFile::fail() const {
  if (errno == EINTR) throw Interrupted();
  throw BadInput("cannot read " + name_ + ": " + last_system_error());
}

}  // namespace mazerunner
