// An output that takes the place of an existing file only once it is complete.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "formats/descriptor.hpp"

namespace mazerunner {

// A regular file is written as a draft beside its target: commit() renames the draft, and without
// that it is removed. Standard output ("-"), pipes and devices are written directly.
// Every failure is a std::runtime_error that names the file and the cause.
class OutputFile {
 public:
  // Once `stop` is set, a pipe that nobody drains is given up on.
  explicit OutputFile(const std::string& path, const StopFlag* stop = nullptr);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view bytes);
  void flush();
  // For a header whose contents are known last. A stream keeps the header that it was sent.
  void rewrite_start(std::string_view bytes);

  // Everything that can run out of space, so that a run can finish all files before committing any.
  void finish();
  void commit();

  // Empty for a stream, and after commit().
  [[nodiscard]] const std::filesystem::path& draft() const { return draft_; }
  // Leaves the draft on disk, and returns its path.
  std::filesystem::path keep_draft();

 private:
  void open_draft();
  void wait_for_room() const;
  [[noreturn]] void fail() const;

  std::string name_;
  const StopFlag* stop_;
  std::filesystem::path target_;
  std::filesystem::path draft_;
  Descriptor descriptor_;
  bool can_block_ = false;
  std::string buffer_;
};

}  // namespace mazerunner
