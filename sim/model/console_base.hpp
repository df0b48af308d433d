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
    const std::uint32_t before = frames_;
    for (int tries = before == 0 ? kLongestBoot : 1; tries > 0 && frames_ == before; --tries) {
      run_sixtieth(pads);
      frames_ = decode_frames(status());
    }
    decoded_ = false;
    if (frames_ != before + 1) {
      throw std::runtime_error("the game took " + std::to_string(frames_ - before) +
                               " steps in frame " + std::to_string(before) + ", not one");
    }
  }

  // Decoded on demand, since a run with no log never asks.
  const GameState& state() const final {
    if (!decoded_) state_ = decode_status(status());
    decoded_ = true;
    return state_;
  }
  const Grid& walls() const final { return maze_.walls; }
  const Grid& chalk() const final { return maze_.chalk; }
  SpiFlash& flash() final { return flash_; }

 protected:
  // Runs 1/60 s, whether or not the game steps in it.
  virtual void run_sixtieth(const Pads& pads) = 0;
  virtual StatusPort status() const = 0;

  SpiFlash flash_;
  MazeMirror maze_;

 private:
  std::uint32_t frames_ = 0;
  mutable GameState state_;
  mutable bool decoded_ = false;
};

}  // namespace mazerunner
