// Keeps the save file in step with the flash chip on the console's pins.
#pragma once

#include <filesystem>

#include "desktop/run/messages.hpp"
#include "desktop/run/options.hpp"
#include "desktop/system/save_file.hpp"
#include "session/score_keeping.hpp"

namespace mazerunner {

class SavedFlash {
 public:
  // If the file is not a flash image or could not be written later, this throws for one that the
  // user named. The default one gets a warning, and is left alone.
  SavedFlash(const Options& options, Messages& messages);

  void load_into(Console& console) const { console.flash().load(image_); }
  // Call after each frame.
  void follow(Console& console);
  // Runs on, unseen, until a save under way is over, and stores what is left to store.
  void finish(Console& console);

 private:
  void store();

  std::filesystem::path path_;
  bool is_default_;
  Messages& messages_;

  FlashImage image_;  // the chip's, as of its last complete save
  FlashWatcher watcher_;
  bool must_store_ = false;
};

}  // namespace mazerunner
