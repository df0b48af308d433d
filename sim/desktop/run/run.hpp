// A session as the options ask for it, with its files.
#pragma once

#include <memory>
#include <optional>

#include "desktop/run/attached_board.hpp"
#include "desktop/run/inputs.hpp"
#include "desktop/run/outputs.hpp"
#include "desktop/run/saved_flash.hpp"
#include "session/session.hpp"

namespace mazerunner {

class Run final : public Playable {
 public:
  // Checks the input files first, and only then opens the outputs.
  Run(const Options& options, const StopFlag& stop);

  bool run_frame(const Pads& live, Raster raster) override;
  [[nodiscard]] const Console& console() const override { return *console_; }
  std::vector<std::string> take_notices() override { return messages_.take_notices(); }
  void rewind() override;
  [[nodiscard]] bool is_on_board() const override { return board_.has_value(); }
  void keep_asking(const std::function<Pads()>& live) override { session_.keep_asking(live); }
  [[nodiscard]] std::string board_summary() const override {
    return board_ ? board_->summary() : "";
  }

  [[nodiscard]] std::uint64_t frames_run() const { return session_.frames_run(); }
  // For a progress line: it leaves out a quick start, and is empty for a bot.
  [[nodiscard]] std::optional<std::uint32_t> frames_expected() const;

  // Finishes a save under way and puts the output files in place. Whatever fails is reported, and
  // the rest is still done. With a trace, the console is gone afterwards.
  ExitStatus finish();
  // Instead of finish(), when the run has failed: keeps the outputs as drafts, and reports the
  // cause with their names.
  void abandon(const std::string& cause) override;

 private:
  [[nodiscard]] bool must_draw(Raster wish) const;
  void add_frame(const Pads& pads, Console& console);
  void announce_forfeit();
  void finish_with_board();
  void finish_with_console();
  void finish_trace();

  Messages messages_;
  const Options& options_;
  const StopFlag& stop_;
  Inputs inputs_;
  std::optional<SavedFlash> saved_flash_;
  std::optional<AttachedBoard> board_;
  Outputs outputs_;
  std::unique_ptr<Console> console_;
  Session session_;
  bool was_rewinding_ = false;
  bool was_unranked_ = false;
};

}  // namespace mazerunner
