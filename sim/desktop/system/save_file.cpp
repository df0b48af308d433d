// Keeps the flash chip's contents in a file, safely from kills and from other running copies.
#include "desktop/system/save_file.hpp"

#include <fmt/format.h>

#include "desktop/system/files.hpp"
#include "desktop/system/output_file.hpp"
#include "formats/errors.hpp"
#include "session/score_keeping.hpp"

namespace mazerunner {
namespace {

namespace fs = std::filesystem;

// Enough of a regular file to tell whether it is too long.
std::string read_start(const fs::path& path) {
  const Descriptor file = Descriptor::open_to_read(path);
  std::string bytes(kSaveFileSize + 1, '\0');
  std::span<char> room(bytes);
  while (!room.empty()) {
    const std::size_t count = file.read(room);
    if (count == 0) break;
    room = room.subspan(count);
  }
  bytes.resize(bytes.size() - room.size());
  return bytes;
}

// The same, but empty for anything that is no regular file or cannot be read.
std::string readable_start(const fs::path& path) {
  try {
    return kind_of(path) == FileKind::Regular ? read_start(path) : "";
  } catch (const std::system_error&) {
    return "";
  }
}

BestScores scores_in(const fs::path& path) {
  return read_best_scores(decode_save(readable_start(path)));
}

// Leaves out anything else that has a draft's name, such as a recording.
std::vector<fs::path> save_drafts_of(const fs::path& path) {
  constexpr int kMostDrafts = 100;
  const fs::path target = follow_links(path);
  std::vector<fs::path> drafts;
  for (int number = 0; number < kMostDrafts; ++number) {
    const fs::path draft = draft_name(target, number);
    if (readable_start(draft).starts_with(kSaveHeader)) drafts.push_back(draft);
  }
  return drafts;
}

}  // namespace

FlashImage load_save_file(const fs::path& path) {
  std::string fault = "it is not a regular file";
  try {
    const FileKind kind = kind_of(path);
    if (kind == FileKind::Missing) return decode_save({});
    if (kind == FileKind::Regular) {
      const std::string bytes = read_start(path);
      fault = fault_in_save(bytes);
      if (fault.empty()) return decode_save(bytes);
    }
  } catch (const std::system_error& error) {
    if (error.code() == std::errc::not_a_directory) return decode_save({});  // so it is missing
    throw BadInput(fmt::format("cannot read {}: {}", path.string(), error.code().message()));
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
  const FolderLock lock(follow_links(path).parent_path());

  load_save_file(path);  // or some other file would be replaced
  write_file(path.string(), encode_save(merge_scores(image, readable_scores(path))));
  lock.flush_to_disk();
  std::error_code error;
  for (const fs::path& draft : save_drafts_of(path)) fs::remove(draft, error);
}

fs::path spare_save_file(const fs::path& path) { return draft_name(follow_links(path), 0); }

}  // namespace mazerunner
