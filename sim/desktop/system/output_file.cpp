// An output that takes the place of an existing file only once it is complete.
#include "desktop/system/output_file.hpp"

#include <fmt/format.h>

#include <optional>

#include "desktop/system/files.hpp"
#include "desktop/system/wait.hpp"
#include "formats/errors.hpp"

namespace mazerunner {
namespace {

constexpr std::size_t kBufferBytes = 1 << 16;

// /dev/stdout may lead to a file that the shell opened for appending, which must not be replaced.
std::optional<StandardStream> standard_stream_behind(const std::string& path) {
  if (path == "-") return kStandardOutput;
  const FileIdentity identity = FileIdentity::of_path(to_path(path));
  for (const StandardStream stream : {kStandardOutput, kStandardError}) {
    if (!identity.is_device && identity == FileIdentity::of_stream(stream)) return stream;
  }
  return std::nullopt;
}

}  // namespace

template <typename Action>
void OutputFile::naming_failure(Action action) const {
  try {
    action();
  } catch (const std::system_error& error) {
    if (error.code() == std::errc::interrupted) throw Interrupted();
    throw std::runtime_error("cannot write " + name_ + ": " + error.code().message());
  }
}

OutputFile::OutputFile(const std::string& path, const StopFlag* stop)
    : name_(path == "-" ? "standard output" : path), stop_(stop) {
  naming_failure([&] {
    const std::filesystem::path file = to_path(path);
    if (const std::optional<StandardStream> stream = standard_stream_behind(path)) {
      descriptor_ = Descriptor::copy_of(*stream);
    } else if (const FileKind kind = kind_of(file); kind == FileKind::Other) {
      descriptor_ = Descriptor::open_to_write(file);
    } else {
      if (kind == FileKind::Regular) check_writable(file);
      open_draft(follow_links(file));
    }
  });
}

void OutputFile::open_draft(const std::filesystem::path& target) {
  target_ = target;
  for (int number = 1; !descriptor_; ++number) {
    draft_ = draft_name(target_, number);
    descriptor_ = Descriptor::create(draft_);
  }
  copy_permissions(target_, descriptor_);
}

void OutputFile::write(std::string_view bytes) {
  buffer_ += bytes;
  size_ += bytes.size();
  if (buffer_.size() >= kBufferBytes) flush();
}

void OutputFile::flush() {
  naming_failure([this] {
    while (!buffer_.empty()) buffer_.erase(0, write_some(buffer_));
  });
}

std::size_t OutputFile::write_some(std::string_view bytes) const {
  Wait wait("a program to read " + name_);
  while (true) {
    if (const std::size_t count = descriptor_.write_within(bytes, Wait::kStep)) return count;
    if (wait.is_given_up(told_to_stop())) {
      throw std::runtime_error("cannot write " + name_ + ": nobody is reading it");
    }
  }
}

void OutputFile::cut_to(std::uint64_t size) {
  flush();
  naming_failure([&] { descriptor_.cut_to(size_ = size); });
}

void OutputFile::write_at(std::uint64_t offset, std::string_view bytes) {
  flush();
  if (draft_.empty()) return;
  naming_failure([&] {
    descriptor_.seek(offset);
    while (!bytes.empty()) bytes.remove_prefix(write_some(bytes));
    descriptor_.seek(size_);
  });
}

void OutputFile::finish() {
  flush();
  if (!draft_.empty()) naming_failure([this] { descriptor_.flush_to_disk(); });
}

void OutputFile::commit() {
  finish();
  if (draft_.empty()) return;
  close_draft();
  naming_failure([this] { replace_file(draft_, target_); });
  draft_.clear();
}

std::filesystem::path OutputFile::keep_draft() {
  close_draft();
  std::error_code error;
  if (std::filesystem::file_size(draft_, error) == 0 || error) discard_draft();
  return std::exchange(draft_, {});
}

void OutputFile::discard_draft() {
  close_draft();
  std::error_code error;
  if (!draft_.empty()) std::filesystem::remove(draft_, error);
  draft_.clear();
}

// Windows can neither rename nor remove a file that is open.
void OutputFile::close_draft() {
  if (!draft_.empty()) descriptor_ = Descriptor();
}

void write_file(const std::string& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  file.commit();
}

std::filesystem::path draft_name(const std::filesystem::path& target, int number) {
  constexpr std::size_t kLongest = 200;  // leaves room for the rest in any file system
  std::string name = target.filename().string();
  if (name.size() > kLongest) {
    // Windows and macOS refuse a name that ends inside a character. In UTF-8, a character's further
    // bytes begin with the bits 10.
    std::size_t end = kLongest;
    while (end > 0 && (name[end] & 0xC0) == 0x80) --end;
    name.resize(end);
  }
  return target.parent_path() / to_path(fmt::format("{}.{}.part", name, number));
}

std::string unused_file_name(std::string_view stem, std::string_view extension) {
  for (int number = 1;; ++number) {
    std::string name = fmt::format("{}-{:03}.{}", stem, number, extension);
    std::error_code error;
    if (!std::filesystem::exists(std::filesystem::symlink_status(name, error))) return name;
  }
}

}  // namespace mazerunner
