// Keeps the save file in step with the flash chip on the console's pins.
#include "desktop/run/saved_flash.hpp"

#include <fmt/format.h>

#include "desktop/system/files.hpp"
#include "desktop/system/output_file.hpp"

namespace mazerunner {

SavedFlash::SavedFlash(const Options& options, Messages& messages)
    : path_(to_path(options.save)), is_default_(options.save_is_default), messages_(messages) {
  BestScores best = readable_scores(path_);
  if (!options.former_save.empty()) {
    best = better_of_each(best, readable_scores(to_path(options.former_save)));
  }
  try {
    image_ = load_save_file(path_);
    const OutputFile trial(path_.string());
    must_store_ = !std::filesystem::exists(path_) || best != read_best_scores(image_);
    image_ = merge_scores(image_, best);
  } catch (const std::runtime_error& error) {
    if (!is_default_) throw;
    messages_.warn(std::string("the save file is left alone: ") + error.what());
    image_ = image_with_scores(best);
  }
}

void SavedFlash::follow(Console& console) {
  if (std::optional<FlashImage> saved = watcher_.take_new_image(console)) {
    image_ = std::move(*saved);
    store();
  }
}

void SavedFlash::finish(Console& console) {
  run_until_saved(console);
  follow(console);
  if (must_store_) store();
}

void SavedFlash::store() {
  std::string cause;
  try {
    store_save_file(path_, image_);
    must_store_ = false;
    return;
  } catch (const std::runtime_error& error) {
    cause = error.what();
  }
  try {
    const std::filesystem::path spare = spare_save_file(path_);
    store_save_file(spare, image_);
    must_store_ = false;
    cause += "; the best scores are in " + spare.string() + ", which the next start reads too";
    if (is_default_) return messages_.warn(cause);
  } catch (const std::runtime_error&) {
    must_store_ = true;  // so that finish() tries again
    const BestScores best = read_best_scores(image_);
    cause += fmt::format("; not saved are {} (progression), {} (single) and {} (Lasso)",
                         best.progression, best.single, best.lasso);
  }
  messages_.fail(std::runtime_error(cause));
}

}  // namespace mazerunner
