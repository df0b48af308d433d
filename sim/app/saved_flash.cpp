// Keeps the --save file in step with the flash chip on the console's pins.
#include "app/saved_flash.hpp"

#include <utility>

#include "app/messages.hpp"
#include "formats/output_file.hpp"
#include "frontend/sdl.hpp"

namespace mazerunner {
namespace {

// A draft that is never committed leaves no trace.
void check_writable(const std::filesystem::path& path) { const OutputFile draft(path.string()); }

}  // namespace

SavedFlash::SavedFlash(std::filesystem::path path)
    : path_(std::move(path)), first_image_(load_save_file(path_)) {
  check_writable(path_);
}

void SavedFlash::follow(Console& console) {
  if (console.flash().revision() == seen_revision_ || console.state().saving) return;
  seen_revision_ = console.flash().revision();
  try {
    store(console);
  } catch (const std::runtime_error& error) {
    tell(std::string(error.what()) + "; the new best score will be tried again at the end");
  }
}

void SavedFlash::finish(Console& console) {
  constexpr int kLongestSave = 30 * kFramesPerSecond;  // the RTL gives up long before
  for (int i = 0; i < kLongestSave && console.state().saving; ++i) console.run_frame_undrawn({});
  if (console.flash().revision() != stored_revision_ || !std::filesystem::exists(path_)) {
    store(console);
  }
}

void SavedFlash::store(Console& console) {
  store_save_file(path_, console.flash().image());
  stored_revision_ = console.flash().revision();
}

std::filesystem::path default_save_file() {
  try {
    const auto folder = user_data_folder();
    if (!folder) throw std::runtime_error("there is no folder for your data");
    std::filesystem::path path = *folder / "scores.flash";
    check_writable(path);
    return path;
  } catch (const std::runtime_error& error) {
    tell(std::string(error.what()) + ", so best scores will not be kept; --save names a file");
    return {};
  }
}

}  // namespace mazerunner
