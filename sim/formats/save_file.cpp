// Keeps the flash chip's contents in a file, safely from kills and from other running copies.
#include "formats/save_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

#include "devices/spi_flash.hpp"
#include "formats/errors.hpp"
#include "formats/output_file.hpp"
#include "formats/score_records.hpp"

namespace mazerunner {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kMagic = "MAZERUNNERFLASH";
constexpr char kVersion = 1;
constexpr std::size_t kHeaderSize = kMagic.size() + sizeof kVersion;
constexpr std::size_t kFileSize = kHeaderSize + SpiFlash::kImageSize;

[[noreturn]] void refuse(const fs::path& path, const std::string& cause) {
  throw BadInput(
      fmt::format("{} is not a flash image that this program can use: {}; "
                  "choose another with --save, or none with --no-save",
                  path.string(), cause));
}

// The lock is on the folder, since each store puts a new file in the old one's place. A file system
// that has no locks still gets whole files.
Descriptor lock_folder_of(const fs::path& path) {
  Descriptor folder(::open(follow_links(path).parent_path().c_str(), O_RDONLY));
  while (::flock(folder.number(), LOCK_EX) != 0 && errno == EINTR) continue;
  return folder;
}

}  // namespace

FlashImage load_save_file(const fs::path& path) {
  std::error_code error;
  const fs::file_type type = fs::status(path, error).type();
  if (type == fs::file_type::not_found) return FlashImage(SpiFlash::kImageSize, 0xFF);
  if (!error && type != fs::file_type::regular) refuse(path, "it is not a regular file");

  std::ifstream file(path, std::ios::binary);
  std::string bytes(kFileSize + 1, '\0');
  file.read(bytes.data(), std::ssize(bytes));
  if (!file.is_open() || file.bad()) {
    throw BadInput(fmt::format("cannot read {}: {}", path.string(), last_system_error()));
  }
  bytes.resize(static_cast<std::size_t>(file.gcount()));

  if (bytes.size() < kHeaderSize || !bytes.starts_with(kMagic)) refuse(path, "it lacks the header");
  if (const int version = static_cast<unsigned char>(bytes[kMagic.size()]); version != kVersion) {
    refuse(path, fmt::format("its format version is {}, not {}", version, int{kVersion}));
  }
  if (bytes.size() != kFileSize) refuse(path, fmt::format("it is not {} bytes long", kFileSize));
  return {bytes.begin() + kHeaderSize, bytes.end()};
}

void store_save_file(const fs::path& path, std::span<const std::uint8_t> image) {
  const Descriptor folder = lock_folder_of(path);
  const BestScores ours = read_best_scores(image);
  const BestScores stored = read_best_scores(load_save_file(path));
  const BestScores best{.progression = std::max(ours.progression, stored.progression),
                        .single = std::max(ours.single, stored.single)};
  if (best != ours && best == stored) return;
  const FlashImage result =
      best == ours ? FlashImage(image.begin(), image.end()) : image_with_scores(best);

  OutputFile file(follow_links(path).string());
  file.write(std::string(kMagic) + kVersion);
  file.write(std::string(result.begin(), result.end()));
  file.commit();
  ::fsync(folder.number());
}

}  // namespace mazerunner
