// Keeps the flash chip's contents in a file, safely from kills and from other running copies.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

namespace mazerunner {

using FlashImage = std::vector<std::uint8_t>;

// A blank image if there is no such file. Throws BadInput if the file is anything but a save file.
FlashImage load_save_file(const std::filesystem::path& path);

// Replaces the file in one step. If another copy of the program has meanwhile put a better score
// there, the file ends up with the better of each mode's scores.
void store_save_file(const std::filesystem::path& path, std::span<const std::uint8_t> image);

}  // namespace mazerunner
