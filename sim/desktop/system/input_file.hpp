// A file, a pipe or standard input as a stream buffer that can be told to stop waiting.
#pragma once

#include <array>
#include <chrono>
#include <streambuf>
#include <string>

#include "desktop/system/descriptor.hpp"

namespace mazerunner {

// Throws BadInput if the file cannot be read, and Interrupted once `stop` is set.
class InputFile : public std::streambuf {
 public:
  // "-" is standard input.
  InputFile(const std::string& path, const StopFlag& stop);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] bool can_rewind() const { return can_rewind_; }
  void rewind();
  [[nodiscard]] bool has_input_within(std::chrono::milliseconds time) const;

 protected:
  int_type underflow() override;

 private:
  std::size_t fill_buffer();
  [[noreturn]] void fail(const std::system_error& error) const;

  std::string name_;
  const StopFlag& stop_;
  Descriptor descriptor_;
  bool can_rewind_ = false;
  std::array<char, 16384> buffer_{};
};

}  // namespace mazerunner
