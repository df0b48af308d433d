// The flash controller wired to a flash chip, run a frame at a time.
#pragma once

#include <gtest/gtest.h>

#include <functional>

#include "Vsaved_scores.h"
#include "lib/module.hpp"
#include "lib/records.hpp"

namespace mazerunner {

class ScoreKeeper {
 public:
  // Boots from that image.
  explicit ScoreKeeper(const Image& image, FlashTiming timing = {}) : flash(timing) {
    flash.load(image);
    boot();
  }
  ScoreKeeper(const ScoreKeeper&) = delete;
  ScoreKeeper& operator=(const ScoreKeeper&) = delete;
  ~ScoreKeeper() { EXPECT_EQ(flash.stray_address(), std::nullopt) << "outside the save area"; }

  SpiFlash flash;
  // Asked after every clock. Once it says yes, the clock stands still until the next boot().
  std::function<bool()> stop_when;
  bool stopped() const { return stopped_; }

  saved_t saved() const { return unpack<saved_t>(model_->saved_o); }
  Bests bests() const {
    return {number(saved().bests.progression), number(saved().bests.single),
            number(saved().bests.lasso)};
  }

  // Resets the controller alone, and returns the frames until it has read the flash or given up.
  int boot() {
    stop_when = nullptr;
    stopped_ = false;
    model_->rst_i = 1;
    clock();
    clock();
    model_->rst_i = 0;
    return frames_until([this] { return saved().loaded; });
  }

  Bests after_power_cut(std::uint32_t seed = 0) {
    flash.cut_power(seed);
    boot();
    return bests();
  }

  void end_game(Mode mode, int score) {
    result_t result{.valid = true, .mode = mode};
    for (int& digit : result.score) digit = std::exchange(score, score / 10) % 10;
    model_->result_i = pack(result);
    clock();
    model_->result_i = 0;
  }

  // Returns the frames that the save took.
  int save(Mode mode, int score) {
    end_game(mode, score);
    return finish_saving();
  }
  int finish_saving() {
    return frames_until([this] { return !saved().saving; });
  }

  void run_frame() {
    model_->frame_i = 1;
    clock();
    model_->frame_i = 0;
    int clocks_left = kSystemClocksPerFrame - 1;
    for (; clocks_left > 0 && model_->busy_o != 0 && !stopped_; --clocks_left) clock();
    clock();
    if (!stopped_) flash.advance(clocks_left * kSystemClockPeriod);
  }

 private:
  static int number(const std::array<int, 5>& digits) {
    int value = 0;
    for (std::size_t i = digits.size(); i-- > 0;) value = 10 * value + digits[i];
    return value;
  }

  int frames_until(const std::function<bool()>& done) {
    constexpr int kPatience = 2000;
    int frames = 0;
    for (; frames < kPatience && !done() && !stopped_; ++frames) run_frame();
    if (frames == kPatience) throw std::runtime_error("the flash controller hangs");
    return frames;
  }

  void clock() {
    if (stopped_) return;
    model_->miso_i = flash.miso();
    model_.clock();
    drive_flash(flash, model_->spi_o);
    stopped_ = stop_when && stop_when();
  }

  Module<Vsaved_scores> model_;
  bool stopped_ = false;
};

}  // namespace mazerunner
