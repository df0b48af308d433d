// A file, a pipe or standard input as a stream buffer that can be told to stop waiting.
#include "desktop/system/input_file.hpp"

#include "desktop/system/files.hpp"
#include "desktop/system/wait.hpp"
#include "formats/errors.hpp"

namespace mazerunner {

InputFile::InputFile(const std::string& path, const StopFlag& stop)
    : name_(path == "-" ? "standard input" : path), stop_(stop) {
  try {
    descriptor_ =
        path == "-" ? Descriptor::copy_of(kStandardInput) : Descriptor::open_to_read(to_path(path));
  } catch (const std::system_error& error) {
    fail(error);
  }
  can_rewind_ = path != "-" && descriptor_.is_regular_file();
}

void InputFile::rewind() {
  try {
    descriptor_.seek(0);
  } catch (const std::system_error& error) {
    fail(error);
  }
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
    const std::size_t count = fill_buffer();
    if (count == 0) return traits_type::eof();
    setg(buffer_.data(), buffer_.data(), buffer_.data() + count);
    return traits_type::to_int_type(buffer_.front());
  }
  throw Interrupted();
}

std::size_t InputFile::fill_buffer() {
  try {
    return descriptor_.read(buffer_);
  } catch (const std::system_error& error) {
    fail(error);
  }
}

void InputFile::fail(const std::system_error& error) const {
  if (error.code() == std::errc::interrupted) throw Interrupted();
  throw BadInput("cannot read " + name_ + ": " + error.code().message());
}

}  // namespace mazerunner
