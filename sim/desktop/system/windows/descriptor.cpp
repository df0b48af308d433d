// An open file, pipe or device on Windows. The C library only gives each handle its number: reads
// and writes go to the handle, so no line ending is ever translated.
#include "desktop/system/descriptor.hpp"

#include <string>

#include "desktop/system/windows/background_call.hpp"
#include "desktop/system/windows/win32.hpp"

namespace mazerunner {
namespace {

OwnedHandle duplicate(HANDLE handle) {
  if (handle == nullptr) throw_error(ERROR_INVALID_HANDLE);
  HANDLE self = ::GetCurrentProcess();
  HANDLE copy = nullptr;
  check(::DuplicateHandle(self, handle, self, &copy, 0, FALSE, DUPLICATE_SAME_ACCESS));
  return OwnedHandle(copy);
}

Descriptor descriptor_for(OwnedHandle handle) {
  if (!handle) throw_error(::GetLastError());
  const int number = ::_open_osfhandle(reinterpret_cast<std::intptr_t>(handle.get()), 0);
  if (number < 0) throw std::system_error(errno, std::generic_category());
  static_cast<void>(handle.release());  // the C library closes it now
  return Descriptor(number);
}

bool is_folder(const std::filesystem::path& path) {
  const DWORD attributes = ::GetFileAttributesW(path.c_str());
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
}

Descriptor open_existing(const std::filesystem::path& path, DWORD access) {
  OwnedHandle handle =
      retry_while_in_use([&] { return open_handle(path, access, kShareAll, OPEN_EXISTING); });
  if (handle) return descriptor_for(std::move(handle));
  const DWORD error = ::GetLastError();
  // For a folder, Windows only says that access is denied.
  if (is_folder(path)) throw std::system_error(std::make_error_code(std::errc::is_a_directory));
  throw_error(error);
}

std::size_t read_handle(HANDLE handle, std::span<char> bytes) {
  while (true) {
    DWORD count = 0;
    ::SetLastError(ERROR_SUCCESS);
    const bool succeeded =
        ::ReadFile(handle, bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr) != 0;
    const DWORD error = ::GetLastError();
    // Ctrl-C ends a read from the console, which then claims to have succeeded.
    if (error == ERROR_OPERATION_ABORTED) {
      throw std::system_error(std::make_error_code(std::errc::interrupted));
    }
    if (!succeeded && (error == ERROR_BROKEN_PIPE || error == ERROR_HANDLE_EOF)) return 0;
    if (!succeeded) throw_error(error);
    // One of Windows' own pipes also passes on a write of no bytes, which is not its end. For
    // anything else, such as a Linux pipe under wine, no bytes is the end.
    if (count > 0 || ::GetNamedPipeInfo(handle, nullptr, nullptr, nullptr, nullptr) == 0)
      return count;
  }
}

std::size_t write_handle(HANDLE handle, std::string_view bytes) {
  DWORD count = 0;
  check(::WriteFile(handle, bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr));
  return count;
}

}  // namespace

// For what is no regular file. A descriptor is either read or written, never both.
struct Descriptor::Background {
  explicit Background(int number) : handle(duplicate(handle_of(number))) {}

  void start_reading() {
    if (call.is_started() || !unread.empty()) return;
    call.start([from = handle] {
      std::string bytes(1 << 14, '\0');
      bytes.resize(read_handle(from.get(), bytes));
      return bytes;
    });
  }

  std::shared_ptr<void> handle;      // a copy, which stays open for as long as a call blocks on it
  BackgroundCall<std::string> call;  // gives the bytes that were read or written
  std::string unread;
};

bool is_terminal(StandardStream stream) {
  DWORD mode = 0;
  return ::GetConsoleMode(handle_of(stream), &mode) != 0;
}

Descriptor::~Descriptor() {
  if (number_ >= 0) ::_close(number_);
}

Descriptor Descriptor::copy_of(StandardStream stream) {
  return descriptor_for(duplicate(handle_of(stream)));
}

Descriptor Descriptor::open_to_read(const std::filesystem::path& path) {
  return open_existing(path, GENERIC_READ);
}

Descriptor Descriptor::open_to_write(const std::filesystem::path& path) {
  return open_existing(path, GENERIC_WRITE);
}

// Others may write the file but not remove it. Verilator's trace writer tries both with its draft,
// and after a removal Windows would keep the name from it until this handle is closed.
Descriptor Descriptor::create(const std::filesystem::path& path) {
  if (is_folder(path)) return Descriptor();
  OwnedHandle handle = retry_while_in_use([&] {
    return open_handle(path, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, CREATE_NEW);
  });
  if (!handle && ::GetLastError() == ERROR_FILE_EXISTS) return Descriptor();
  return descriptor_for(std::move(handle));
}

// Asking a pipe anything would wait for the read or write that is under way.
bool Descriptor::is_regular_file() const {
  return !background_ && ::GetFileType(handle_of(number_)) == FILE_TYPE_DISK;
}

bool Descriptor::readable_within(std::chrono::milliseconds time) const {
  if (is_regular_file()) return true;
  if (!background_) background_ = std::make_shared<Background>(number_);
  background_->start_reading();
  return !background_->unread.empty() || background_->call.ends_within(time);
}

std::size_t Descriptor::read(std::span<char> bytes) const {
  if (!background_) return read_handle(handle_of(number_), bytes);
  background_->start_reading();
  std::string& unread = background_->unread;
  if (unread.empty()) unread = background_->call.take_result();
  const std::size_t count = unread.copy(bytes.data(), bytes.size());
  unread.erase(0, count);
  return count;
}

std::size_t Descriptor::write_within(std::string_view bytes, std::chrono::milliseconds time) const {
  if (is_regular_file()) return write_handle(handle_of(number_), bytes);
  if (!background_) background_ = std::make_shared<Background>(number_);
  BackgroundCall<std::string>& call = background_->call;
  if (!call.is_started()) {
    // In parts, so that a slow reader is not taken for one that has stopped.
    call.start([to = background_->handle, part = std::string(bytes.substr(0, 1 << 14))] {
      return part.substr(0, write_handle(to.get(), part));
    });
  }
  return call.ends_within(time) ? call.take_result().size() : 0;
}

void Descriptor::seek(std::uint64_t offset) const {
  const LARGE_INTEGER place{.QuadPart = static_cast<LONGLONG>(offset)};
  check(::SetFilePointerEx(handle_of(number_), place, nullptr, FILE_BEGIN));
}

void Descriptor::cut_to(std::uint64_t size) const {
  seek(size);
  check(::SetEndOfFile(handle_of(number_)));
}

void Descriptor::flush_to_disk() const {
  // ERROR_INVALID_FUNCTION: a file system with nothing to synchronise.
  check(::FlushFileBuffers(handle_of(number_)) != 0 || ::GetLastError() == ERROR_INVALID_FUNCTION);
}

}  // namespace mazerunner
