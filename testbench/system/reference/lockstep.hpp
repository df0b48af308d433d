// A console that runs the RTL and the reference model side by side, and compares every frame.
#pragma once

#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>

#include "formats/recording.hpp"
#include "model/console.hpp"
#include "system/reference/model.hpp"

namespace mazerunner {

class Lockstep final : public Console {
 public:
  Lockstep(std::unique_ptr<Console> rtl, PowerUp power_up, std::filesystem::path replay_folder)
      : rtl_(std::move(rtl)),
        model_(power_up),
        power_up_(power_up),
        replay_folder_(std::move(replay_folder)) {}

  // Throws std::runtime_error, naming the first field that differs and a replay that leads there.
  void run_frame(const Pads& pads) override;

  const GameState& state() const override { return rtl_->state(); }
  Pieces pieces() const override { return rtl_->pieces(); }
  const Grid& walls() const override { return rtl_->walls(); }
  const Grid& chalk() const override { return rtl_->chalk(); }
  const Picture& picture() const override { return rtl_->picture(); }
  std::span<const std::int16_t> samples() const override { return rtl_->samples(); }
  SpiFlash& flash() override { return rtl_->flash(); }
  int step_clocks() const override { return rtl_->step_clocks(); }
  SavedConsole save() override { throw std::logic_error("a lockstep run goes forwards only"); }
  void restore(const SavedConsole&) override { save(); }

 private:
  std::string first_difference();
  std::filesystem::path write_replay() const;

  std::unique_ptr<Console> rtl_;
  reference::Model model_;
  PowerUp power_up_;
  std::filesystem::path replay_folder_;
  Recording recording_{power_up_};
  // The sums of both sides' revisions when last compared: most frames change neither grid.
  std::uint64_t walls_compared_ = 0;
  std::uint64_t chalk_compared_ = 0;
};

// Replays that lead to a mismatch go to the working folder.
std::unique_ptr<Console> make_lockstep_console(PowerUp power_up);

}  // namespace mazerunner
