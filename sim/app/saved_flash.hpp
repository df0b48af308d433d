// Keeps the --save file in step with the flash chip on the console's pins.
#pragma once

#include <cstdint>
#include <filesystem>

#include "formats/save_file.hpp"
#include "model/console.hpp"

namespace mazerunner {

class SavedFlash {
 public:
  // Throws now if the file is not a flash image or could not be written later.
  explicit SavedFlash(std::filesystem::path path);

  void load_into(Console& console) const { console.flash().load(first_image_); }
  // Call after each frame. A failure is reported but does not end the game: finish() tries again.
  void follow(Console& console);
  // Runs on, unseen, until a save under way is over.
  void finish(Console& console);

 private:
  void store(Console& console);

  std::filesystem::path path_;
  FlashImage first_image_;
  std::uint64_t seen_revision_ = 0;
  std::uint64_t stored_revision_ = 0;
};

// In the user's data folder. Empty, after a warning, if scores cannot be kept there.
std::filesystem::path default_save_file();

}  // namespace mazerunner
