// What the consoles share: the flash, the copies of the maze, and waiting for the game's step.
#pragma once

#include <stdexcept>
#include <string>

#include "model/console.hpp"
#include "model/status.hpp"

namespace mazerunner {

class ConsoleBase : public Console {
 public:
  void run_frame(const Pads& pads) final {
    // The game ignores the raster until it has read the saved scores, or given up on the flash.
    constexpr int kLongestBoot = 20 * kFramesPerSecond;
    const std::uint32_t before = steps();
    std::uint32_t after = before;
    const bool boots = before == 0 || rewind_.reload;
    for (int tries = boots ? kLongestBoot : 1; tries > 0 && after == before; --tries) {
      run_frame_period(pads);
      after = steps();
    }
    if (after != before + 1) {
      throw std::runtime_error("the game took " + std::to_string(after - before) +
                               " steps in frame " + std::to_string(before) + ", not one");
    }
  }

  // Runs 1/60 s, whether or not the game steps in it.
  void run_frame_period(const Pads& pads) {
    forget_state();
    simulate_frame_period(pads);
  }

  [[nodiscard]] std::uint32_t steps() const { return decode_frames(status()); }

  // Decoded on demand, since a run with no log never asks.
  const GameState& state() const final {
    if (!decoded_) state_ = decode_status(status());
    decoded_ = true;
    return state_;
  }
  Pieces pieces() const final { return unpack<Pieces>(pieces_port()); }
  const Grid& walls() const final { return maze_.walls; }
  const Grid& chalk() const final { return maze_.chalk; }
  SpiFlash& flash() final { return flash_; }

  SavedConsole save() final {
    SavedConsole saved{.maze = maze_, .flash = flash_};
    save_the_rest(saved, /*with_picture=*/true);
    return saved;
  }

  SavedConsole save_chip() final {
    SavedConsole saved{.maze = maze_};
    save_the_rest(saved, /*with_picture=*/false);
    return saved;
  }

  void restore(const SavedConsole& saved) final {
    restore_the_rest(saved);
    if (saved.flash) flash_ = *saved.flash;
    maze_.walls.set_all(saved.maze.walls);
    maze_.chalk.set_all(saved.maze.chalk);
    forget_state();
  }

  void set_unranked(bool unranked) final { rewind_.unranked = unranked; }
  void reload_scores() final { rewind_.reload = true; }

 protected:
  virtual void simulate_frame_period(const Pads& pads) = 0;
  virtual StatusPort status() const = 0;
  virtual PiecesPort pieces_port() const = 0;
  // The model, and whatever else this kind of console has.
  virtual void save_the_rest(SavedConsole& saved, bool with_picture) = 0;
  virtual void restore_the_rest(const SavedConsole& saved) = 0;

  void forget_state() { decoded_ = false; }

  SpiFlash flash_;
  MazeMirror maze_;
  rewind_t rewind_;  // for the next frame, which clears `reload`

 private:
  mutable GameState state_;
  mutable bool decoded_ = false;
};

}  // namespace mazerunner
