// Keeps the flash chip's contents in a file, safely from kills and from other running copies.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>

#include "formats/save_format.hpp"
#include "formats/score_records.hpp"

namespace mazerunner {

// A blank image if there is no such file. Throws BadInput if the file is anything but a save file.
FlashImage load_save_file(const std::filesystem::path& path);

// The best of whatever can be read in the file and in the drafts beside it, however damaged.
BestScores readable_scores(const std::filesystem::path& path);

// Locks the folder, merges `image` with readable_scores(), and replaces the file in one step. The
// drafts are then removed. Throws as load_save_file() does, or if the file cannot be written.
void store_save_file(const std::filesystem::path& path, std::span<const std::uint8_t> image);

// Where scores can go if the file cannot be replaced. It counts as one of the file's drafts.
std::filesystem::path spare_save_file(const std::filesystem::path& path);

}  // namespace mazerunner
