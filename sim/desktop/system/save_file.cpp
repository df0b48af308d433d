// Keeps the flash chip's contents in a file, safely from kills and from other running copies.
#include "desktop/system/save_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <fstream>
#include <optional>

#include "desktop/system/output_file.hpp"
#include "formats/errors.hpp"
#include "session/score_keeping.hpp"

namespace mazerunner {
namespace {

namespace fs = std::filesystem;

// Enough of a regular file to tell whether it is too long. Empty if it cannot be read.
std::optional<std::string> read_start(const fs::path& path) {
  std::error_code error;
  if (!fs::is_regular_file(path, error)) return std::nullopt;
  std::ifstream file(path, std::ios::binary);
  std::string bytes(kSaveFileSize + 1, '\0');
  file.read(bytes.data(), std::ssize(bytes));
  if (!file.is_open() || file.bad()) return std::nullopt;
  bytes.resize(static_cast<std::size_t>(file.gcount()));
  return bytes;
}

BestScores scores_in(const fs::path& path) {
  return read_best_scores(decode_save(read_start(path).value_or("")));
}

// Leaves out anything else that has a draft's name, such as a recording.
std::vector<fs::path> save_drafts_of(const fs::path& path) {
  constexpr int kMostDrafts = 100;
  const fs::path target = follow_links(path);
  std::vector<fs::path> drafts;
  for (int number = 0; number < kMostDrafts; ++number) {
    const fs::path draft = draft_name(target, number);
    if (read_start(draft).value_or("").starts_with(kSaveHeader)) drafts.push_back(draft);
  }
  return drafts;
}

}  // namespace

FlashImage load_save_file(const fs::path& path) {
  std::error_code error;
  const fs::file_type type = fs::status(path, error).type();
  if (type == fs::file_type::not_found) return decode_save({});
  std::string fault = "it is not a regular file";
  if (error || type == fs::file_type::regular) {
    const std::optional<std::string> bytes = read_start(path);
    if (!bytes)
      throw BadInput(fmt::format("cannot read {}: {}", path.string(), last_system_error()));
    fault = fault_in_save(*bytes);
    if (fault.empty()) return decode_save(*bytes);
  }
  throw BadInput(
      fmt::format("{} is not a flash image that this program can use: {}; "
                  "move it away, choose another with --save, or none with --no-save",
                  path.string(), fault));
}

BestScores readable_scores(const fs::path& path) {
  BestScores best = scores_in(path);
  for (const fs::path& draft : save_drafts_of(path)) best = better_of_each(best, scores_in(draft));
  return best;
}

void store_save_file(const fs::path& path, std::span<const std::uint8_t> image) {
  // The lock is on the folder, since each store puts a new file in the old one's place. A file
  // system that has no locks still gets whole files.
  const Descriptor folder(::open(follow_links(path).parent_path().c_str(), O_RDONLY));
  ::flock(folder.number(), LOCK_EX);

  load_save_file(path);  // or some other file would be replaced
  write_file(path.string(), encode_save(merge_scores(image, readable_scores(path))));
  ::fsync(folder.number());
  std::error_code error;
  for (const fs::path& draft : save_drafts_of(path)) fs::remove(draft, error);
}

fs::path spare_save_file(const fs::path& path) { return draft_name(follow_links(path), 0); }

}  // namespace mazerunner
