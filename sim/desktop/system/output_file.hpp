// An output that takes the place of an existing file only once it is complete.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "desktop/system/descriptor.hpp"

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
  ~OutputFile() { discard_draft(); }

  void write(std::string_view bytes);
  void flush();
  // Of all that write() was given.
  [[nodiscard]] std::uint64_t size() const { return size_; }

  // A stream cannot be changed, so these two are for a draft alone.
  void write_at(std::uint64_t offset, std::string_view bytes);
  void cut_to(std::uint64_t size);

  // Gets everything onto the disk. commit() does this too.
  void finish();
  void commit();

  // Empty for a stream, and after commit().
  [[nodiscard]] const std::filesystem::path& draft() const { return draft_; }
  // Leaves the draft on disk and returns its path, unless it holds nothing.
  std::filesystem::path keep_draft();
  void discard_draft();

 private:
  void open_draft(const std::filesystem::path& target);
  void close_draft();
  // Waits until at least one byte is taken, and returns how many were.
  [[nodiscard]] std::size_t write_some(std::string_view bytes) const;
  [[nodiscard]] bool told_to_stop() const { return stop_ != nullptr && *stop_; }
  template <typename Action>
  void naming_failure(Action action) const;

  std::string name_;
  const StopFlag* stop_ = nullptr;
  std::filesystem::path target_;
  std::filesystem::path draft_;
  Descriptor descriptor_;
  std::string buffer_;
  std::uint64_t size_ = 0;
};

// All at once, through a draft.
void write_file(const std::string& path, std::string_view bytes);

// TARGET.NUMBER.part. A draft takes the first number from 1 that is free.
std::filesystem::path draft_name(const std::filesystem::path& target, int number);

// The first of STEM-001.EXTENSION, STEM-002.EXTENSION and so on that the current folder lacks.
std::string unused_file_name(std::string_view stem, std::string_view extension);

}  // namespace mazerunner
