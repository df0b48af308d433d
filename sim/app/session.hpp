// One run of the game, from its inputs through the console to its files.
#pragma once

#include <memory>
#include <optional>

#include "app/input_script.hpp"
#include "app/outputs.hpp"
#include "app/saved_flash.hpp"
#include "frontend/game.hpp"

namespace mazerunner {

class Session final : public Game {
 public:
  // Checks the input files first, and only then opens the outputs.
  Session(const Options& options, const StopFlag& stop);

  bool run_frame(const Pads& live, Raster raster) override;
  [[nodiscard]] const Console& console() const override { return *console_; }

  [[nodiscard]] std::uint64_t frames_run() const { return frames_run_; }
  // For a progress line: it leaves out a quick start, and is empty for a bot.
  [[nodiscard]] std::optional<std::uint32_t> frames_expected() const;

  // Finishes a save under way and puts the output files in place. The console is gone afterwards.
  void finish();
  // Instead of finish(), or after it has thrown. Returns where the recording was kept, if anywhere.
  std::filesystem::path abandon() noexcept;

 private:
  [[nodiscard]] bool must_draw(Raster wish) const;

  const Options& options_;
  InputScript script_;
  std::optional<SavedFlash> saved_flash_;
  Outputs outputs_;
  std::unique_ptr<Console> console_;
  std::uint64_t frames_run_ = 0;
};

}  // namespace mazerunner
