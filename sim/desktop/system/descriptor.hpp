// An open file, pipe or device, closed with its owner.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string_view>
#include <system_error>
#include <utility>

namespace mazerunner {

// Set from a signal handler or another thread. Waits on pipes and terminals watch it.
using StopFlag = std::atomic<bool>;

// Their descriptors' numbers are the same on every system.
enum StandardStream { kStandardInput = 0, kStandardOutput = 1, kStandardError = 2 };

bool is_terminal(StandardStream stream);

// Bytes pass unchanged. A failure is a std::system_error, whose code is std::errc::interrupted if a
// signal ended a wait.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept
      : number_(std::exchange(other.number_, -1)), background_(std::move(other.background_)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    std::swap(background_, other.background_);
    return *this;
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor();

  static Descriptor copy_of(StandardStream stream);
  // Both need the file to exist. Opening a named pipe may wait for its other end.
  static Descriptor open_to_read(const std::filesystem::path& path);
  static Descriptor open_to_write(const std::filesystem::path& path);
  // A new file to write. The result is empty if the name is taken.
  static Descriptor create(const std::filesystem::path& path);

  [[nodiscard]] int number() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }
  [[nodiscard]] bool is_regular_file() const;

  // Whether read() would return at once.
  [[nodiscard]] bool readable_within(std::chrono::milliseconds time) const;
  // Returns how many bytes it got, which is 0 only at the end of the input.
  [[nodiscard]] std::size_t read(std::span<char> bytes) const;
  // Returns how many of the first bytes are written, which is 0 if a pipe or terminal stays full
  // for `time`. The next call must begin with the bytes that are left.
  [[nodiscard]] std::size_t write_within(std::string_view bytes,
                                         std::chrono::milliseconds time) const;

  // These three are for regular files.
  void seek(std::uint64_t offset) const;
  void cut_to(std::uint64_t size) const;
  void flush_to_disk() const;

 private:
  // Only Windows has one: see windows/background_call.hpp.
  struct Background;

  int number_;
  mutable std::shared_ptr<Background> background_;
};

}  // namespace mazerunner
